-- A database of format 1, holding samples.EVERYTHING. Never change this file.
CREATE TABLE `hyperlinker_addresses` (
  `id` bigint(20) NOT NULL,
  `digest` varchar(32) NOT NULL,
  `url` longtext NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `digest` (`digest`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `hyperlinker_addresses` VALUES
(1,'a325ae2f9e8b046e70a687194e9ecb68','/kurzy/ds/index.html#obsah'),
(2,'4bc3234c5d331027d7d1973d45151352','/lidé/index.html'),
(3,'f6b4114ed76f89cb5f54cd647629570f','https://rfc.example.org/'),
(4,'5c8be0153972a334619651632a25ab1c','https://example.org/novak'),
(5,'f20a204b53863db385de7ab68d48245e','mailto:b@example.org');
CREATE TABLE `hyperlinker_checks` (
  `digest` varchar(32) NOT NULL,
  `url` longtext NOT NULL,
  `health` varchar(32) NOT NULL,
  `detail` longtext NOT NULL,
  `checked_at` bigint(20) NOT NULL,
  `moved_to` longtext NOT NULL,
  PRIMARY KEY (`digest`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `hyperlinker_checks` VALUES
('224376f3102831b4de6352bf48d480cb','https://example.org/alive','alive','200',1700000000,''),
('323174f6d83cab14b73b89181d95bf1c','https://example.org/slow','unknown','timeout',1700000002,''),
('457b4c7170c40a8952cfc240972234c4','https://example.org/dead','dead','404',1700000001,''),
('ef5c821ff49a5c0142373089872a991f','https://example.org/old','moved','301',5000000000,'https://example.org/new');
CREATE TABLE `hyperlinker_schema` (
  `version` bigint(20) NOT NULL,
  PRIMARY KEY (`version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `hyperlinker_schema` VALUES
(1);
CREATE TABLE `hyperlinker_sources` (
  `id` bigint(20) NOT NULL,
  `digest` varchar(32) NOT NULL,
  `name` longtext NOT NULL,
  `site_url` longtext NOT NULL,
  `directory_urls` tinyint(1) NOT NULL,
  `complete` tinyint(1) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `digest` (`digest`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `hyperlinker_sources` VALUES
(1,'2ad29f65743a0524d916bfb3e24f5034','department','https://example.org/dept/',0,1),
(2,'cea331bf933df0b18346eec3eeec2d90','people.csv','',1,0);
CREATE TABLE `hyperlinker_texts` (
  `id` bigint(20) NOT NULL,
  `digest` varchar(32) NOT NULL,
  `text` longtext NOT NULL,
  `kind` varchar(32) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `digest` (`digest`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `hyperlinker_texts` VALUES
(1,'ae655028d29785ef7da498e0128f533a','Dynamické systémy','title'),
(2,'f4aa1689a8281cd8a4da84d94ceea82f','Honza','title'),
(3,'5a8fff7d7d5a08e3b331623566362066','Lidé','title'),
(4,'ebb25f923d3beaf23df9cacf44c5a517','RFC','acronym'),
(5,'5a92bf02632950ad78ec0af73c721e28','ing. Jan Novák, Ph.D.','person'),
(6,'bb8c12099d46eadffe59196cb6afc5c8','Борис Петрић','person');
CREATE TABLE `hyperlinker_watches` (
  `id` bigint(20) NOT NULL,
  `digest` varchar(32) NOT NULL,
  `name` longtext NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `digest` (`digest`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `hyperlinker_watches` VALUES
(1,'19fba0e995b9794fc2c26217bf3b725c','news');
CREATE TABLE `hyperlinker_words` (
  `id` bigint(20) NOT NULL,
  `digest` varchar(32) NOT NULL,
  `word` longtext NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `digest` (`digest`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `hyperlinker_words` VALUES
(1,'d4308056902c1f7b1c6aa78408588e96','Dynamické'),
(2,'cdd683de86d80bb6978deafa23f43154','systémy'),
(3,'f4aa1689a8281cd8a4da84d94ceea82f','Honza'),
(4,'5a8fff7d7d5a08e3b331623566362066','Lidé'),
(5,'ebb25f923d3beaf23df9cacf44c5a517','RFC'),
(6,'6a19f097035d31fa0fa7826332589069','ing.'),
(7,'5c5db120cb11bee138ff3143edcbedae','Jan'),
(8,'94ef1ebd488d67581716489726aced8e','Novák'),
(9,'c6a7b417e661437552966963bfce2ef2','Ph.D.'),
(10,'4155c6be62d1583f4cb66d89a18283be','Борис'),
(11,'6edbb0ecaf1bde30a706131a91434fce','Петрић');
CREATE TABLE `hyperlinker_moves` (
  `source_id` bigint(20) NOT NULL,
  `digest` varchar(32) NOT NULL,
  `old_url` longtext NOT NULL,
  `new_url` longtext NOT NULL,
  `reason` longtext NOT NULL,
  PRIMARY KEY (`source_id`,`digest`),
  CONSTRAINT `hyperlinker_moves_ibfk_1` FOREIGN KEY (`source_id`) REFERENCES `hyperlinker_sources` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `hyperlinker_moves` VALUES
(1,'969dba00f53bfe1febb6ccadfc290ef3','/staff/index.html','/lidé/index.html','kept its title');
CREATE TABLE `hyperlinker_pages` (
  `id` bigint(20) NOT NULL,
  `source_id` bigint(20) NOT NULL,
  `digest` varchar(32) NOT NULL,
  `path` longtext NOT NULL,
  `title` longtext NOT NULL,
  `language` longtext NOT NULL,
  `source_file` longtext NOT NULL,
  `linkable` tinyint(1) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `source_id` (`source_id`,`digest`),
  CONSTRAINT `hyperlinker_pages_ibfk_1` FOREIGN KEY (`source_id`) REFERENCES `hyperlinker_sources` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `hyperlinker_pages` VALUES
(1,1,'23785d5ed727db1ad4dd6f5f308fe800','draft.html','','','',0),
(2,1,'eaec8e2363b1aec6176d12fc2b83cc06','lidé/index.html','Lidé','cs','lidé.md',1),
(3,2,'e3b0c44298fc1c149afbf4c8996fb924','','','','',1);
CREATE TABLE `hyperlinker_parts` (
  `text_id` bigint(20) NOT NULL,
  `place` bigint(20) NOT NULL,
  `word_id` bigint(20) NOT NULL,
  `role` varchar(32) NOT NULL,
  PRIMARY KEY (`text_id`,`place`),
  KEY `ix_hyperlinker_parts_word_id` (`word_id`),
  CONSTRAINT `hyperlinker_parts_ibfk_1` FOREIGN KEY (`text_id`) REFERENCES `hyperlinker_texts` (`id`),
  CONSTRAINT `hyperlinker_parts_ibfk_2` FOREIGN KEY (`word_id`) REFERENCES `hyperlinker_words` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `hyperlinker_parts` VALUES
(1,0,1,'word'),
(1,1,2,'word'),
(2,0,3,'word'),
(3,0,4,'word'),
(4,0,5,'word'),
(5,0,6,'title-before'),
(5,1,7,'given'),
(5,2,8,'surname'),
(5,3,9,'title-after'),
(6,0,10,'given'),
(6,1,11,'surname');
CREATE TABLE `hyperlinker_watch_outbox` (
  `watch_id` bigint(20) NOT NULL,
  `digest` varchar(32) NOT NULL,
  `place` bigint(20) NOT NULL,
  `fingerprint` longtext NOT NULL,
  `url` longtext NOT NULL,
  `left_context` longtext NOT NULL,
  `text` longtext NOT NULL,
  `right_context` longtext NOT NULL,
  PRIMARY KEY (`watch_id`,`digest`),
  CONSTRAINT `hyperlinker_watch_outbox_ibfk_1` FOREIGN KEY (`watch_id`) REFERENCES `hyperlinker_watches` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `hyperlinker_watch_outbox` VALUES
(1,'80cfa3e7f28dde4df64436b652230aff',1,'waiting','https://news.example.org/a','Today ','B. Petrić',' spoke.');
CREATE TABLE `hyperlinker_watch_pages` (
  `watch_id` bigint(20) NOT NULL,
  `digest` varchar(32) NOT NULL,
  `url` longtext NOT NULL,
  `etag` longtext NOT NULL,
  `last_modified` longtext NOT NULL,
  `links` longtext NOT NULL,
  `search` longtext NOT NULL,
  PRIMARY KEY (`watch_id`,`digest`),
  CONSTRAINT `hyperlinker_watch_pages_ibfk_1` FOREIGN KEY (`watch_id`) REFERENCES `hyperlinker_watches` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `hyperlinker_watch_pages` VALUES
(1,'5a3053108daf154c631eec0852fb0f71','https://news.example.org/','\"v1\"','Tue, 14 Nov 2023 22:13:20 GMT','[\"https://news.example.org/b\", \"https://news.example.org/a\"]','Boris Petrić');
CREATE TABLE `hyperlinker_watch_reports` (
  `watch_id` bigint(20) NOT NULL,
  `digest` varchar(32) NOT NULL,
  `fingerprint` longtext NOT NULL,
  PRIMARY KEY (`watch_id`,`digest`),
  CONSTRAINT `hyperlinker_watch_reports_ibfk_1` FOREIGN KEY (`watch_id`) REFERENCES `hyperlinker_watches` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `hyperlinker_watch_reports` VALUES
(1,'16367aacb67a4a017c8da8ab95682ccb','second'),
(1,'a7937b64b8caa58f03721bb6bacf5c78','first');
CREATE TABLE `hyperlinker_watch_runs` (
  `watch_id` bigint(20) NOT NULL,
  `ran_at` bigint(20) NOT NULL,
  `pages` bigint(20) NOT NULL,
  `matches` bigint(20) NOT NULL,
  `errors` longtext NOT NULL,
  PRIMARY KEY (`watch_id`),
  CONSTRAINT `hyperlinker_watch_runs_ibfk_1` FOREIGN KEY (`watch_id`) REFERENCES `hyperlinker_watches` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `hyperlinker_watch_runs` VALUES
(1,1700000003,12,2,'one page timed out');
CREATE TABLE `hyperlinker_links` (
  `page_id` bigint(20) NOT NULL,
  `text_id` bigint(20) NOT NULL,
  `address_id` bigint(20) NOT NULL,
  `origin` varchar(32) NOT NULL,
  `kind` varchar(32) NOT NULL,
  PRIMARY KEY (`page_id`,`text_id`,`address_id`,`origin`,`kind`),
  KEY `ix_hyperlinker_links_text_id` (`text_id`),
  KEY `ix_hyperlinker_links_address_id` (`address_id`),
  CONSTRAINT `hyperlinker_links_ibfk_1` FOREIGN KEY (`page_id`) REFERENCES `hyperlinker_pages` (`id`),
  CONSTRAINT `hyperlinker_links_ibfk_2` FOREIGN KEY (`text_id`) REFERENCES `hyperlinker_texts` (`id`),
  CONSTRAINT `hyperlinker_links_ibfk_3` FOREIGN KEY (`address_id`) REFERENCES `hyperlinker_addresses` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `hyperlinker_links` VALUES
(2,1,1,'glossary',''),
(2,2,2,'alias','person'),
(2,3,2,'title',''),
(2,4,3,'weak-link',''),
(2,5,4,'link',''),
(3,6,5,'import','');
