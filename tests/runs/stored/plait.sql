BEGIN TRANSACTION;
CREATE TABLE allowance (
	"key" VARCHAR NOT NULL, 
	used INTEGER NOT NULL, 
	resets_at DATETIME NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE api_key (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	ending VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	used_at DATETIME, 
	PRIMARY KEY (id), 
	UNIQUE (name), 
	UNIQUE (digest)
);
CREATE TABLE conversation (
	id VARCHAR NOT NULL, 
	customer_id VARCHAR NOT NULL, 
	title VARCHAR, 
	release_id INTEGER, 
	pinned BOOLEAN NOT NULL, 
	state JSON NOT NULL, 
	identity JSON NOT NULL, 
	verified_until DATETIME, 
	next_offset INTEGER NOT NULL, 
	answered_offset INTEGER NOT NULL, 
	turns_requested INTEGER NOT NULL, 
	turns_served INTEGER NOT NULL, 
	due_since DATETIME, 
	handover_reason VARCHAR, 
	handover_at DATETIME, 
	staff_id VARCHAR, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "conversation" VALUES('talk','ann',NULL,NULL,0,'{}','{}',NULL,0,-1,9,0,'2026-12-25 19:02:56.823264',NULL,NULL,NULL,'2026-12-25 19:02:56.408043','2026-12-25 19:02:56.408052');
CREATE TABLE conversation_digest (
	conversation_id VARCHAR NOT NULL, 
	customer_id VARCHAR NOT NULL, 
	release_id INTEGER, 
	hour INTEGER NOT NULL, 
	turns INTEGER NOT NULL, 
	misses INTEGER NOT NULL, 
	unfinished INTEGER NOT NULL, 
	handover VARCHAR, 
	started_at DATETIME NOT NULL, 
	as_of DATETIME NOT NULL, 
	PRIMARY KEY (conversation_id), 
	FOREIGN KEY(conversation_id) REFERENCES conversation (id) ON DELETE CASCADE
);
CREATE TABLE conversation_words (
	conversation_id VARCHAR NOT NULL, 
	opening VARCHAR NOT NULL, 
	words VARCHAR NOT NULL, 
	PRIMARY KEY (conversation_id), 
	FOREIGN KEY(conversation_id) REFERENCES conversation (id) ON DELETE CASCADE
);
CREATE TABLE dismissed_miss (
	trace_id VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	PRIMARY KEY (trace_id, position), 
	FOREIGN KEY(trace_id) REFERENCES trace (id) ON DELETE CASCADE
);
CREATE TABLE draft_edit (
	kind VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	data JSON NOT NULL, 
	removed BOOLEAN NOT NULL, 
	base VARCHAR NOT NULL, 
	file VARCHAR, 
	author VARCHAR NOT NULL, 
	stamp VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (kind, name)
);
CREATE TABLE event (
	conversation_id VARCHAR NOT NULL, 
	"offset" INTEGER NOT NULL, 
	id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	public BOOLEAN NOT NULL, 
	message_id VARCHAR, 
	trace_id VARCHAR NOT NULL, 
	data JSON NOT NULL, 
	details JSON NOT NULL, 
	evidence JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (conversation_id, "offset"), 
	CONSTRAINT uq_event_message UNIQUE (conversation_id, message_id), 
	FOREIGN KEY(conversation_id) REFERENCES conversation (id) ON DELETE CASCADE
);
CREATE TABLE experiment (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	control_id INTEGER NOT NULL, 
	candidate_id INTEGER NOT NULL, 
	share FLOAT NOT NULL, 
	author VARCHAR NOT NULL, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	winner_id INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(control_id) REFERENCES playbook_release (id), 
	FOREIGN KEY(candidate_id) REFERENCES playbook_release (id), 
	FOREIGN KEY(winner_id) REFERENCES playbook_release (id)
);
CREATE TABLE file_report (
	id INTEGER NOT NULL, 
	problems JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE file_snapshot (
	id INTEGER NOT NULL, 
	fingerprint VARCHAR NOT NULL, 
	digests JSON NOT NULL, 
	pulled BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE invitation (
	digest VARCHAR NOT NULL, 
	staff_id VARCHAR, 
	expires_at DATETIME NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(staff_id) REFERENCES staff (id) ON DELETE CASCADE
);
CREATE TABLE passagevector (
	digest VARCHAR NOT NULL, 
	vector BLOB NOT NULL, 
	PRIMARY KEY (digest)
);
CREATE TABLE plait_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT plait_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "plait_schema_version" VALUES('0006');
CREATE TABLE playbook_release (
	id INTEGER NOT NULL, 
	based_on INTEGER, 
	author VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	override_reason VARCHAR, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(based_on) REFERENCES playbook_release (id)
);
CREATE TABLE playground_chat (
	staff_id VARCHAR NOT NULL, 
	customer_id VARCHAR, 
	verified BOOLEAN NOT NULL, 
	draft VARCHAR NOT NULL, 
	exchanges JSON NOT NULL, 
	stamp VARCHAR NOT NULL, 
	PRIMARY KEY (staff_id), 
	FOREIGN KEY(staff_id) REFERENCES staff (id) ON DELETE CASCADE
);
CREATE TABLE preview (
	id VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	stage VARCHAR NOT NULL, 
	done INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	verdicts JSON NOT NULL, 
	totals JSON NOT NULL, 
	problem VARCHAR, 
	updated_at DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE preview_turn (
	id INTEGER NOT NULL, 
	preview_id VARCHAR NOT NULL, 
	conversation_id VARCHAR, 
	test VARCHAR, 
	change JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(preview_id) REFERENCES preview (id) ON DELETE CASCADE, 
	FOREIGN KEY(conversation_id) REFERENCES conversation (id) ON DELETE CASCADE
);
CREATE TABLE release_file (
	release_id INTEGER NOT NULL, 
	path VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	PRIMARY KEY (release_id, path), 
	FOREIGN KEY(release_id) REFERENCES playbook_release (id), 
	FOREIGN KEY(digest) REFERENCES source_text (digest)
);
CREATE TABLE request_digest (
	conversation_id VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	topic VARCHAR NOT NULL, 
	hour INTEGER NOT NULL, 
	asked BOOLEAN NOT NULL, 
	step VARCHAR, 
	ending VARCHAR, 
	succeeded BOOLEAN NOT NULL, 
	trace_id VARCHAR NOT NULL, 
	touched_at DATETIME NOT NULL, 
	PRIMARY KEY (conversation_id, position), 
	FOREIGN KEY(conversation_id) REFERENCES conversation (id) ON DELETE CASCADE
);
CREATE TABLE rollout (
	id INTEGER NOT NULL, 
	release_id INTEGER NOT NULL, 
	action VARCHAR NOT NULL, 
	author VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(release_id) REFERENCES playbook_release (id)
);
CREATE TABLE run (
	id VARCHAR NOT NULL, 
	conversation_id VARCHAR NOT NULL, 
	customer_id VARCHAR, 
	workflow VARCHAR NOT NULL, 
	graph_version VARCHAR NOT NULL, 
	graph_shape VARCHAR NOT NULL, 
	arguments JSON NOT NULL, 
	context JSON NOT NULL, 
	status VARCHAR NOT NULL, 
	outcome VARCHAR, 
	result JSON NOT NULL, 
	message VARCHAR, 
	progress VARCHAR, 
	reference VARCHAR, 
	problem VARCHAR, 
	path JSON NOT NULL, 
	pause JSON, 
	wake_at DATETIME, 
	grants JSON NOT NULL, 
	writes JSON NOT NULL, 
	responses JSON NOT NULL, 
	compensations JSON NOT NULL, 
	ending JSON, 
	thread INTEGER NOT NULL, 
	leg INTEGER NOT NULL, 
	worker VARCHAR, 
	stalls INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	reported_version INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(conversation_id) REFERENCES conversation (id) ON DELETE CASCADE
);
INSERT INTO "run" VALUES('unasked','talk','ann','unasked','b80c95d488d4','04ddc557edfa','{}','{}','finished','done','{"unused": null}',NULL,NULL,NULL,NULL,'["node0"]','null',NULL,'[]','{"8b4f87ba206d247b536cb9098bac4965": {"node": "node0", "site": "node0@1[''node0'']", "call": "POST http://bank.invalid/unasked/fee", "state": "done", "in_doubt": false}, "c10972489a1bbe5c0834e7f431c1f959": {"node": "node0", "site": "node0@1[''node0'']", "call": "POST http://bank.invalid/unasked/charge", "state": "done", "in_doubt": false}}','{}','[{"key": "9f503a269d10bfbacfffbf36c36e268f", "site": "node0@1[''node0'']", "method": "POST", "url": "http://bank.invalid/unasked/refund", "json": null}]','null',0,1,NULL,0,1,0,'2026-12-25 19:02:56.681096','2026-12-25 19:02:56.819277');
INSERT INTO "run" VALUES('node','talk','ann','node','b1abccfd67f6','a632814ea296','{}','{"verified": true, "claims": {}, "variables": {}, "history": []}','running',NULL,'{}',NULL,NULL,NULL,NULL,'["node0"]','{"who": "customer", "site": "node0@1[''node0'']||pause#1", "text": "Pay?", "values": [], "fingerprint": "310d5be0310d25e07a3b76e8b88590c55c044dfd6e64c853eac5d28d591f1720", "interrupt": null, "id": "1537b6080779b3c12067", "until": "2126-12-01T19:02:57.051373+00:00", "renewed": null}',NULL,'[{"who": "customer", "site": "node0@1[''node0'']||pause#1", "fingerprint": "310d5be0310d25e07a3b76e8b88590c55c044dfd6e64c853eac5d28d591f1720", "interrupt": null, "passed": true, "spent": true}]','{"630ec3caf6beb734f22981d0e0df0b98": {"node": "node1", "site": "node1@2[''node1'']", "call": "POST http://bank.invalid/node/fee", "state": "done", "in_doubt": false}, "57a3041fc40590a73a1f8531510d6d86": {"node": "node1", "site": "node1@2[''node1'']", "call": "POST http://bank.invalid/node/charge", "state": "sent", "in_doubt": false}}','{"630ec3caf6beb734f22981d0e0df0b98": {"status": 200, "headers": [["content-length", "2"], ["content-type", "application/json"]], "body": "e30="}}','[{"key": "e87d19428ad2d6d41d052358fc13971c", "site": "node1@2[''node1'']", "method": "POST", "url": "http://bank.invalid/node/refund", "json": null}]','null',1,2,NULL,0,1,0,'2026-12-25 19:02:56.859488','2026-12-25 19:02:57.067735');
INSERT INTO "run" VALUES('subgraph','talk','ann','subgraph','e15c81fa260b','b2afe60a9725','{}','{"verified": true, "claims": {}, "variables": {}, "history": []}','running',NULL,'{}',NULL,NULL,NULL,NULL,'["node0"]','{"who": "customer", "site": "node0@1[''node0'']||pause#1", "text": "Pay?", "values": [], "fingerprint": "310d5be0310d25e07a3b76e8b88590c55c044dfd6e64c853eac5d28d591f1720", "interrupt": null, "id": "d53ee116f594b1edd5bc", "until": "2126-12-01T19:02:57.231548+00:00", "renewed": null}',NULL,'[{"who": "customer", "site": "node0@1[''node0'']||pause#1", "fingerprint": "310d5be0310d25e07a3b76e8b88590c55c044dfd6e64c853eac5d28d591f1720", "interrupt": null, "passed": true, "spent": true}]','{"50b16a723aa4394880cb1e37cb121d9e": {"node": "node1", "site": "node1@2[''node1'']", "call": "POST http://bank.invalid/subgraph/fee", "state": "done", "in_doubt": false}, "f5ac9f451dffdcdbec172fa8c9730e04": {"node": "node1", "site": "node1@2[''node1'']", "call": "POST http://bank.invalid/subgraph/charge", "state": "sent", "in_doubt": false}}','{"50b16a723aa4394880cb1e37cb121d9e": {"status": 200, "headers": [["content-length", "2"], ["content-type", "application/json"]], "body": "e30="}}','[{"key": "47ec4224d4c999caed29dd2c6c165e2e", "site": "node1@2[''node1'']", "method": "POST", "url": "http://bank.invalid/subgraph/refund", "json": null}]','null',1,2,NULL,0,1,0,'2026-12-25 19:02:56.871794','2026-12-25 19:02:57.265639');
INSERT INTO "run" VALUES('task','talk','ann','task','b1abccfd67f6','a632814ea296','{}','{"verified": true, "claims": {}, "variables": {}, "history": []}','running',NULL,'{}',NULL,NULL,NULL,NULL,'["node0"]','{"who": "customer", "site": "node0@1[''node0'']||pause#1", "text": "Pay?", "values": [], "fingerprint": "310d5be0310d25e07a3b76e8b88590c55c044dfd6e64c853eac5d28d591f1720", "interrupt": null, "id": "7cee16c9f15c0d450c13", "until": "2126-12-01T19:02:57.169569+00:00", "renewed": null}',NULL,'[{"who": "customer", "site": "node0@1[''node0'']||pause#1", "fingerprint": "310d5be0310d25e07a3b76e8b88590c55c044dfd6e64c853eac5d28d591f1720", "interrupt": null, "passed": true, "spent": true}]','{"f3d7b59a54d6a5c47a4c3ebd210b4b3d": {"node": "node1", "site": "node1@2[''node1'']", "call": "POST http://bank.invalid/task/fee", "state": "done", "in_doubt": false}, "5fe49bb5f3ebf2a9ec82702b7c7acbf7": {"node": "node1", "site": "node1@2[''node1'']", "call": "POST http://bank.invalid/task/charge", "state": "sent", "in_doubt": false}}','{"f3d7b59a54d6a5c47a4c3ebd210b4b3d": {"status": 200, "headers": [["content-length", "2"], ["content-type", "application/json"]], "body": "e30="}}','[{"key": "6b81e53a4ca42221baf04a3a0efccca9", "site": "node1@2[''node1'']", "method": "POST", "url": "http://bank.invalid/task/refund", "json": null}]','null',1,2,NULL,0,1,0,'2026-12-25 19:02:56.875656','2026-12-25 19:02:57.200279');
INSERT INTO "run" VALUES('send','talk','ann','send','ebbf43d01ea7','77717efefbdf','{}','{"verified": true, "claims": {}, "variables": {}, "history": []}','running',NULL,'{}',NULL,NULL,NULL,NULL,'["node0"]','{"who": "customer", "site": "node0@1[''node0'']||pause#1", "text": "Pay?", "values": [], "fingerprint": "310d5be0310d25e07a3b76e8b88590c55c044dfd6e64c853eac5d28d591f1720", "interrupt": null, "id": "400114dd79a5c9ca9f76", "until": "2126-12-01T19:02:57.247855+00:00", "renewed": null}',NULL,'[{"who": "customer", "site": "node0@1[''node0'']||pause#1", "fingerprint": "310d5be0310d25e07a3b76e8b88590c55c044dfd6e64c853eac5d28d591f1720", "interrupt": null, "passed": true, "spent": true}]','{"555ffc1b6059ceebe4d7d532037e67ce": {"node": "node1", "site": "node1@2[''node1'']", "call": "POST http://bank.invalid/send/fee", "state": "done", "in_doubt": false}, "9fc5bcf1c611481d166f1ed635878387": {"node": "node1", "site": "node1@2[''node1'']", "call": "POST http://bank.invalid/send/charge", "state": "sent", "in_doubt": false}}','{"555ffc1b6059ceebe4d7d532037e67ce": {"status": 200, "headers": [["content-length", "2"], ["content-type", "application/json"]], "body": "e30="}}','[{"key": "027ac3aa40663e5bb411e87ddceb92ee", "site": "node1@2[''node1'']", "method": "POST", "url": "http://bank.invalid/send/refund", "json": null}]','null',1,2,NULL,0,1,0,'2026-12-25 19:02:56.889712','2026-12-25 19:02:57.286811');
INSERT INTO "run" VALUES('confirm','talk','ann','confirm','8d9e3ba87351','0d814dbbcec2','{}','{"verified": true, "claims": {}, "variables": {}, "history": []}','waiting_for_customer',NULL,'{}',NULL,NULL,NULL,NULL,'[]','{"who": "customer", "site": "node0@1[''node0'']|node0:df640506-1d32-0f21-7e7d-f8ffd8f418f1|pause#2", "text": "Charge?", "values": [], "fingerprint": "9b95cac110792c88e740a1b62cf02a6a18903e7f6a504ce01a14320c49c7ba15", "interrupt": null, "id": "f3d48867199fc78702ce", "until": "2126-12-01T19:02:57.783794+00:00", "renewed": null}',NULL,'[{"who": "customer", "site": "node0@1[''node0'']|node0:df640506-1d32-0f21-7e7d-f8ffd8f418f1|pause#1", "fingerprint": "c48f561aab37b2c7de1a3760b3846e102a85451acf8387b00307980a99356b9a", "interrupt": null, "passed": true, "spent": true}]','{"08bc7d8274e4c72dccaea0a0e57c5d66": {"node": "node0", "site": "node0@1[''node0'']", "call": "POST http://bank.invalid/confirm/fee", "state": "done", "in_doubt": false}}','{"08bc7d8274e4c72dccaea0a0e57c5d66": {"status": 200, "headers": [["content-length", "2"], ["content-type", "application/json"]], "body": "e30="}}','[{"key": "e7934c0fa39e3622b2dc766d11703b5a", "site": "node0@1[''node0'']", "method": "POST", "url": "http://bank.invalid/confirm/refund", "json": null}]','null',1,2,NULL,0,2,0,'2026-12-25 19:02:56.907522','2026-12-25 19:02:57.783846');
INSERT INTO "run" VALUES('interrupt','talk','ann','interrupt','8d9e3ba87351','0d814dbbcec2','{}','{"verified": true, "claims": {}, "variables": {}, "history": []}','waiting_for_customer',NULL,'{}',NULL,NULL,NULL,NULL,'[]','{"who": "customer", "site": "851fe2c7b5ef01e27e35574f26fa849c", "text": "Charge?", "values": [], "fingerprint": "9b95cac110792c88e740a1b62cf02a6a18903e7f6a504ce01a14320c49c7ba15", "interrupt": "851fe2c7b5ef01e27e35574f26fa849c", "id": "1579feb96fdb75070812", "until": "2126-12-01T19:02:57.739448+00:00", "renewed": null}',NULL,'[{"who": "customer", "site": "97669e3447573c708f11870c9213bafb", "fingerprint": "c48f561aab37b2c7de1a3760b3846e102a85451acf8387b00307980a99356b9a", "interrupt": "97669e3447573c708f11870c9213bafb", "passed": true, "spent": true}]','{"82dc0848341958ffcd023a0a63bfb82e": {"node": "node0", "site": "node0@1[''node0'']", "call": "POST http://bank.invalid/interrupt/fee", "state": "done", "in_doubt": false}}','{"82dc0848341958ffcd023a0a63bfb82e": {"status": 200, "headers": [["content-length", "2"], ["content-type", "application/json"]], "body": "e30="}}','[{"key": "258cf5ff29b132d435757a0eb464c322", "site": "node0@1[''node0'']", "method": "POST", "url": "http://bank.invalid/interrupt/refund", "json": null}]','null',0,2,NULL,0,2,0,'2026-12-25 19:02:56.924824','2026-12-25 19:02:57.739501');
CREATE TABLE run_entry (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	data JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(run_id) REFERENCES run (id) ON DELETE CASCADE
);
INSERT INTO "run_entry" VALUES(1,'unasked','started','{"graph_version": "b80c95d488d4", "consent_waived": true}','2026-12-25 19:02:56.694620');
INSERT INTO "run_entry" VALUES(2,'unasked','node_started','{"node": "node0"}','2026-12-25 19:02:56.743633');
INSERT INTO "run_entry" VALUES(3,'unasked','write_sent','{"node": "node0", "call": "POST http://bank.invalid/unasked/fee", "key": "8b4f87ba206d247b536cb9098bac4965"}','2026-12-25 19:02:56.755149');
INSERT INTO "run_entry" VALUES(4,'unasked','write_answered','{"call": "POST http://bank.invalid/unasked/fee", "key": "8b4f87ba206d247b536cb9098bac4965", "status": 200}','2026-12-25 19:02:56.763050');
INSERT INTO "run_entry" VALUES(5,'unasked','write_sent','{"node": "node0", "call": "POST http://bank.invalid/unasked/charge", "key": "c10972489a1bbe5c0834e7f431c1f959"}','2026-12-25 19:02:56.779319');
INSERT INTO "run_entry" VALUES(6,'unasked','write_answered','{"call": "POST http://bank.invalid/unasked/charge", "key": "c10972489a1bbe5c0834e7f431c1f959", "status": 200}','2026-12-25 19:02:56.787925');
INSERT INTO "run_entry" VALUES(7,'unasked','node_ended','{"node": "node0", "ms": 46.0}','2026-12-25 19:02:56.796464');
INSERT INTO "run_entry" VALUES(8,'unasked','ended','{"status": "finished", "outcome": "done", "problem": null, "reference": null}','2026-12-25 19:02:56.819307');
INSERT INTO "run_entry" VALUES(9,'node','started','{"graph_version": "b1abccfd67f6", "consent_waived": false}','2026-12-25 19:02:56.860195');
INSERT INTO "run_entry" VALUES(10,'subgraph','started','{"graph_version": "e15c81fa260b", "consent_waived": false}','2026-12-25 19:02:56.872363');
INSERT INTO "run_entry" VALUES(11,'task','started','{"graph_version": "b1abccfd67f6", "consent_waived": false}','2026-12-25 19:02:56.876230');
INSERT INTO "run_entry" VALUES(12,'send','started','{"graph_version": "ebbf43d01ea7", "consent_waived": false}','2026-12-25 19:02:56.904041');
INSERT INTO "run_entry" VALUES(13,'confirm','started','{"graph_version": "8d9e3ba87351", "consent_waived": false}','2026-12-25 19:02:56.916472');
INSERT INTO "run_entry" VALUES(14,'interrupt','started','{"graph_version": "8d9e3ba87351", "consent_waived": false}','2026-12-25 19:02:56.925650');
INSERT INTO "run_entry" VALUES(15,'node','node_started','{"node": "node0"}','2026-12-25 19:02:57.008417');
INSERT INTO "run_entry" VALUES(16,'node','node_paused','{"node": "node0", "ms": 4.7}','2026-12-25 19:02:57.019128');
INSERT INTO "run_entry" VALUES(17,'node','asked','{"id": "1537b6080779b3c12067", "who": "customer", "text": "Pay?", "values": [], "renewed": null}','2026-12-25 19:02:57.051464');
INSERT INTO "run_entry" VALUES(18,'node','confirmed','{"by": "ann", "verified": true, "words": "yes", "event_offset": null, "id": "1537b6080779b3c12067", "text": "Pay?", "values": []}','2026-12-25 19:02:57.067508');
INSERT INTO "run_entry" VALUES(19,'task','node_started','{"node": "node0"}','2026-12-25 19:02:57.083140');
INSERT INTO "run_entry" VALUES(20,'task','node_paused','{"node": "node0", "ms": 15.9}','2026-12-25 19:02:57.106788');
INSERT INTO "run_entry" VALUES(21,'subgraph','node_started','{"node": "node0"}','2026-12-25 19:02:57.127387');
INSERT INTO "run_entry" VALUES(22,'subgraph','node_paused','{"node": "node0", "ms": 7.3}','2026-12-25 19:02:57.135953');
INSERT INTO "run_entry" VALUES(23,'send','node_started','{"node": "node0"}','2026-12-25 19:02:57.152097');
INSERT INTO "run_entry" VALUES(24,'send','node_paused','{"node": "node0", "ms": 3.7}','2026-12-25 19:02:57.159404');
INSERT INTO "run_entry" VALUES(25,'task','asked','{"id": "7cee16c9f15c0d450c13", "who": "customer", "text": "Pay?", "values": [], "renewed": null}','2026-12-25 19:02:57.169667');
INSERT INTO "run_entry" VALUES(26,'confirm','node_started','{"node": "node0"}','2026-12-25 19:02:57.190797');
INSERT INTO "run_entry" VALUES(27,'task','confirmed','{"by": "ann", "verified": true, "words": "yes", "event_offset": null, "id": "7cee16c9f15c0d450c13", "text": "Pay?", "values": []}','2026-12-25 19:02:57.200001');
INSERT INTO "run_entry" VALUES(28,'interrupt','node_started','{"node": "node0"}','2026-12-25 19:02:57.219521');
INSERT INTO "run_entry" VALUES(29,'subgraph','asked','{"id": "d53ee116f594b1edd5bc", "who": "customer", "text": "Pay?", "values": [], "renewed": null}','2026-12-25 19:02:57.231644');
INSERT INTO "run_entry" VALUES(30,'send','asked','{"id": "400114dd79a5c9ca9f76", "who": "customer", "text": "Pay?", "values": [], "renewed": null}','2026-12-25 19:02:57.247949');
INSERT INTO "run_entry" VALUES(31,'subgraph','confirmed','{"by": "ann", "verified": true, "words": "yes", "event_offset": null, "id": "d53ee116f594b1edd5bc", "text": "Pay?", "values": []}','2026-12-25 19:02:57.265409');
INSERT INTO "run_entry" VALUES(32,'send','confirmed','{"by": "ann", "verified": true, "words": "yes", "event_offset": null, "id": "400114dd79a5c9ca9f76", "text": "Pay?", "values": []}','2026-12-25 19:02:57.282169');
INSERT INTO "run_entry" VALUES(33,'node','node_started','{"node": "node0"}','2026-12-25 19:02:57.360774');
INSERT INTO "run_entry" VALUES(34,'node','node_ended','{"node": "node0", "ms": 1.3}','2026-12-25 19:02:57.370115');
INSERT INTO "run_entry" VALUES(35,'confirm','node_paused','{"node": "node0", "ms": 198.3}','2026-12-25 19:02:57.405150');
INSERT INTO "run_entry" VALUES(36,'node','node_started','{"node": "node1"}','2026-12-25 19:02:57.415124');
INSERT INTO "run_entry" VALUES(37,'interrupt','node_paused','{"node": "node0", "ms": 204.4}','2026-12-25 19:02:57.434103');
INSERT INTO "run_entry" VALUES(38,'node','write_sent','{"node": "node1", "call": "POST http://bank.invalid/node/fee", "key": "630ec3caf6beb734f22981d0e0df0b98"}','2026-12-25 19:02:57.442225');
INSERT INTO "run_entry" VALUES(39,'task','node_started','{"node": "node0"}','2026-12-25 19:02:57.452242');
INSERT INTO "run_entry" VALUES(40,'node','write_answered','{"call": "POST http://bank.invalid/node/fee", "key": "630ec3caf6beb734f22981d0e0df0b98", "status": 200}','2026-12-25 19:02:57.460174');
INSERT INTO "run_entry" VALUES(41,'task','node_ended','{"node": "node0", "ms": 13.8}','2026-12-25 19:02:57.468979');
INSERT INTO "run_entry" VALUES(42,'node','write_sent','{"node": "node1", "call": "POST http://bank.invalid/node/charge", "key": "57a3041fc40590a73a1f8531510d6d86"}','2026-12-25 19:02:57.473662');
INSERT INTO "run_entry" VALUES(43,'confirm','asked','{"id": "ae65b72f51d68a130981", "who": "customer", "text": "Fee?", "values": [], "renewed": null}','2026-12-25 19:02:57.489172');
INSERT INTO "run_entry" VALUES(44,'subgraph','node_started','{"node": "node0"}','2026-12-25 19:02:57.494991');
INSERT INTO "run_entry" VALUES(45,'confirm','confirmed','{"by": "ann", "verified": true, "words": "yes", "event_offset": null, "id": "ae65b72f51d68a130981", "text": "Fee?", "values": []}','2026-12-25 19:02:57.505048');
INSERT INTO "run_entry" VALUES(46,'interrupt','asked','{"id": "3133fdb31c8f56ffa54a", "who": "customer", "text": "Fee?", "values": [], "renewed": null}','2026-12-25 19:02:57.513188');
INSERT INTO "run_entry" VALUES(47,'subgraph','node_ended','{"node": "node0", "ms": 15.8}','2026-12-25 19:02:57.521802');
INSERT INTO "run_entry" VALUES(48,'send','node_started','{"node": "node0"}','2026-12-25 19:02:57.550831');
INSERT INTO "run_entry" VALUES(49,'interrupt','confirmed','{"by": "ann", "verified": true, "words": "yes", "event_offset": null, "id": "3133fdb31c8f56ffa54a", "text": "Fee?", "values": []}','2026-12-25 19:02:57.555376');
INSERT INTO "run_entry" VALUES(50,'task','node_started','{"node": "node1"}','2026-12-25 19:02:57.563627');
INSERT INTO "run_entry" VALUES(51,'send','node_ended','{"node": "node0", "ms": 14.1}','2026-12-25 19:02:57.571302');
INSERT INTO "run_entry" VALUES(52,'subgraph','node_started','{"node": "node1"}','2026-12-25 19:02:57.585649');
INSERT INTO "run_entry" VALUES(53,'task','write_sent','{"node": "node1", "call": "POST http://bank.invalid/task/fee", "key": "f3d7b59a54d6a5c47a4c3ebd210b4b3d"}','2026-12-25 19:02:57.592123');
INSERT INTO "run_entry" VALUES(54,'task','write_answered','{"call": "POST http://bank.invalid/task/fee", "key": "f3d7b59a54d6a5c47a4c3ebd210b4b3d", "status": 200}','2026-12-25 19:02:57.594817');
INSERT INTO "run_entry" VALUES(55,'task','write_sent','{"node": "node1", "call": "POST http://bank.invalid/task/charge", "key": "5fe49bb5f3ebf2a9ec82702b7c7acbf7"}','2026-12-25 19:02:57.596793');
INSERT INTO "run_entry" VALUES(56,'send','node_started','{"node": "node1"}','2026-12-25 19:02:57.603979');
INSERT INTO "run_entry" VALUES(57,'interrupt','node_started','{"node": "node0"}','2026-12-25 19:02:57.624089');
INSERT INTO "run_entry" VALUES(58,'confirm','node_started','{"node": "node0"}','2026-12-25 19:02:57.639542');
INSERT INTO "run_entry" VALUES(59,'interrupt','write_sent','{"node": "node0", "call": "POST http://bank.invalid/interrupt/fee", "key": "82dc0848341958ffcd023a0a63bfb82e"}','2026-12-25 19:02:57.672613');
INSERT INTO "run_entry" VALUES(60,'interrupt','write_answered','{"call": "POST http://bank.invalid/interrupt/fee", "key": "82dc0848341958ffcd023a0a63bfb82e", "status": 200}','2026-12-25 19:02:57.681711');
INSERT INTO "run_entry" VALUES(61,'subgraph','write_sent','{"node": "node1", "call": "POST http://bank.invalid/subgraph/fee", "key": "50b16a723aa4394880cb1e37cb121d9e"}','2026-12-25 19:02:57.683729');
INSERT INTO "run_entry" VALUES(62,'subgraph','write_answered','{"call": "POST http://bank.invalid/subgraph/fee", "key": "50b16a723aa4394880cb1e37cb121d9e", "status": 200}','2026-12-25 19:02:57.697147');
INSERT INTO "run_entry" VALUES(63,'send','write_sent','{"node": "node1", "call": "POST http://bank.invalid/send/fee", "key": "555ffc1b6059ceebe4d7d532037e67ce"}','2026-12-25 19:02:57.704860');
INSERT INTO "run_entry" VALUES(64,'subgraph','write_sent','{"node": "node1", "call": "POST http://bank.invalid/subgraph/charge", "key": "f5ac9f451dffdcdbec172fa8c9730e04"}','2026-12-25 19:02:57.711392');
INSERT INTO "run_entry" VALUES(65,'send','write_answered','{"call": "POST http://bank.invalid/send/fee", "key": "555ffc1b6059ceebe4d7d532037e67ce", "status": 200}','2026-12-25 19:02:57.714025');
INSERT INTO "run_entry" VALUES(66,'interrupt','node_paused','{"node": "node0", "ms": 94.0}','2026-12-25 19:02:57.720616');
INSERT INTO "run_entry" VALUES(67,'send','write_sent','{"node": "node1", "call": "POST http://bank.invalid/send/charge", "key": "9fc5bcf1c611481d166f1ed635878387"}','2026-12-25 19:02:57.721993');
INSERT INTO "run_entry" VALUES(68,'interrupt','asked','{"id": "1579feb96fdb75070812", "who": "customer", "text": "Charge?", "values": [], "renewed": null}','2026-12-25 19:02:57.739522');
INSERT INTO "run_entry" VALUES(69,'confirm','write_sent','{"node": "node0", "call": "POST http://bank.invalid/confirm/fee", "key": "08bc7d8274e4c72dccaea0a0e57c5d66"}','2026-12-25 19:02:57.752035');
INSERT INTO "run_entry" VALUES(70,'confirm','write_answered','{"call": "POST http://bank.invalid/confirm/fee", "key": "08bc7d8274e4c72dccaea0a0e57c5d66", "status": 200}','2026-12-25 19:02:57.762237');
INSERT INTO "run_entry" VALUES(71,'confirm','node_paused','{"node": "node0", "ms": 131.4}','2026-12-25 19:02:57.771756');
INSERT INTO "run_entry" VALUES(72,'confirm','asked','{"id": "f3d48867199fc78702ce", "who": "customer", "text": "Charge?", "values": [], "renewed": null}','2026-12-25 19:02:57.783873');
CREATE TABLE saved_test (
	name VARCHAR NOT NULL, 
	script JSON NOT NULL, 
	quoted_customer_id VARCHAR, 
	author VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE sign_in (
	digest VARCHAR NOT NULL, 
	staff_id VARCHAR NOT NULL, 
	expires_at DATETIME NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(staff_id) REFERENCES staff (id) ON DELETE CASCADE
);
CREATE TABLE signing_key (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE source_text (
	digest VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (digest)
);
CREATE TABLE staff (
	id VARCHAR NOT NULL, 
	email VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	role VARCHAR NOT NULL, 
	password_hash VARCHAR, 
	on_duty BOOLEAN NOT NULL, 
	seen_at DATETIME, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (email)
);
CREATE TABLE trace (
	id VARCHAR NOT NULL, 
	conversation_id VARCHAR NOT NULL, 
	release_id INTEGER, 
	missed BOOLEAN NOT NULL, 
	rating INTEGER, 
	body JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(conversation_id) REFERENCES conversation (id) ON DELETE CASCADE
);
CREATE INDEX ix_conversation_due_since ON conversation (due_since);
CREATE INDEX ix_conversation_updated_at ON conversation (updated_at);
CREATE INDEX ix_conversation_handover_at ON conversation (handover_at);
CREATE INDEX ix_conversation_customer_id ON conversation (customer_id);
CREATE INDEX ix_trace_created_at ON trace (created_at);
CREATE INDEX ix_trace_conversation_id ON trace (conversation_id);
CREATE INDEX ix_allowance_resets_at ON allowance (resets_at);
CREATE INDEX ix_release_file_digest ON release_file (digest);
CREATE INDEX ix_file_snapshot_fingerprint ON file_snapshot (fingerprint);
CREATE INDEX ix_run_conversation_id ON run (conversation_id);
CREATE INDEX ix_run_created_at ON run (created_at);
CREATE INDEX ix_run_status ON run (status);
CREATE INDEX ix_run_wake_at ON run (wake_at);
CREATE INDEX ix_run_workflow ON run (workflow);
CREATE INDEX ix_run_entry_run_id ON run_entry (run_id);
CREATE INDEX ix_sign_in_staff_id ON sign_in (staff_id);
CREATE INDEX ix_preview_turn_conversation_id ON preview_turn (conversation_id);
CREATE INDEX ix_conversation_digest_as_of ON conversation_digest (as_of);
CREATE INDEX ix_conversation_digest_hour ON conversation_digest (hour);
CREATE INDEX ix_conversation_digest_started_at ON conversation_digest (started_at);
CREATE INDEX ix_request_digest_hour ON request_digest (hour);
CREATE INDEX ix_request_digest_topic ON request_digest (topic);
CREATE INDEX ix_trace_missed ON trace (created_at) WHERE missed;
CREATE INDEX ix_trace_rated ON trace (created_at, rating, id, conversation_id) WHERE rating IS NOT NULL;
COMMIT;
