PRAGMA user_version = 5;
PRAGMA application_id = 1196573768;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE rooms (
  serial      INTEGER PRIMARY KEY AUTOINCREMENT,
  id          TEXT NOT NULL UNIQUE,
  game        TEXT NOT NULL,
  options     TEXT NOT NULL,
  invite_hash BLOB,
  listed      INTEGER NOT NULL,
  chat        TEXT NOT NULL,
  created_ms  INTEGER NOT NULL,
  is_played   INTEGER NOT NULL,
  active_ms   INTEGER NOT NULL, wins TEXT, first_id TEXT, previous_id TEXT, next_id TEXT) STRICT;
INSERT INTO rooms VALUES(1,'YYFQKJB127','tank','{"seed":1}',X'a1da82eb2b50abcd5d706fba19a1ea3d4d19c8e88b27e87ac19389b8e1bc9a2f',0,'seats',1798576441249,0,1798576441249,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(2,'6ZP8JNG5WK','driller','{"seed":7}',NULL,1,'all',1798576441249,0,1798576441249,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(3,'GWDQPFXEEV','srpg','{"mode":"battle","scenario":1}',NULL,1,'all',1798576444249,0,1798576444249,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(4,'7MM7KRDKVJ','duel','{"seed":1}',NULL,0,'all',1798576444249,0,1798576444249,'{"blue":1,"red":0}',NULL,NULL,'2628ZBGTZT');
INSERT INTO rooms VALUES(5,'2628ZBGTZT','tank','{}',NULL,0,'all',1798576448249,0,1798576448249,NULL,'7MM7KRDKVJ','7MM7KRDKVJ',NULL);
INSERT INTO rooms VALUES(6,'PWK46STRKW','srpg','{"mode":"battle","scenario":1}',NULL,0,'all',1798576448249,0,1798576448249,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(7,'1894MP9WH8','tank','{}',NULL,1,'all',1798576448249,0,1798576448249,NULL,NULL,NULL,NULL);
CREATE TABLE seats (
  room        INTEGER NOT NULL,
  seat        TEXT NOT NULL,
  key_hash    BLOB NOT NULL,
  name        TEXT NOT NULL,
  first_round INTEGER NOT NULL, is_awaited INTEGER NOT NULL DEFAULT 0, has_joined INTEGER NOT NULL DEFAULT 1, member TEXT,
  PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO seats VALUES(1,'blue',X'85bb6b124996c3152d0ade7b6724aac737c21c21e5860a5b479e7103e381f44b','<あおい> 🎲',1,0,1,'vB_ZQqrc1V');
INSERT INTO seats VALUES(2,'player',X'59eae21e329edefbc4899ace0e0538bff1c722aa98011aaf248e01d4acfeaa9a','Digger',1,0,1,'pbhl6XziWx');
INSERT INTO seats VALUES(3,'player',X'ea7afb3732e52c4a710ae34b3cd99fd349cd4cfb835637d03a0e3da792ca1b79','Winner',1,0,1,'3F9nNlq0C1');
INSERT INTO seats VALUES(4,'blue',X'b7dc8fd75081e27f9371e885548a0480b9907ec34eae93c9135507a5d09f9c23','Blue',1,0,1,'4GbcU3MKcz');
INSERT INTO seats VALUES(4,'red',X'99db3a1f2d4818e3e96d44b4d15b33b366a32348982aff10e30a34215430de8d','Red',1,0,1,'reP25PzCBa');
INSERT INTO seats VALUES(6,'player',X'bef91bde465c547bbd51d68a7aefc5394e80e07d7732f9ca4db61eac90eb8812','',1,0,1,'XjdtYS1y0M');
CREATE TABLE rounds (
  room        INTEGER NOT NULL,
  number      INTEGER NOT NULL,
  rules       INTEGER NOT NULL,
  seed        INTEGER NOT NULL,
  started_ms  INTEGER NOT NULL,
  first_seq   INTEGER NOT NULL,
  first_place INTEGER NOT NULL,
  names       TEXT NOT NULL,
  tick        INTEGER,
  seq         INTEGER,
  seq_ceiling INTEGER, status TEXT, is_over INTEGER, waits INTEGER, people INTEGER, outcome TEXT,
  PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;
INSERT INTO rounds VALUES(1,1,1,1,1798576441249,0,0,'{"blue":"<あおい> 🎲","red":"<あおい> 🎲"}',NULL,NULL,NULL,'playing',0,1,3,NULL);
INSERT INTO rounds VALUES(1,2,1,1,1798576441249,3,2,'{"blue":"<あおい> 🎲","red":"<あおい> 🎲"}',NULL,NULL,NULL,'playing',0,1,3,NULL);
INSERT INTO rounds VALUES(2,1,1,7,1798576441249,0,0,'{"player":"Digger"}',420,37,37,'paused',0,0,1,NULL);
INSERT INTO rounds VALUES(3,1,1,1317508076,1798576444249,0,0,'{"player":"Winner"}',NULL,NULL,NULL,'won',1,0,1,NULL);
INSERT INTO rounds VALUES(4,1,1,1,1798576444249,0,0,'{"blue":"Blue","red":"Red"}',NULL,NULL,NULL,'over',1,0,3,'{"ranks":{"blue":1,"red":2},"cause":"resigned"}');
INSERT INTO rounds VALUES(5,1,1,2347818996,1798576448249,0,0,'{"blue":"","red":""}',NULL,NULL,NULL,'playing',0,1,3,NULL);
INSERT INTO rounds VALUES(6,1,1,2876779424,1798576448249,0,0,'{"player":""}',NULL,NULL,NULL,'won',1,0,1,NULL);
INSERT INTO rounds VALUES(7,1,1,1700099426,1798576448249,0,0,'{"blue":"","red":""}',NULL,NULL,NULL,'playing',0,1,3,NULL);
CREATE TABLE log (
  room   INTEGER NOT NULL,
  place  INTEGER NOT NULL,
  seq    INTEGER NOT NULL,
  ms     INTEGER NOT NULL,
  tick   INTEGER,
  seat   TEXT NOT NULL,
  action TEXT NOT NULL
, clock TEXT, waits INTEGER, previous INTEGER, is_indexed INTEGER NOT NULL DEFAULT 1, id INTEGER PRIMARY KEY) STRICT;
INSERT INTO log VALUES(1,0,1,0,NULL,'blue','{"kind":"move","from":[0,0],"to":[1,1]}',NULL,2,NULL,1,1);
INSERT INTO log VALUES(1,1,2,0,NULL,'red','{"kind":"move","from":[6,0],"to":[5,1]}',NULL,1,1,0,2);
INSERT INTO log VALUES(1,2,4,0,NULL,'blue','{"kind":"move","from":[0,0],"to":[1,1]}',NULL,2,2,0,3);
INSERT INTO log VALUES(2,0,1,0,0,'player','{"kind":"resume"}',NULL,0,NULL,1,4);
INSERT INTO log VALUES(2,1,1,0,0,'player','{"kind":"steer","dir":"down"}',NULL,0,4,0,5);
INSERT INTO log VALUES(3,0,1,0,NULL,'player','{"kind":"move","unit":3,"to":[7,10],"target":5}',NULL,0,NULL,1,6);
INSERT INTO log VALUES(3,1,2,0,NULL,'player','{"kind":"move","unit":2,"to":[6,9],"target":5}',NULL,0,6,0,7);
INSERT INTO log VALUES(3,2,3,0,NULL,'player','{"kind":"move","unit":0,"to":[5,9],"target":4}',NULL,0,7,0,8);
INSERT INTO log VALUES(3,3,4,0,NULL,'player','{"kind":"move","unit":1,"to":[6,10],"target":4}',NULL,0,8,0,9);
INSERT INTO log VALUES(3,4,5,0,NULL,'player','{"kind":"move","unit":0,"to":[4,10],"target":6}',NULL,0,9,0,10);
INSERT INTO log VALUES(3,5,6,0,NULL,'player','{"kind":"move","unit":1,"to":[3,9],"target":6}',NULL,0,10,0,11);
INSERT INTO log VALUES(4,0,1,0,NULL,'blue','{"kind":"begin"}','{"left_ms":{"blue":300000,"red":300000},"running":["blue","red"]}',3,NULL,1,12);
INSERT INTO log VALUES(4,1,2,4000,NULL,'red','{"kind":"resign"}','{"left_ms":{"blue":296000,"red":296000},"running":[]}',0,12,0,13);
INSERT INTO log VALUES(6,0,1,0,NULL,'player','{"kind":"move","unit":3,"to":[7,10],"target":5}',NULL,0,NULL,1,14);
INSERT INTO log VALUES(6,1,2,0,NULL,'player','{"kind":"move","unit":0,"to":[6,11],"target":5}',NULL,0,14,0,15);
INSERT INTO log VALUES(6,2,3,0,NULL,'player','{"kind":"move","unit":1,"to":[6,10],"target":4}',NULL,0,15,0,16);
INSERT INTO log VALUES(6,3,4,0,NULL,'player','{"kind":"end_turn"}',NULL,0,16,0,17);
INSERT INTO log VALUES(6,4,5,0,NULL,'player','{"kind":"move","unit":0,"to":[5,12],"target":4}',NULL,0,17,0,18);
INSERT INTO log VALUES(6,5,6,0,NULL,'player','{"kind":"end_turn"}',NULL,0,18,0,19);
INSERT INTO log VALUES(6,6,7,0,NULL,'player','{"kind":"move","unit":0,"to":[4,10],"target":6}',NULL,0,19,0,20);
INSERT INTO log VALUES(2,2,37,7000,420,'player','{"kind":"pause"}',NULL,0,5,0,21);
CREATE TABLE results (
  ordinal   INTEGER PRIMARY KEY,
  room      INTEGER NOT NULL,
  round     INTEGER NOT NULL,
  board     TEXT NOT NULL,
  listed    INTEGER NOT NULL,
  score     INTEGER NOT NULL,
  demerit   INTEGER NOT NULL,
  tie_break INTEGER NOT NULL,
  ended_ms  INTEGER NOT NULL, key_hash BLOB, player_hash BLOB, had_place INTEGER NOT NULL DEFAULT 0, is_beaten INTEGER NOT NULL DEFAULT 0,
  UNIQUE (room, round)
) STRICT;
INSERT INTO results VALUES(1,3,1,'srpg/1/1',1,2,2,0,1798576444249,X'ea7afb3732e52c4a710ae34b3cd99fd349cd4cfb835637d03a0e3da792ca1b79',NULL,0,0);
INSERT INTO results VALUES(2,6,1,'srpg/1/1',0,3,3,0,1798576448249,X'bef91bde465c547bbd51d68a7aefc5394e80e07d7732f9ca4db61eac90eb8812',X'07a3d3a9a5ca4c11cf561953490f43886bdee37468b7223d2c79353ff089eeda',0,0);
CREATE TABLE matches (
  key_hash    BLOB PRIMARY KEY,
  room        INTEGER NOT NULL,
  seat        TEXT NOT NULL,
  round       INTEGER NOT NULL,
  UNIQUE (room, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO matches VALUES(X'1368a9558cad0c36724316b7bab668d9a988e1e937a26c8d0f929cc776909fa4',7,'blue',1);
CREATE TABLE removals (
  room INTEGER PRIMARY KEY,
  id   TEXT NOT NULL
) STRICT;
CREATE TABLE reservations (
  room         INTEGER NOT NULL,
  seat         TEXT NOT NULL,
  key_hash     BLOB NOT NULL,
  name         TEXT,
  is_withdrawn INTEGER NOT NULL,
  PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO reservations VALUES(7,'blue',X'8a6c805aaeb2dab8e750b05ecd3561bbfaf78ebacf3d80e3b9bdf8900b521e4d','Seeker',0);
CREATE TABLE seekers (
  room      INTEGER PRIMARY KEY,
  pool      TEXT NOT NULL,
  until_ms  INTEGER NOT NULL,
  online_at INTEGER
) STRICT;
INSERT INTO seekers VALUES(7,'tank {}',1798576463249,NULL);
CREATE TABLE calendar (trusted_ms INTEGER NOT NULL) STRICT;
INSERT INTO calendar VALUES(0);
CREATE TABLE ties (
  player_hash BLOB NOT NULL,
  room        INTEGER NOT NULL,
  key_hash    BLOB NOT NULL,
  seats       INTEGER NOT NULL,
  active_ms   INTEGER,
  waits       INTEGER,
  people      INTEGER,
  left_seats  INTEGER,
  left_round  INTEGER,
  left_ms     INTEGER,
  PRIMARY KEY (player_hash, room, key_hash),
  UNIQUE (room, key_hash)
) STRICT, WITHOUT ROWID;
INSERT INTO "ties" VALUES(X'07a3d3a9a5ca4c11cf561953490f43886bdee37468b7223d2c79353ff089eeda',6,X'bef91bde465c547bbd51d68a7aefc5394e80e07d7732f9ca4db61eac90eb8812',1,1798576448249,0,1,NULL,NULL,NULL);
INSERT INTO "ties" VALUES(X'143f448ca2542ad4cd92a63ec444994a86d5a54cbc689863b5fa9a214b6d8859',4,X'b7dc8fd75081e27f9371e885548a0480b9907ec34eae93c9135507a5d09f9c23',1,1798576448249,0,3,NULL,NULL,NULL);
CREATE TABLE bans (
  room        INTEGER NOT NULL,
  number      INTEGER NOT NULL,
  key_hash    BLOB NOT NULL,
  player_hash BLOB,
  PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;
INSERT INTO bans VALUES(4,1,X'93ed130bf7c92ab93ec07ec28f42a2dbde6b921457811dc89276ffc34028272e',X'fadfe6425528d19b62a0b466f05650b9fe03a110b469a3de2b7ca5aca51d4a69');
INSERT INTO bans VALUES(5,1,X'93ed130bf7c92ab93ec07ec28f42a2dbde6b921457811dc89276ffc34028272e',X'fadfe6425528d19b62a0b466f05650b9fe03a110b469a3de2b7ca5aca51d4a69');
CREATE TABLE awards (
  player_hash BLOB NOT NULL,
  game        TEXT NOT NULL,
  level       TEXT NOT NULL,
  stars       INTEGER NOT NULL,
  score       INTEGER NOT NULL,
  PRIMARY KEY (player_hash, game, level)
) STRICT, WITHOUT ROWID;
INSERT INTO awards VALUES(X'07a3d3a9a5ca4c11cf561953490f43886bdee37468b7223d2c79353ff089eeda','srpg','scenario/1',1,3);
CREATE TABLE maps (
  id          TEXT NOT NULL UNIQUE,
  player_hash BLOB NOT NULL,
  game        TEXT NOT NULL,
  saved_ms    INTEGER NOT NULL,
  options     TEXT NOT NULL
) STRICT;
INSERT INTO maps VALUES('Q8R0BEZAHY',X'07a3d3a9a5ca4c11cf561953490f43886bdee37468b7223d2c79353ff089eeda','srpg',1798576443827,'{"map":["000","010"]}');
CREATE TABLE erasures (
  room   INTEGER NOT NULL,
  player TEXT NOT NULL,
  name   TEXT NOT NULL,
  PRIMARY KEY (room, player, name)
) STRICT, WITHOUT ROWID;
CREATE TABLE bars (
  player          TEXT NOT NULL,
  address         TEXT NOT NULL,
  until_ms        INTEGER NOT NULL,
  takes_addresses INTEGER NOT NULL,
  PRIMARY KEY (player, address)
) STRICT, WITHOUT ROWID;
CREATE TABLE sizes (
  hour     INTEGER PRIMARY KEY,
  noted_ms INTEGER NOT NULL,
  bytes    INTEGER NOT NULL
) STRICT;
INSERT INTO sizes VALUES(499604,1798576441276,38912);
CREATE TABLE log_heads (
  room  INTEGER PRIMARY KEY,
  id    INTEGER NOT NULL,
  place INTEGER NOT NULL
) STRICT;
INSERT INTO log_heads VALUES(1,3,2);
INSERT INTO log_heads VALUES(2,21,2);
INSERT INTO log_heads VALUES(3,11,5);
INSERT INTO log_heads VALUES(4,13,1);
INSERT INTO log_heads VALUES(6,20,6);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('rooms',7);
CREATE INDEX rooms_by_age ON rooms (is_played, active_ms);
CREATE UNIQUE INDEX log_order ON log (room, place) WHERE is_indexed;
CREATE INDEX maps_by_player ON maps (player_hash, saved_ms);
CREATE INDEX results_by_player ON results (player_hash, is_beaten, board, demerit, tie_break, ordinal, listed)   WHERE listed = 1 AND player_hash IS NOT NULL;
CREATE INDEX leaderboards ON results (board, demerit, tie_break, ordinal, room, round, player_hash, listed, is_beaten)   WHERE listed = 1 AND is_beaten = 0;
CREATE VIEW indexed_log AS SELECT * FROM log WHERE is_indexed;
CREATE VIEW last_entries AS SELECT serial AS room, place, ms, waits FROM rooms CROSS JOIN log
  WHERE log.id = max(coalesce((SELECT id FROM log_heads WHERE room = serial), 0),
    coalesce((SELECT id FROM indexed_log WHERE room = serial ORDER BY place DESC LIMIT 1), 0));
COMMIT;
