BEGIN TRANSACTION;
CREATE TABLE allowance (
	"key" VARCHAR NOT NULL, 
	used INTEGER NOT NULL, 
	resets_at DATETIME NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "allowance" VALUES('conversations:ann',1,'2026-12-25 07:22:58.463250');
INSERT INTO "allowance" VALUES('messages:ann',2,'2026-12-25 07:22:58.507461');
INSERT INTO "allowance" VALUES('conversations:bob',1,'2026-12-25 07:22:58.867125');
INSERT INTO "allowance" VALUES('messages:bob',3,'2026-12-25 07:22:58.879816');
INSERT INTO "allowance" VALUES('conversations:cy',1,'2026-12-25 07:22:59.417569');
INSERT INTO "allowance" VALUES('messages:cy',4,'2026-12-25 07:22:59.447747');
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
INSERT INTO "conversation" VALUES('367dc714d848a35e6ac6','ann',NULL,1,1,'{"tasks": [{"id": "0541e9efc2f570b1b39d", "topic": "engraving", "title": "Order an engraving", "listed": true, "step": "words", "trail": ["metal"], "settled_at": 0, "heard": [{"text": "I want an engraving", "offset": 0, "answering": null}, {"text": "silver", "offset": 5, "answering": "metal"}], "slots": {"metal": {"name": "metal", "kind": "choice", "question": "Which metal?", "choices": [{"value": "brass", "label": "brass", "aliases": [], "price": null}, {"value": "silver", "label": "silver", "aliases": [], "price": null}], "pattern": null}, "words": {"name": "words", "kind": "text", "question": "What should it say?", "choices": [], "pattern": null}}, "values": {"metal": {"value": "silver", "shown": "silver", "words": "silver", "offset": 5, "only_choice": false}}, "declined": [], "spent": [], "results": {}, "refusal": "", "receipt": "", "wrote": false, "question": {"id": "7ff13a88dce3c0b77230", "asking": "value", "wording": {"kind": "text", "text": "What should it say?", "card": {}, "instruction": "Ask for the words", "exact": false, "sources": [], "topic": null}, "brief": "What should it say?", "choices": [], "slot": "words", "options": [], "about": "", "times_asked": 1}, "run_id": null, "run_status": null, "runs_started": 0, "reminders": 0, "touched_at": "2026-12-25T07:21:58.816049Z"}], "asked": {"id": "7ff13a88dce3c0b77230", "asking": "value", "wording": {"kind": "text", "text": "What should it say?", "card": {}, "instruction": "Ask for the words", "exact": false, "sources": [], "topic": null}, "brief": "What should it say?", "choices": [], "slot": "words", "options": [], "about": "", "times_asked": 1}, "focus": "0541e9efc2f570b1b39d", "refused": null, "closed": [], "subject": "0541e9efc2f570b1b39d", "history": [{"speaker": "customer", "text": "I want an engraving"}, {"speaker": "agent", "text": "Brass or silver?"}, {"speaker": "customer", "text": "silver"}, {"speaker": "agent", "text": "What should it say?"}], "last_reply": [], "misses": 0, "applied": [], "model_tokens": 0, "claimed_phone": null, "variables": {}}','{"subject": "ann", "visitor": false, "verified": true, "claims": {"sub": "ann", "verified": true}, "at": 1798183318.745674}',NULL,10,5,2,2,NULL,NULL,NULL,NULL,'2026-12-25 07:21:58.491858','2026-12-25 07:21:58.824641');
INSERT INTO "conversation" VALUES('0d6ef5d29ddc2295de4b','bob',NULL,1,1,'{"tasks": [{"id": "6db3ceb87243b8a9542a", "topic": "engraving", "title": "Order an engraving", "listed": true, "step": "order", "trail": ["metal", "words"], "settled_at": 0, "heard": [{"text": "I want an engraving", "offset": 0, "answering": null}, {"text": "brass", "offset": 5, "answering": "metal"}, {"text": "Bobolink Cottage", "offset": 10, "answering": "words"}], "slots": {"metal": {"name": "metal", "kind": "choice", "question": "Which metal?", "choices": [{"value": "brass", "label": "brass", "aliases": [], "price": null}, {"value": "silver", "label": "silver", "aliases": [], "price": null}], "pattern": null}, "words": {"name": "words", "kind": "text", "question": "What should it say?", "choices": [], "pattern": null}}, "values": {"metal": {"value": "brass", "shown": "brass", "words": "brass", "offset": 5, "only_choice": false}, "words": {"value": "Bobolink Cottage", "shown": "Bobolink Cottage", "words": "Bobolink Cottage", "offset": 10, "only_choice": false}}, "declined": [], "spent": [], "results": {}, "refusal": "", "receipt": "", "wrote": false, "question": {"id": "12a07201a59bc13e8532", "asking": "confirmation", "wording": {"kind": "confirmation", "text": "Engrave Bobolink Cottage in brass?", "card": {"id": "12a07201a59bc13e8532", "values": [], "expires_at": "2126-12-01T07:21:59.313849+00:00"}, "instruction": null, "exact": true, "sources": [], "topic": null}, "brief": "", "choices": [], "slot": null, "options": [], "about": "", "times_asked": 1}, "run_id": "d993234bc8d730b8ae13", "run_status": "waiting_for_customer", "runs_started": 1, "reminders": 0, "touched_at": "2026-12-25T07:21:59.077241Z"}], "asked": {"id": "12a07201a59bc13e8532", "asking": "confirmation", "wording": {"kind": "confirmation", "text": "Engrave Bobolink Cottage in brass?", "card": {"id": "12a07201a59bc13e8532", "values": [], "expires_at": "2126-12-01T07:21:59.313849+00:00"}, "instruction": null, "exact": true, "sources": [], "topic": null}, "brief": "", "choices": [], "slot": null, "options": [], "about": "", "times_asked": 1}, "focus": "6db3ceb87243b8a9542a", "refused": null, "closed": [], "subject": "6db3ceb87243b8a9542a", "history": [{"speaker": "customer", "text": "I want an engraving"}, {"speaker": "agent", "text": "Brass or silver?"}, {"speaker": "customer", "text": "brass"}, {"speaker": "agent", "text": "What should it say?"}, {"speaker": "customer", "text": "Bobolink Cottage"}, {"speaker": "agent", "text": "Engrave Bobolink Cottage in brass?"}], "last_reply": [], "misses": 0, "applied": [], "model_tokens": 0, "claimed_phone": null, "variables": {}}','{"subject": "bob", "visitor": false, "verified": true, "claims": {"sub": "bob", "verified": true}, "at": 1798183319.024942}',NULL,16,10,4,4,NULL,NULL,NULL,NULL,'2026-12-25 07:21:58.875195','2026-12-25 07:21:59.380458');
INSERT INTO "conversation" VALUES('23b90a16ca436b73bd68','cy',NULL,1,1,'{"tasks": [{"id": "5acb2ba7e7c2ecc57f79", "topic": "engraving", "title": "Order an engraving", "listed": true, "step": "order", "trail": ["metal", "words"], "settled_at": 0, "heard": [{"text": "I want an engraving", "offset": 0, "answering": null}, {"text": "silver", "offset": 5, "answering": "metal"}, {"text": "Cyclamen House", "offset": 10, "answering": "words"}], "slots": {"metal": {"name": "metal", "kind": "choice", "question": "Which metal?", "choices": [{"value": "brass", "label": "brass", "aliases": [], "price": null}, {"value": "silver", "label": "silver", "aliases": [], "price": null}], "pattern": null}, "words": {"name": "words", "kind": "text", "question": "What should it say?", "choices": [], "pattern": null}}, "values": {"metal": {"value": "silver", "shown": "silver", "words": "silver", "offset": 5, "only_choice": false}, "words": {"value": "Cyclamen House", "shown": "Cyclamen House", "words": "Cyclamen House", "offset": 10, "only_choice": false}}, "declined": [], "spent": [], "results": {}, "refusal": "", "receipt": "", "wrote": false, "question": null, "run_id": "dbef355aca152b35f978", "run_status": "waiting_for_staff", "runs_started": 1, "reminders": 0, "touched_at": "2026-12-25T07:22:00.109744Z"}], "asked": null, "focus": null, "refused": null, "closed": [], "subject": "5acb2ba7e7c2ecc57f79", "history": [{"speaker": "customer", "text": "I want an engraving"}, {"speaker": "agent", "text": "Brass or silver?"}, {"speaker": "customer", "text": "silver"}, {"speaker": "agent", "text": "What should it say?"}, {"speaker": "customer", "text": "Cyclamen House"}, {"speaker": "agent", "text": "Engrave Cyclamen House in silver?"}, {"speaker": "customer", "text": "yes"}, {"speaker": "agent", "text": "A member of our team needs to look at \u201cOrder an engraving\u201d. I''ll tell you here as soon as they have."}], "last_reply": [{"kind": "text", "text": "A member of our team needs to look at \u201cOrder an engraving\u201d. I''ll tell you here as soon as they have.", "card": {}, "instruction": null, "exact": true, "sources": [], "topic": "engraving"}], "misses": 0, "applied": [], "model_tokens": 0, "claimed_phone": null, "variables": {}}','{"subject": "cy", "visitor": false, "verified": true, "claims": {"sub": "cy", "verified": true}, "at": 1798183320.064684}',NULL,22,16,6,6,NULL,NULL,NULL,NULL,'2026-12-25 07:21:59.423845','2026-12-25 07:22:00.433503');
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
INSERT INTO "event" VALUES('367dc714d848a35e6ac6',0,'ba9fa77e5571dc1ff686','message','customer',1,NULL,'','{"message": "I want an engraving", "participant": {"id": "ann", "display_name": "ann"}}','{}','{"saw": null, "pin": null, "awaited": true}','2026-12-25 07:21:58.508455');
INSERT INTO "event" VALUES('367dc714d848a35e6ac6',1,'9305781a741f7d6dd472','status','ai_agent',1,NULL,'86de36904c5380d35ca3','{"status": "acknowledged", "data": {}}','{}','{}','2026-12-25 07:21:58.552310');
INSERT INTO "event" VALUES('367dc714d848a35e6ac6',2,'288b4479fc3b932d23a2','status','ai_agent',1,NULL,'86de36904c5380d35ca3','{"status": "processing", "data": {}}','{}','{}','2026-12-25 07:21:58.552493');
INSERT INTO "event" VALUES('367dc714d848a35e6ac6',3,'81d4695eeced58d8ad21','message','ai_agent',1,NULL,'86de36904c5380d35ca3','{"message": "Brass or silver?", "participant": {"id": "plait", "display_name": "Quill"}}','{"parts": [{"kind": "text", "text": "Brass or silver?"}], "choices": ["brass", "silver"]}','{"answers": [0]}','2026-12-25 07:21:58.690321');
INSERT INTO "event" VALUES('367dc714d848a35e6ac6',4,'eb268bac3230658578eb','status','ai_agent',1,NULL,'86de36904c5380d35ca3','{"status": "ready", "data": {"stage": "completed", "requests": [{"id": "0541e9efc2f570b1b39d", "title": "Order an engraving", "status": "waiting_for_you"}]}}','{}','{}','2026-12-25 07:21:58.695893');
INSERT INTO "event" VALUES('367dc714d848a35e6ac6',5,'775cf4c87ca5cfead900','message','customer',1,NULL,'','{"message": "silver", "participant": {"id": "ann", "display_name": "ann"}}','{}','{"saw": "4428ea451dea1b5f94a3", "pin": null, "awaited": true}','2026-12-25 07:21:58.745555');
INSERT INTO "event" VALUES('367dc714d848a35e6ac6',6,'5982d7506e2eeb95c126','status','ai_agent',1,NULL,'4011477c19d0b38cb596','{"status": "acknowledged", "data": {}}','{}','{}','2026-12-25 07:21:58.788066');
INSERT INTO "event" VALUES('367dc714d848a35e6ac6',7,'1014b742c4bd43152e29','status','ai_agent',1,NULL,'4011477c19d0b38cb596','{"status": "processing", "data": {}}','{}','{}','2026-12-25 07:21:58.788241');
INSERT INTO "event" VALUES('367dc714d848a35e6ac6',8,'9c6250d35a6b04cfce47','message','ai_agent',1,NULL,'4011477c19d0b38cb596','{"message": "What should it say?", "participant": {"id": "plait", "display_name": "Quill"}}','{"parts": [{"kind": "text", "text": "What should it say?"}]}','{"answers": [5]}','2026-12-25 07:21:58.817452');
INSERT INTO "event" VALUES('367dc714d848a35e6ac6',9,'807a7b8d83786a33d5f6','status','ai_agent',1,NULL,'4011477c19d0b38cb596','{"status": "ready", "data": {"stage": "completed", "requests": [{"id": "0541e9efc2f570b1b39d", "title": "Order an engraving", "status": "waiting_for_you"}]}}','{}','{}','2026-12-25 07:21:58.824398');
INSERT INTO "event" VALUES('0d6ef5d29ddc2295de4b',0,'1947233e3ebf53925791','message','customer',1,NULL,'','{"message": "I want an engraving", "participant": {"id": "bob", "display_name": "bob"}}','{}','{"saw": null, "pin": null, "awaited": true}','2026-12-25 07:21:58.880710');
INSERT INTO "event" VALUES('0d6ef5d29ddc2295de4b',1,'a886e65a12a027e34592','status','ai_agent',1,NULL,'f8474cabc8461d06b59b','{"status": "acknowledged", "data": {}}','{}','{}','2026-12-25 07:21:58.895841');
INSERT INTO "event" VALUES('0d6ef5d29ddc2295de4b',2,'acf73d600bd5646bc3c5','status','ai_agent',1,NULL,'f8474cabc8461d06b59b','{"status": "processing", "data": {}}','{}','{}','2026-12-25 07:21:58.896008');
INSERT INTO "event" VALUES('0d6ef5d29ddc2295de4b',3,'8cede02442bdabe5626c','message','ai_agent',1,NULL,'f8474cabc8461d06b59b','{"message": "Brass or silver?", "participant": {"id": "plait", "display_name": "Quill"}}','{"parts": [{"kind": "text", "text": "Brass or silver?"}], "choices": ["brass", "silver"]}','{"answers": [0]}','2026-12-25 07:21:58.912304');
INSERT INTO "event" VALUES('0d6ef5d29ddc2295de4b',4,'ee7e4713fdab1a8d6672','status','ai_agent',1,NULL,'f8474cabc8461d06b59b','{"status": "ready", "data": {"stage": "completed", "requests": [{"id": "6db3ceb87243b8a9542a", "title": "Order an engraving", "status": "waiting_for_you"}]}}','{}','{}','2026-12-25 07:21:58.916183');
INSERT INTO "event" VALUES('0d6ef5d29ddc2295de4b',5,'70cb522457a6f8e75db4','message','customer',1,NULL,'','{"message": "brass", "participant": {"id": "bob", "display_name": "bob"}}','{}','{"saw": "4cd2cc78fe35f7b3b693", "pin": null, "awaited": true}','2026-12-25 07:21:58.945010');
INSERT INTO "event" VALUES('0d6ef5d29ddc2295de4b',6,'8f39cf2dc55cb5e6e46e','status','ai_agent',1,NULL,'71f70562168a4fd0f8cd','{"status": "acknowledged", "data": {}}','{}','{}','2026-12-25 07:21:58.963173');
INSERT INTO "event" VALUES('0d6ef5d29ddc2295de4b',7,'2300fdc947b70b5bc0c3','status','ai_agent',1,NULL,'71f70562168a4fd0f8cd','{"status": "processing", "data": {}}','{}','{}','2026-12-25 07:21:58.963347');
INSERT INTO "event" VALUES('0d6ef5d29ddc2295de4b',8,'dfeeb5875311649eec64','message','ai_agent',1,NULL,'71f70562168a4fd0f8cd','{"message": "What should it say?", "participant": {"id": "plait", "display_name": "Quill"}}','{"parts": [{"kind": "text", "text": "What should it say?"}]}','{"answers": [5]}','2026-12-25 07:21:58.977985');
INSERT INTO "event" VALUES('0d6ef5d29ddc2295de4b',9,'ba5f0d147ee59809f979','status','ai_agent',1,NULL,'71f70562168a4fd0f8cd','{"status": "ready", "data": {"stage": "completed", "requests": [{"id": "6db3ceb87243b8a9542a", "title": "Order an engraving", "status": "waiting_for_you"}]}}','{}','{}','2026-12-25 07:21:58.984435');
INSERT INTO "event" VALUES('0d6ef5d29ddc2295de4b',10,'cf55468fbf4f54ea743f','message','customer',1,NULL,'','{"message": "Bobolink Cottage", "participant": {"id": "bob", "display_name": "bob"}}','{}','{"saw": "ff331fb70bb9f26ebf3b", "pin": null, "awaited": true}','2026-12-25 07:21:59.024825');
INSERT INTO "event" VALUES('0d6ef5d29ddc2295de4b',11,'336c19daf83f8abf0a62','status','ai_agent',1,NULL,'14fe0fe3c1a3ab95b6f5','{"status": "acknowledged", "data": {}}','{}','{}','2026-12-25 07:21:59.055229');
INSERT INTO "event" VALUES('0d6ef5d29ddc2295de4b',12,'2ef152fd675e28bdb1ad','status','ai_agent',1,NULL,'14fe0fe3c1a3ab95b6f5','{"status": "processing", "data": {}}','{}','{}','2026-12-25 07:21:59.055405');
INSERT INTO "event" VALUES('0d6ef5d29ddc2295de4b',13,'b726cd7fe65538e08bff','tool','system',0,NULL,'14fe0fe3c1a3ab95b6f5','{"tool_calls": [{"tool_id": "workflows:engrave", "arguments": {"metal": "brass", "words": "Bobolink Cottage", "_run": "d993234bc8d730b8ae13"}, "result": {"data": {"status": "waiting_for_customer", "outcome": null}, "metadata": {}, "control": {}, "canned_responses": [], "canned_response_fields": {}, "guidelines": []}}]}','{}','{}','2026-12-25 07:21:59.362833');
INSERT INTO "event" VALUES('0d6ef5d29ddc2295de4b',14,'04159a126be5331188a4','message','ai_agent',1,NULL,'14fe0fe3c1a3ab95b6f5','{"message": "Engrave Bobolink Cottage in brass?", "participant": {"id": "plait", "display_name": "Quill"}}','{"parts": [{"id": "12a07201a59bc13e8532", "values": [], "expires_at": "2126-12-01T07:21:59.313849+00:00", "kind": "confirmation", "text": "Engrave Bobolink Cottage in brass?"}], "confirmation": {"id": "12a07201a59bc13e8532", "text": "Engrave Bobolink Cottage in brass?"}}','{"answers": [10]}','2026-12-25 07:21:59.363023');
INSERT INTO "event" VALUES('0d6ef5d29ddc2295de4b',15,'66bcfe314a82768732c5','status','ai_agent',1,NULL,'14fe0fe3c1a3ab95b6f5','{"status": "ready", "data": {"stage": "completed", "requests": [{"id": "6db3ceb87243b8a9542a", "title": "Order an engraving", "status": "waiting_for_you", "confirmation_id": "12a07201a59bc13e8532"}]}}','{}','{}','2026-12-25 07:21:59.380271');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',0,'9928567050ab0f482950','message','customer',1,NULL,'','{"message": "I want an engraving", "participant": {"id": "cy", "display_name": "cy"}}','{}','{"saw": null, "pin": null, "awaited": true}','2026-12-25 07:21:59.449169');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',1,'cf748ace77e40e839538','status','ai_agent',1,NULL,'06336eba912040a92728','{"status": "acknowledged", "data": {}}','{}','{}','2026-12-25 07:21:59.483680');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',2,'c3a4554d1bd736f54e0c','status','ai_agent',1,NULL,'06336eba912040a92728','{"status": "processing", "data": {}}','{}','{}','2026-12-25 07:21:59.483911');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',3,'ccc7cac29e773a6484e8','message','ai_agent',1,NULL,'06336eba912040a92728','{"message": "Brass or silver?", "participant": {"id": "plait", "display_name": "Quill"}}','{"parts": [{"kind": "text", "text": "Brass or silver?"}], "choices": ["brass", "silver"]}','{"answers": [0]}','2026-12-25 07:21:59.502418');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',4,'7b4e3155913d1beba276','status','ai_agent',1,NULL,'06336eba912040a92728','{"status": "ready", "data": {"stage": "completed", "requests": [{"id": "5acb2ba7e7c2ecc57f79", "title": "Order an engraving", "status": "waiting_for_you"}]}}','{}','{}','2026-12-25 07:21:59.513878');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',5,'47ab9369f864532d4763','message','customer',1,NULL,'','{"message": "silver", "participant": {"id": "cy", "display_name": "cy"}}','{}','{"saw": "be68c5d06319177d538d", "pin": null, "awaited": true}','2026-12-25 07:21:59.553000');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',6,'e75c79564ec3dc86460c','status','ai_agent',1,NULL,'6c20991aa13f3ecbc0db','{"status": "acknowledged", "data": {}}','{}','{}','2026-12-25 07:21:59.603234');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',7,'de195c204f9a683479fc','status','ai_agent',1,NULL,'6c20991aa13f3ecbc0db','{"status": "processing", "data": {}}','{}','{}','2026-12-25 07:21:59.603414');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',8,'6e0a12217fbf3f06796e','message','ai_agent',1,NULL,'6c20991aa13f3ecbc0db','{"message": "What should it say?", "participant": {"id": "plait", "display_name": "Quill"}}','{"parts": [{"kind": "text", "text": "What should it say?"}]}','{"answers": [5]}','2026-12-25 07:21:59.639763');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',9,'7f91205f16a612cf319d','status','ai_agent',1,NULL,'6c20991aa13f3ecbc0db','{"status": "ready", "data": {"stage": "completed", "requests": [{"id": "5acb2ba7e7c2ecc57f79", "title": "Order an engraving", "status": "waiting_for_you"}]}}','{}','{}','2026-12-25 07:21:59.647827');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',10,'e827ec49c882525c2eb7','message','customer',1,NULL,'','{"message": "Cyclamen House", "participant": {"id": "cy", "display_name": "cy"}}','{}','{"saw": "606d49d219d334e6bbf1", "pin": null, "awaited": true}','2026-12-25 07:21:59.691191');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',11,'7ca0cc1af60805421df9','status','ai_agent',1,NULL,'2c08d5b076d52313f7d1','{"status": "acknowledged", "data": {}}','{}','{}','2026-12-25 07:21:59.716552');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',12,'3096acce58880d00dbfc','status','ai_agent',1,NULL,'2c08d5b076d52313f7d1','{"status": "processing", "data": {}}','{}','{}','2026-12-25 07:21:59.716764');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',13,'96b65df9788aed987550','tool','system',0,NULL,'2c08d5b076d52313f7d1','{"tool_calls": [{"tool_id": "workflows:engrave", "arguments": {"metal": "silver", "words": "Cyclamen House", "_run": "dbef355aca152b35f978"}, "result": {"data": {"status": "waiting_for_customer", "outcome": null}, "metadata": {}, "control": {}, "canned_responses": [], "canned_response_fields": {}, "guidelines": []}}]}','{}','{}','2026-12-25 07:22:00.007547');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',14,'be6fc0c1d130ac6bbdf7','message','ai_agent',1,NULL,'2c08d5b076d52313f7d1','{"message": "Engrave Cyclamen House in silver?", "participant": {"id": "plait", "display_name": "Quill"}}','{"parts": [{"id": "c8e971f3e5c708b58058", "values": [], "expires_at": "2126-12-01T07:21:59.964454+00:00", "kind": "confirmation", "text": "Engrave Cyclamen House in silver?"}], "confirmation": {"id": "c8e971f3e5c708b58058", "text": "Engrave Cyclamen House in silver?"}}','{"answers": [10]}','2026-12-25 07:22:00.007783');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',15,'8ec6fae7c3dadd022852','status','ai_agent',1,NULL,'2c08d5b076d52313f7d1','{"status": "ready", "data": {"stage": "completed", "requests": [{"id": "5acb2ba7e7c2ecc57f79", "title": "Order an engraving", "status": "waiting_for_you", "confirmation_id": "c8e971f3e5c708b58058"}]}}','{}','{}','2026-12-25 07:22:00.022869');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',16,'49af157569ad3eeb551f','message','customer',1,NULL,'','{"message": "yes", "participant": {"id": "cy", "display_name": "cy"}}','{}','{"saw": "c8e971f3e5c708b58058", "pin": null, "awaited": true}','2026-12-25 07:22:00.064569');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',17,'561bb38d365ff9be8b39','status','ai_agent',1,NULL,'a1166956aed9e373951f','{"status": "acknowledged", "data": {}}','{}','{}','2026-12-25 07:22:00.091903');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',18,'b101974a27dce246d125','status','ai_agent',1,NULL,'a1166956aed9e373951f','{"status": "processing", "data": {}}','{}','{}','2026-12-25 07:22:00.092076');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',19,'5c10f4a92e9f7b03c10e','tool','system',0,NULL,'a1166956aed9e373951f','{"tool_calls": [{"tool_id": "workflows:engrave", "arguments": {"metal": "silver", "words": "Cyclamen House", "_run": "dbef355aca152b35f978"}, "result": {"data": {"status": "waiting_for_staff", "outcome": null}, "metadata": {}, "control": {}, "canned_responses": [], "canned_response_fields": {}, "guidelines": []}}]}','{}','{}','2026-12-25 07:22:00.418622');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',20,'ecd6b841456327818616','message','ai_agent',1,NULL,'a1166956aed9e373951f','{"message": "A member of our team needs to look at \u201cOrder an engraving\u201d. I''ll tell you here as soon as they have.", "participant": {"id": "plait", "display_name": "Quill"}}','{"parts": [{"kind": "text", "text": "A member of our team needs to look at \u201cOrder an engraving\u201d. I''ll tell you here as soon as they have."}]}','{"answers": [16]}','2026-12-25 07:22:00.422884');
INSERT INTO "event" VALUES('23b90a16ca436b73bd68',21,'ea4decc37ff52ca4b44d','status','ai_agent',1,NULL,'a1166956aed9e373951f','{"status": "ready", "data": {"stage": "completed", "requests": [{"id": "5acb2ba7e7c2ecc57f79", "title": "Order an engraving", "status": "waiting_for_staff"}]}}','{}','{}','2026-12-25 07:22:00.433320');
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
INSERT INTO "file_snapshot" VALUES(1,'f6941596384fd220ab7ead801053a39ffc728131b59cb32f6f8e2f2441e53453','{"guidelines/agent.yaml": "612a15304c8b9f944dc9eb4b917654c56af43e4efbe942e2e31f02a202b08278", "journeys/engraving.yaml": "634c5cf80da8c61be965bb03c99456ebce4041393fa7182555b0f8cba85416ed"}',0);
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
INSERT INTO "playbook_release" VALUES(1,NULL,'files','First release',NULL,'2026-12-25 07:21:54.328343');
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
INSERT INTO "release_file" VALUES(1,'guidelines/agent.yaml','612a15304c8b9f944dc9eb4b917654c56af43e4efbe942e2e31f02a202b08278');
INSERT INTO "release_file" VALUES(1,'journeys/engraving.yaml','634c5cf80da8c61be965bb03c99456ebce4041393fa7182555b0f8cba85416ed');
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
INSERT INTO "rollout" VALUES(1,1,'published','files','2026-12-25 07:21:54.369584');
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
INSERT INTO "run" VALUES('d993234bc8d730b8ae13','0d6ef5d29ddc2295de4b','bob','engrave','63b1933acf75','5427051d8bb6','{"metal": {"value": "brass", "source": "customer", "words": "brass", "event_offset": 5}, "words": {"value": "Bobolink Cottage", "source": "customer", "words": "Bobolink Cottage", "event_offset": 10}}','{"verified": true, "claims": {"sub": "bob", "verified": true}, "variables": {}, "history": ["I want an engraving", "brass"]}','waiting_for_customer',NULL,'{}',NULL,NULL,NULL,NULL,'[]','{"who": "customer", "site": "agree@1[''agree'']||pause#1", "text": "Engrave Bobolink Cottage in brass?", "values": [], "fingerprint": "cbff087ee441db16de4ad3bace3e78054e3a45802f7408b92617442b7c995817", "interrupt": null, "id": "12a07201a59bc13e8532", "until": "2126-12-01T07:21:59.313849+00:00", "renewed": null}',NULL,'[]','{}','{}','[]','null',0,1,NULL,0,1,1,'2026-12-25 07:21:59.107180','2026-12-25 07:21:59.313897');
INSERT INTO "run" VALUES('dbef355aca152b35f978','23b90a16ca436b73bd68','cy','engrave','63b1933acf75','5427051d8bb6','{"metal": {"value": "silver", "source": "customer", "words": "silver", "event_offset": 5}, "words": {"value": "Cyclamen House", "source": "customer", "words": "Cyclamen House", "event_offset": 10}}','{"verified": true, "claims": {"sub": "cy", "verified": true}, "variables": {}, "history": ["I want an engraving", "silver"]}','waiting_for_staff',NULL,'{}',NULL,NULL,NULL,NULL,'["agree", "reserve"]','{"who": "staff", "site": "proofread@3[''proofread'']||pause#1", "text": "Is Cyclamen House fit to engrave?", "values": [], "fingerprint": "067aaf0ab62c4b892d937deefff509adf8610cbbf068316c59b4f79143fadb3d", "interrupt": null, "id": "071cb58f21bfaf894f74", "until": "2126-12-01T07:22:00.392847+00:00", "renewed": null}',NULL,'[{"who": "customer", "site": "agree@1[''agree'']||pause#1", "fingerprint": "ded29abe3b5483f7eaae5fa64adddc905782636744d1cb25b015bb2d3b8b34e5", "interrupt": null, "passed": true, "spent": true}]','{"08d7ae025cb3e088e02fb4195bf67c12": {"node": "reserve", "site": "reserve@2[''reserve'']", "call": "POST http://workshop.invalid/jobs", "state": "done", "in_doubt": false}}','{"08d7ae025cb3e088e02fb4195bf67c12": {"status": 200, "headers": [["content-type", "application/json"], ["content-length", "1"]], "body": "MQ=="}}','[]','null',1,2,NULL,0,2,2,'2026-12-25 07:21:59.801378','2026-12-25 07:22:00.392891');
CREATE TABLE run_entry (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	data JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(run_id) REFERENCES run (id) ON DELETE CASCADE
);
INSERT INTO "run_entry" VALUES(1,'d993234bc8d730b8ae13','started','{"graph_version": "63b1933acf75", "consent_waived": false}','2026-12-25 07:21:59.117012');
INSERT INTO "run_entry" VALUES(2,'d993234bc8d730b8ae13','node_started','{"node": "agree"}','2026-12-25 07:21:59.277722');
INSERT INTO "run_entry" VALUES(3,'d993234bc8d730b8ae13','node_paused','{"node": "agree", "ms": 4.0}','2026-12-25 07:21:59.291467');
INSERT INTO "run_entry" VALUES(4,'d993234bc8d730b8ae13','asked','{"id": "12a07201a59bc13e8532", "who": "customer", "text": "Engrave Bobolink Cottage in brass?", "values": [], "renewed": null}','2026-12-25 07:21:59.314035');
INSERT INTO "run_entry" VALUES(5,'dbef355aca152b35f978','started','{"graph_version": "63b1933acf75", "consent_waived": false}','2026-12-25 07:21:59.807165');
INSERT INTO "run_entry" VALUES(6,'dbef355aca152b35f978','node_started','{"node": "agree"}','2026-12-25 07:21:59.923002');
INSERT INTO "run_entry" VALUES(7,'dbef355aca152b35f978','node_paused','{"node": "agree", "ms": 4.3}','2026-12-25 07:21:59.947364');
INSERT INTO "run_entry" VALUES(8,'dbef355aca152b35f978','asked','{"id": "c8e971f3e5c708b58058", "who": "customer", "text": "Engrave Cyclamen House in silver?", "values": [], "renewed": null}','2026-12-25 07:21:59.964686');
INSERT INTO "run_entry" VALUES(9,'dbef355aca152b35f978','confirmed','{"by": "cy", "verified": true, "words": "yes", "event_offset": 16, "id": "c8e971f3e5c708b58058", "text": "Engrave Cyclamen House in silver?", "values": []}','2026-12-25 07:22:00.129066');
INSERT INTO "run_entry" VALUES(10,'dbef355aca152b35f978','node_started','{"node": "agree"}','2026-12-25 07:22:00.234255');
INSERT INTO "run_entry" VALUES(11,'dbef355aca152b35f978','node_ended','{"node": "agree", "ms": 1.3}','2026-12-25 07:22:00.252946');
INSERT INTO "run_entry" VALUES(12,'dbef355aca152b35f978','node_started','{"node": "reserve"}','2026-12-25 07:22:00.279863');
INSERT INTO "run_entry" VALUES(13,'dbef355aca152b35f978','write_sent','{"node": "reserve", "call": "POST http://workshop.invalid/jobs", "key": "08d7ae025cb3e088e02fb4195bf67c12"}','2026-12-25 07:22:00.291818');
INSERT INTO "run_entry" VALUES(14,'dbef355aca152b35f978','write_answered','{"call": "POST http://workshop.invalid/jobs", "key": "08d7ae025cb3e088e02fb4195bf67c12", "status": 200}','2026-12-25 07:22:00.327900');
INSERT INTO "run_entry" VALUES(15,'dbef355aca152b35f978','node_ended','{"node": "reserve", "ms": 49.1}','2026-12-25 07:22:00.336551');
INSERT INTO "run_entry" VALUES(16,'dbef355aca152b35f978','node_started','{"node": "proofread"}','2026-12-25 07:22:00.371885');
INSERT INTO "run_entry" VALUES(17,'dbef355aca152b35f978','node_paused','{"node": "proofread", "ms": 8.3}','2026-12-25 07:22:00.383589');
INSERT INTO "run_entry" VALUES(18,'dbef355aca152b35f978','asked','{"id": "071cb58f21bfaf894f74", "who": "staff", "text": "Is Cyclamen House fit to engrave?", "values": [], "renewed": null}','2026-12-25 07:22:00.392986');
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
INSERT INTO "source_text" VALUES('612a15304c8b9f944dc9eb4b917654c56af43e4efbe942e2e31f02a202b08278','name: Quill
description: The assistant of a small engraving workshop.
');
INSERT INTO "source_text" VALUES('634c5cf80da8c61be965bb03c99456ebce4041393fa7182555b0f8cba85416ed','title: Order an engraving
when: The customer wants something engraved
examples:
  - I want an engraving
  - can you engrave a plaque for me
  - order an engraved sign
steps:
  - step: metal
    ask: Ask which metal
    reply: Brass or silver?
    collect: metal

  - step: words
    ask: Ask for the words
    reply: What should it say?
    collect: words

  - step: order
    run: engrave

  - step: done
    finish: Thank them
    reply: Thank you for your order.
');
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
INSERT INTO "trace" VALUES('86de36904c5380d35ca3','367dc714d848a35e6ac6',1,0,NULL,'{"verified": true, "variables": {}, "messages": [{"offset": 0, "text": "I want an engraving", "confirmation_id": null, "saw": null, "pin": null, "matched": [{"id": "engraving", "score": 0.997, "text": "I want an engraving"}], "ranking": [{"id": "engraving", "score": 0.997, "text": "I want an engraving"}], "close_call": [], "unmatched": [], "refused": [], "acts": [], "values": {}, "consent": false}], "applied": ["engraving"], "dropped": [], "opened": ["engraving"], "steps": [{"journey": "engraving", "step": "metal"}], "ended": [], "calls": [], "choices": {}, "model_calls": [], "missed": [], "handover": null, "asked": "metal", "reply": "Brass or silver?", "error": null, "milliseconds": {"understanding": 38.09, "gathering": 0.14, "turn": 137.66}}','2026-12-25 07:21:58.696204');
INSERT INTO "trace" VALUES('4011477c19d0b38cb596','367dc714d848a35e6ac6',1,0,NULL,'{"verified": true, "variables": {}, "messages": [{"offset": 5, "text": "silver", "confirmation_id": null, "saw": "4428ea451dea1b5f94a3", "pin": null, "matched": [], "ranking": [{"id": "engraving", "score": 0.149, "text": "silver"}], "close_call": [], "unmatched": ["silver"], "refused": [], "acts": [], "values": {"metal": "silver"}, "consent": false}], "applied": ["engraving"], "dropped": [], "opened": [], "steps": [{"journey": "engraving", "step": "metal"}, {"journey": "engraving", "step": "words"}], "ended": [], "calls": [], "choices": {}, "model_calls": [], "missed": [], "handover": null, "asked": "words", "reply": "What should it say?", "error": null, "milliseconds": {"understanding": 18.22, "gathering": 0.09, "turn": 29.04}}','2026-12-25 07:21:58.824765');
INSERT INTO "trace" VALUES('f8474cabc8461d06b59b','0d6ef5d29ddc2295de4b',1,0,NULL,'{"verified": true, "variables": {}, "messages": [{"offset": 0, "text": "I want an engraving", "confirmation_id": null, "saw": null, "pin": null, "matched": [{"id": "engraving", "score": 0.997, "text": "I want an engraving"}], "ranking": [{"id": "engraving", "score": 0.997, "text": "I want an engraving"}], "close_call": [], "unmatched": [], "refused": [], "acts": [], "values": {}, "consent": false}], "applied": ["engraving"], "dropped": [], "opened": ["engraving"], "steps": [{"journey": "engraving", "step": "metal"}], "ended": [], "calls": [], "choices": {}, "model_calls": [], "missed": [], "handover": null, "asked": "metal", "reply": "Brass or silver?", "error": null, "milliseconds": {"understanding": 8.4, "gathering": 0.14, "turn": 16.17}}','2026-12-25 07:21:58.916545');
INSERT INTO "trace" VALUES('71f70562168a4fd0f8cd','0d6ef5d29ddc2295de4b',1,0,NULL,'{"verified": true, "variables": {}, "messages": [{"offset": 5, "text": "brass", "confirmation_id": null, "saw": "4cd2cc78fe35f7b3b693", "pin": null, "matched": [], "ranking": [{"id": "engraving", "score": 0.151, "text": "brass"}], "close_call": [], "unmatched": ["brass"], "refused": [], "acts": [], "values": {"metal": "brass"}, "consent": false}], "applied": ["engraving"], "dropped": [], "opened": [], "steps": [{"journey": "engraving", "step": "metal"}, {"journey": "engraving", "step": "words"}], "ended": [], "calls": [], "choices": {}, "model_calls": [], "missed": [], "handover": null, "asked": "words", "reply": "What should it say?", "error": null, "milliseconds": {"understanding": 11.1, "gathering": 0.09, "turn": 14.42}}','2026-12-25 07:21:58.984792');
INSERT INTO "trace" VALUES('14fe0fe3c1a3ab95b6f5','0d6ef5d29ddc2295de4b',1,0,NULL,'{"verified": true, "variables": {}, "messages": [{"offset": 10, "text": "Bobolink Cottage", "confirmation_id": null, "saw": "ff331fb70bb9f26ebf3b", "pin": null, "matched": [], "ranking": [{"id": "engraving", "score": 0.061, "text": "Bobolink Cottage"}], "close_call": [], "unmatched": ["Bobolink Cottage"], "refused": [], "acts": [], "values": {"words": "Bobolink Cottage"}, "consent": false}], "applied": ["engraving"], "dropped": [], "opened": [], "steps": [{"journey": "engraving", "step": "words"}, {"journey": "engraving", "step": "order"}], "ended": [], "calls": [{"action": "start", "workflow": "engrave", "arguments": {"metal": "brass", "words": "Bobolink Cottage"}, "run": {"id": "d993234bc8d730b8ae13", "workflow": "engrave", "status": "waiting_for_customer", "outcome": null, "arguments": {"metal": {"value": "brass", "source": "customer", "words": "brass", "event_offset": 5}, "words": {"value": "Bobolink Cottage", "source": "customer", "words": "Bobolink Cottage", "event_offset": 10}}, "result": {}, "message": null, "confirmation": {"id": "12a07201a59bc13e8532", "text": "Engrave Bobolink Cottage in brass?", "values": [], "expires_at": "2126-12-01T07:21:59.313849Z", "renewed": null}, "progress": null, "reference": null, "path": [], "version": 1, "wrote": false, "attempts": []}, "milliseconds": 257.92}], "choices": {}, "model_calls": [], "missed": [], "handover": null, "asked": "confirmation", "reply": "Engrave Bobolink Cottage in brass?", "error": null, "milliseconds": {"understanding": 19.08, "engrave": 257.95, "gathering": 17.11, "turn": 307.38}}','2026-12-25 07:21:59.380619');
INSERT INTO "trace" VALUES('06336eba912040a92728','23b90a16ca436b73bd68',1,0,NULL,'{"verified": true, "variables": {}, "messages": [{"offset": 0, "text": "I want an engraving", "confirmation_id": null, "saw": null, "pin": null, "matched": [{"id": "engraving", "score": 0.997, "text": "I want an engraving"}], "ranking": [{"id": "engraving", "score": 0.997, "text": "I want an engraving"}], "close_call": [], "unmatched": [], "refused": [], "acts": [], "values": {}, "consent": false}], "applied": ["engraving"], "dropped": [], "opened": ["engraving"], "steps": [{"journey": "engraving", "step": "metal"}], "ended": [], "calls": [], "choices": {}, "model_calls": [], "missed": [], "handover": null, "asked": "metal", "reply": "Brass or silver?", "error": null, "milliseconds": {"understanding": 7.4, "gathering": 0.09, "turn": 18.34}}','2026-12-25 07:21:59.514362');
INSERT INTO "trace" VALUES('6c20991aa13f3ecbc0db','23b90a16ca436b73bd68',1,0,NULL,'{"verified": true, "variables": {}, "messages": [{"offset": 5, "text": "silver", "confirmation_id": null, "saw": "be68c5d06319177d538d", "pin": null, "matched": [], "ranking": [{"id": "engraving", "score": 0.149, "text": "silver"}], "close_call": [], "unmatched": ["silver"], "refused": [], "acts": [], "values": {"metal": "silver"}, "consent": false}], "applied": ["engraving"], "dropped": [], "opened": [], "steps": [{"journey": "engraving", "step": "metal"}, {"journey": "engraving", "step": "words"}], "ended": [], "calls": [], "choices": {}, "model_calls": [], "missed": [], "handover": null, "asked": "words", "reply": "What should it say?", "error": null, "milliseconds": {"understanding": 27.11, "gathering": 0.08, "turn": 36.19}}','2026-12-25 07:21:59.651150');
INSERT INTO "trace" VALUES('2c08d5b076d52313f7d1','23b90a16ca436b73bd68',1,0,NULL,'{"verified": true, "variables": {}, "messages": [{"offset": 10, "text": "Cyclamen House", "confirmation_id": null, "saw": "606d49d219d334e6bbf1", "pin": null, "matched": [], "ranking": [{"id": "engraving", "score": 0.154, "text": "Cyclamen House"}], "close_call": [], "unmatched": ["Cyclamen House"], "refused": [], "acts": [], "values": {"words": "Cyclamen House"}, "consent": false}], "applied": ["engraving"], "dropped": [], "opened": [], "steps": [{"journey": "engraving", "step": "words"}, {"journey": "engraving", "step": "order"}], "ended": [], "calls": [{"action": "start", "workflow": "engrave", "arguments": {"metal": "silver", "words": "Cyclamen House"}, "run": {"id": "dbef355aca152b35f978", "workflow": "engrave", "status": "waiting_for_customer", "outcome": null, "arguments": {"metal": {"value": "silver", "source": "customer", "words": "silver", "event_offset": 5}, "words": {"value": "Cyclamen House", "source": "customer", "words": "Cyclamen House", "event_offset": 10}}, "result": {}, "message": null, "confirmation": {"id": "c8e971f3e5c708b58058", "text": "Engrave Cyclamen House in silver?", "values": [], "expires_at": "2126-12-01T07:21:59.964454Z", "renewed": null}, "progress": null, "reference": null, "path": [], "version": 1, "wrote": false, "attempts": []}, "milliseconds": 245.78}], "choices": {}, "model_calls": [], "missed": [], "handover": null, "asked": "confirmation", "reply": "Engrave Cyclamen House in silver?", "error": null, "milliseconds": {"understanding": 33.67, "engrave": 245.83, "gathering": 6.35, "turn": 290.76}}','2026-12-25 07:22:00.023363');
INSERT INTO "trace" VALUES('a1166956aed9e373951f','23b90a16ca436b73bd68',1,0,NULL,'{"verified": true, "variables": {}, "messages": [{"offset": 16, "text": "yes", "confirmation_id": null, "saw": "c8e971f3e5c708b58058", "pin": null, "matched": [], "ranking": [{"id": "engraving", "score": 0.073, "text": "yes"}], "close_call": [], "unmatched": ["yes"], "refused": [], "acts": ["yes"], "values": {}, "consent": true}], "applied": ["engraving"], "dropped": [], "opened": [], "steps": [{"journey": "engraving", "step": "order"}], "ended": [], "calls": [{"action": "answer", "workflow": "engrave", "arguments": {"metal": "silver", "words": "Cyclamen House"}, "run": {"id": "dbef355aca152b35f978", "workflow": "engrave", "status": "waiting_for_staff", "outcome": null, "arguments": {"metal": {"value": "silver", "source": "customer", "words": "silver", "event_offset": 5}, "words": {"value": "Cyclamen House", "source": "customer", "words": "Cyclamen House", "event_offset": 10}}, "result": {}, "message": null, "confirmation": null, "progress": null, "reference": null, "path": ["agree", "reserve"], "version": 2, "wrote": true, "attempts": []}, "milliseconds": 297.98}], "choices": {}, "model_calls": [], "missed": [], "handover": null, "asked": null, "reply": "A member of our team needs to look at \u201cOrder an engraving\u201d. I''ll tell you here as soon as they have.", "error": null, "milliseconds": {"understanding": 16.09, "engrave": 298.02, "gathering": 7.5, "turn": 330.61}}','2026-12-25 07:22:00.433664');
CREATE INDEX ix_conversation_customer_id ON conversation (customer_id);
CREATE INDEX ix_conversation_due_since ON conversation (due_since);
CREATE INDEX ix_conversation_handover_at ON conversation (handover_at);
CREATE INDEX ix_conversation_updated_at ON conversation (updated_at);
CREATE INDEX ix_trace_conversation_id ON trace (conversation_id);
CREATE INDEX ix_trace_created_at ON trace (created_at);
CREATE INDEX ix_allowance_resets_at ON allowance (resets_at);
CREATE INDEX ix_release_file_digest ON release_file (digest);
CREATE INDEX ix_file_snapshot_fingerprint ON file_snapshot (fingerprint);
CREATE INDEX ix_run_workflow ON run (workflow);
CREATE INDEX ix_run_status ON run (status);
CREATE INDEX ix_run_created_at ON run (created_at);
CREATE INDEX ix_run_conversation_id ON run (conversation_id);
CREATE INDEX ix_run_wake_at ON run (wake_at);
CREATE INDEX ix_run_entry_run_id ON run_entry (run_id);
CREATE INDEX ix_sign_in_staff_id ON sign_in (staff_id);
CREATE INDEX ix_preview_turn_conversation_id ON preview_turn (conversation_id);
CREATE INDEX ix_conversation_digest_as_of ON conversation_digest (as_of);
CREATE INDEX ix_conversation_digest_started_at ON conversation_digest (started_at);
CREATE INDEX ix_conversation_digest_hour ON conversation_digest (hour);
CREATE INDEX ix_request_digest_topic ON request_digest (topic);
CREATE INDEX ix_request_digest_hour ON request_digest (hour);
CREATE INDEX ix_trace_missed ON trace (created_at) WHERE missed;
CREATE INDEX ix_trace_rated ON trace (created_at, rating, id, conversation_id) WHERE rating IS NOT NULL;
COMMIT;
