-- A database of format 1, holding samples.EVERYTHING. Never change this file.
CREATE TABLE hyperlinker_addresses (
  id INTEGER NOT NULL,
  digest VARCHAR(32) NOT NULL,
  url TEXT NOT NULL,
  PRIMARY KEY (id),
  UNIQUE (digest)
);
INSERT INTO "hyperlinker_addresses" VALUES(1,'a325ae2f9e8b046e70a687194e9ecb68','/kurzy/ds/index.html#obsah');
INSERT INTO "hyperlinker_addresses" VALUES(2,'4bc3234c5d331027d7d1973d45151352','/lidé/index.html');
INSERT INTO "hyperlinker_addresses" VALUES(3,'f6b4114ed76f89cb5f54cd647629570f','https://rfc.example.org/');
INSERT INTO "hyperlinker_addresses" VALUES(4,'5c8be0153972a334619651632a25ab1c','https://example.org/novak');
INSERT INTO "hyperlinker_addresses" VALUES(5,'f20a204b53863db385de7ab68d48245e','mailto:b@example.org');
CREATE TABLE hyperlinker_checks (
  digest VARCHAR(32) NOT NULL,
  url TEXT NOT NULL,
  health VARCHAR(32) NOT NULL,
  detail TEXT NOT NULL,
  checked_at INTEGER NOT NULL,
  moved_to TEXT NOT NULL,
  PRIMARY KEY (digest)
);
INSERT INTO "hyperlinker_checks" VALUES('224376f3102831b4de6352bf48d480cb','https://example.org/alive','alive','200',1700000000,'');
INSERT INTO "hyperlinker_checks" VALUES('457b4c7170c40a8952cfc240972234c4','https://example.org/dead','dead','404',1700000001,'');
INSERT INTO "hyperlinker_checks" VALUES('ef5c821ff49a5c0142373089872a991f','https://example.org/old','moved','301',5000000000,'https://example.org/new');
INSERT INTO "hyperlinker_checks" VALUES('323174f6d83cab14b73b89181d95bf1c','https://example.org/slow','unknown','timeout',1700000002,'');
CREATE TABLE hyperlinker_schema (
  version INTEGER NOT NULL,
  PRIMARY KEY (version)
);
INSERT INTO "hyperlinker_schema" VALUES(1);
CREATE TABLE hyperlinker_sources (
  id INTEGER NOT NULL,
  digest VARCHAR(32) NOT NULL,
  name TEXT NOT NULL,
  site_url TEXT NOT NULL,
  directory_urls BOOLEAN NOT NULL,
  complete BOOLEAN NOT NULL,
  PRIMARY KEY (id),
  UNIQUE (digest)
);
INSERT INTO "hyperlinker_sources" VALUES(1,'2ad29f65743a0524d916bfb3e24f5034','department','https://example.org/dept/',0,1);
INSERT INTO "hyperlinker_sources" VALUES(2,'cea331bf933df0b18346eec3eeec2d90','people.csv','',1,0);
CREATE TABLE hyperlinker_texts (
  id INTEGER NOT NULL,
  digest VARCHAR(32) NOT NULL,
  text TEXT NOT NULL,
  kind VARCHAR(32) NOT NULL,
  PRIMARY KEY (id),
  UNIQUE (digest)
);
INSERT INTO "hyperlinker_texts" VALUES(1,'ae655028d29785ef7da498e0128f533a','Dynamické systémy','title');
INSERT INTO "hyperlinker_texts" VALUES(2,'f4aa1689a8281cd8a4da84d94ceea82f','Honza','title');
INSERT INTO "hyperlinker_texts" VALUES(3,'5a8fff7d7d5a08e3b331623566362066','Lidé','title');
INSERT INTO "hyperlinker_texts" VALUES(4,'ebb25f923d3beaf23df9cacf44c5a517','RFC','acronym');
INSERT INTO "hyperlinker_texts" VALUES(5,'5a92bf02632950ad78ec0af73c721e28','ing. Jan Novák, Ph.D.','person');
INSERT INTO "hyperlinker_texts" VALUES(6,'bb8c12099d46eadffe59196cb6afc5c8','Борис Петрић','person');
CREATE TABLE hyperlinker_watches (
  id INTEGER NOT NULL,
  digest VARCHAR(32) NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (id),
  UNIQUE (digest)
);
INSERT INTO "hyperlinker_watches" VALUES(1,'19fba0e995b9794fc2c26217bf3b725c','news');
CREATE TABLE hyperlinker_words (
  id INTEGER NOT NULL,
  digest VARCHAR(32) NOT NULL,
  word TEXT NOT NULL,
  PRIMARY KEY (id),
  UNIQUE (digest)
);
INSERT INTO "hyperlinker_words" VALUES(1,'d4308056902c1f7b1c6aa78408588e96','Dynamické');
INSERT INTO "hyperlinker_words" VALUES(2,'cdd683de86d80bb6978deafa23f43154','systémy');
INSERT INTO "hyperlinker_words" VALUES(3,'f4aa1689a8281cd8a4da84d94ceea82f','Honza');
INSERT INTO "hyperlinker_words" VALUES(4,'5a8fff7d7d5a08e3b331623566362066','Lidé');
INSERT INTO "hyperlinker_words" VALUES(5,'ebb25f923d3beaf23df9cacf44c5a517','RFC');
INSERT INTO "hyperlinker_words" VALUES(6,'6a19f097035d31fa0fa7826332589069','ing.');
INSERT INTO "hyperlinker_words" VALUES(7,'5c5db120cb11bee138ff3143edcbedae','Jan');
INSERT INTO "hyperlinker_words" VALUES(8,'94ef1ebd488d67581716489726aced8e','Novák');
INSERT INTO "hyperlinker_words" VALUES(9,'c6a7b417e661437552966963bfce2ef2','Ph.D.');
INSERT INTO "hyperlinker_words" VALUES(10,'4155c6be62d1583f4cb66d89a18283be','Борис');
INSERT INTO "hyperlinker_words" VALUES(11,'6edbb0ecaf1bde30a706131a91434fce','Петрић');
CREATE TABLE hyperlinker_moves (
  source_id INTEGER NOT NULL,
  digest VARCHAR(32) NOT NULL,
  old_url TEXT NOT NULL,
  new_url TEXT NOT NULL,
  reason TEXT NOT NULL,
  PRIMARY KEY (source_id, digest),
  FOREIGN KEY(source_id) REFERENCES hyperlinker_sources (id)
);
INSERT INTO "hyperlinker_moves" VALUES(1,'969dba00f53bfe1febb6ccadfc290ef3','/staff/index.html','/lidé/index.html','kept its title');
CREATE TABLE hyperlinker_pages (
  id INTEGER NOT NULL,
  source_id INTEGER NOT NULL,
  digest VARCHAR(32) NOT NULL,
  path TEXT NOT NULL,
  title TEXT NOT NULL,
  language TEXT NOT NULL,
  source_file TEXT NOT NULL,
  linkable BOOLEAN NOT NULL,
  PRIMARY KEY (id),
  UNIQUE (source_id, digest),
  FOREIGN KEY(source_id) REFERENCES hyperlinker_sources (id)
);
INSERT INTO "hyperlinker_pages" VALUES(1,1,'23785d5ed727db1ad4dd6f5f308fe800','draft.html','','','',0);
INSERT INTO "hyperlinker_pages" VALUES(2,1,'eaec8e2363b1aec6176d12fc2b83cc06','lidé/index.html','Lidé','cs','lidé.md',1);
INSERT INTO "hyperlinker_pages" VALUES(3,2,'e3b0c44298fc1c149afbf4c8996fb924','','','','',1);
CREATE TABLE hyperlinker_parts (
  text_id INTEGER NOT NULL,
  place INTEGER NOT NULL,
  word_id INTEGER NOT NULL,
  role VARCHAR(32) NOT NULL,
  PRIMARY KEY (text_id, place),
  FOREIGN KEY(text_id) REFERENCES hyperlinker_texts (id),
  FOREIGN KEY(word_id) REFERENCES hyperlinker_words (id)
);
INSERT INTO "hyperlinker_parts" VALUES(1,0,1,'word');
INSERT INTO "hyperlinker_parts" VALUES(1,1,2,'word');
INSERT INTO "hyperlinker_parts" VALUES(2,0,3,'word');
INSERT INTO "hyperlinker_parts" VALUES(3,0,4,'word');
INSERT INTO "hyperlinker_parts" VALUES(4,0,5,'word');
INSERT INTO "hyperlinker_parts" VALUES(5,0,6,'title-before');
INSERT INTO "hyperlinker_parts" VALUES(5,1,7,'given');
INSERT INTO "hyperlinker_parts" VALUES(5,2,8,'surname');
INSERT INTO "hyperlinker_parts" VALUES(5,3,9,'title-after');
INSERT INTO "hyperlinker_parts" VALUES(6,0,10,'given');
INSERT INTO "hyperlinker_parts" VALUES(6,1,11,'surname');
CREATE INDEX ix_hyperlinker_parts_word_id ON hyperlinker_parts (word_id);
CREATE TABLE hyperlinker_watch_outbox (
  watch_id INTEGER NOT NULL,
  digest VARCHAR(32) NOT NULL,
  place INTEGER NOT NULL,
  fingerprint TEXT NOT NULL,
  url TEXT NOT NULL,
  left_context TEXT NOT NULL,
  text TEXT NOT NULL,
  right_context TEXT NOT NULL,
  PRIMARY KEY (watch_id, digest),
  FOREIGN KEY(watch_id) REFERENCES hyperlinker_watches (id)
);
INSERT INTO "hyperlinker_watch_outbox" VALUES(1,'80cfa3e7f28dde4df64436b652230aff',1,'waiting','https://news.example.org/a','Today ','B. Petrić',' spoke.');
CREATE TABLE hyperlinker_watch_pages (
  watch_id INTEGER NOT NULL,
  digest VARCHAR(32) NOT NULL,
  url TEXT NOT NULL,
  etag TEXT NOT NULL,
  last_modified TEXT NOT NULL,
  links TEXT NOT NULL,
  search TEXT NOT NULL,
  PRIMARY KEY (watch_id, digest),
  FOREIGN KEY(watch_id) REFERENCES hyperlinker_watches (id)
);
INSERT INTO "hyperlinker_watch_pages" VALUES(1,'5a3053108daf154c631eec0852fb0f71','https://news.example.org/','"v1"','Tue, 14 Nov 2023 22:13:20 GMT','["https://news.example.org/b", "https://news.example.org/a"]','Boris Petrić');
CREATE TABLE hyperlinker_watch_reports (
  watch_id INTEGER NOT NULL,
  digest VARCHAR(32) NOT NULL,
  fingerprint TEXT NOT NULL,
  PRIMARY KEY (watch_id, digest),
  FOREIGN KEY(watch_id) REFERENCES hyperlinker_watches (id)
);
INSERT INTO "hyperlinker_watch_reports" VALUES(1,'a7937b64b8caa58f03721bb6bacf5c78','first');
INSERT INTO "hyperlinker_watch_reports" VALUES(1,'16367aacb67a4a017c8da8ab95682ccb','second');
CREATE TABLE hyperlinker_watch_runs (
  watch_id INTEGER NOT NULL,
  ran_at INTEGER NOT NULL,
  pages INTEGER NOT NULL,
  matches INTEGER NOT NULL,
  errors TEXT NOT NULL,
  PRIMARY KEY (watch_id),
  FOREIGN KEY(watch_id) REFERENCES hyperlinker_watches (id)
);
INSERT INTO "hyperlinker_watch_runs" VALUES(1,1700000003,12,2,'one page timed out');
CREATE TABLE hyperlinker_links (
  page_id INTEGER NOT NULL,
  text_id INTEGER NOT NULL,
  address_id INTEGER NOT NULL,
  origin VARCHAR(32) NOT NULL,
  kind VARCHAR(32) NOT NULL,
  PRIMARY KEY (page_id, text_id, address_id, origin, kind),
  FOREIGN KEY(page_id) REFERENCES hyperlinker_pages (id),
  FOREIGN KEY(text_id) REFERENCES hyperlinker_texts (id),
  FOREIGN KEY(address_id) REFERENCES hyperlinker_addresses (id)
);
INSERT INTO "hyperlinker_links" VALUES(2,1,1,'glossary','');
INSERT INTO "hyperlinker_links" VALUES(2,2,2,'alias','person');
INSERT INTO "hyperlinker_links" VALUES(2,3,2,'title','');
INSERT INTO "hyperlinker_links" VALUES(2,4,3,'weak-link','');
INSERT INTO "hyperlinker_links" VALUES(2,5,4,'link','');
INSERT INTO "hyperlinker_links" VALUES(3,6,5,'import','');
CREATE INDEX ix_hyperlinker_links_text_id ON hyperlinker_links (text_id);
CREATE INDEX ix_hyperlinker_links_address_id ON hyperlinker_links (address_id);
