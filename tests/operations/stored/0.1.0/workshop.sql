BEGIN TRANSACTION;
CREATE TABLE workshop_job (
	id INTEGER NOT NULL, 
	job VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "workshop_job" VALUES(1,'reserve for cy');
COMMIT;
