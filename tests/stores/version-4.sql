PRAGMA user_version = 4;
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
INSERT INTO rooms VALUES(1,'5RSNWRYEFA','tank','{"seed":1}',X'1909aeb700513fda967eee1753e5faadfde404f91798272d94862742464390c0',0,'seats',1798560851543,0,1798560851543,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(2,'QPBFTZ32DH','driller','{"seed":7}',NULL,1,'all',1798560851543,0,1798560851543,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(3,'B04R0QDB0Z','srpg','{"mode":"battle","scenario":1}',NULL,1,'all',1798560854543,0,1798560854543,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(4,'NEZ1CAXNHR','duel','{"seed":1}',NULL,0,'all',1798560854543,0,1798560854543,'{"blue":1,"red":0}',NULL,NULL,'KN5FB30RW2');
INSERT INTO rooms VALUES(5,'KN5FB30RW2','tank','{}',NULL,0,'all',1798560858543,0,1798560858543,NULL,'NEZ1CAXNHR','NEZ1CAXNHR',NULL);
INSERT INTO rooms VALUES(6,'746A3CDA0V','srpg','{"mode":"battle","scenario":1}',NULL,0,'all',1798560858543,0,1798560858543,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(7,'2DYNP69M9C','tank','{}',NULL,1,'all',1798560858543,0,1798560858543,NULL,NULL,NULL,NULL);
CREATE TABLE seats (
  room        INTEGER NOT NULL,
  seat        TEXT NOT NULL,
  key_hash    BLOB NOT NULL,
  name        TEXT NOT NULL,
  first_round INTEGER NOT NULL, is_awaited INTEGER NOT NULL DEFAULT 0, has_joined INTEGER NOT NULL DEFAULT 1, member TEXT,
  PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO seats VALUES(1,'blue',X'a3c716217a0fb007d9e203d3c026522f71e0970cea0966151ff76327d84644e6','<あおい> 🎲',1,0,1,'CpCAF5vfIi');
INSERT INTO seats VALUES(2,'player',X'1116c9c4a5656c8507bc8cdad37868d23b34c51b591174dc7c9b78dffc0149c8','Digger',1,0,1,'02agodSyjP');
INSERT INTO seats VALUES(3,'player',X'cccd68f48fc47efffcb96870cc78ccea709618e262cf670cbd48e666db7861a2','Winner',1,0,1,'xOU-fiGsgX');
INSERT INTO seats VALUES(4,'blue',X'eb19f645f265d10503cad18ddb4bbeb1581644082b1c31e092aeac9eb6034d63','Blue',1,0,1,'-xWwPI8JIy');
INSERT INTO seats VALUES(4,'red',X'e5be4d381fd035f9aac8fadeca77cbe8fbba71e0090d872339b303e18d75fa4d','Red',1,0,1,'6-VOZpu7RM');
INSERT INTO seats VALUES(6,'player',X'42a52a827a484c57eed85648a75b0afc701da905559a02f2ca48e1227f3c0bcb','',1,0,1,'IEtc1ut7wm');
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
INSERT INTO rounds VALUES(1,1,1,1,1798560851543,0,0,'{"blue":"<あおい> 🎲","red":"<あおい> 🎲"}',NULL,NULL,NULL,'playing',0,1,3,NULL);
INSERT INTO rounds VALUES(1,2,1,1,1798560851543,3,2,'{"blue":"<あおい> 🎲","red":"<あおい> 🎲"}',NULL,NULL,NULL,'playing',0,1,3,NULL);
INSERT INTO rounds VALUES(2,1,1,7,1798560851543,0,0,'{"player":"Digger"}',420,37,37,'paused',0,0,1,NULL);
INSERT INTO rounds VALUES(3,1,1,962423907,1798560854543,0,0,'{"player":"Winner"}',NULL,NULL,NULL,'won',1,0,1,NULL);
INSERT INTO rounds VALUES(4,1,1,1,1798560854543,0,0,'{"blue":"Blue","red":"Red"}',NULL,NULL,NULL,'over',1,0,3,'{"ranks":{"blue":1,"red":2},"cause":"resigned"}');
INSERT INTO rounds VALUES(5,1,1,2300445831,1798560858543,0,0,'{"blue":"","red":""}',NULL,NULL,NULL,'playing',0,1,3,NULL);
INSERT INTO rounds VALUES(6,1,1,2725905802,1798560858543,0,0,'{"player":""}',NULL,NULL,NULL,'won',1,0,1,NULL);
INSERT INTO rounds VALUES(7,1,1,246746286,1798560858543,0,0,'{"blue":"","red":""}',NULL,NULL,NULL,'playing',0,1,3,NULL);
CREATE TABLE log (
  room   INTEGER NOT NULL,
  place  INTEGER NOT NULL,
  seq    INTEGER NOT NULL,
  ms     INTEGER NOT NULL,
  tick   INTEGER,
  seat   TEXT NOT NULL,
  action TEXT NOT NULL
, clock TEXT, waits INTEGER) STRICT;
INSERT INTO log VALUES(1,0,1,0,NULL,'blue','{"kind":"move","from":[0,0],"to":[1,1]}',NULL,2);
INSERT INTO log VALUES(1,1,2,0,NULL,'red','{"kind":"move","from":[6,0],"to":[5,1]}',NULL,1);
INSERT INTO log VALUES(1,2,4,0,NULL,'blue','{"kind":"move","from":[0,0],"to":[1,1]}',NULL,2);
INSERT INTO log VALUES(2,0,1,0,0,'player','{"kind":"resume"}',NULL,0);
INSERT INTO log VALUES(2,1,1,0,0,'player','{"kind":"steer","dir":"down"}',NULL,0);
INSERT INTO log VALUES(3,0,1,0,NULL,'player','{"kind":"move","unit":3,"to":[7,10],"target":5}',NULL,0);
INSERT INTO log VALUES(3,1,2,0,NULL,'player','{"kind":"move","unit":2,"to":[6,9],"target":5}',NULL,0);
INSERT INTO log VALUES(3,2,3,0,NULL,'player','{"kind":"move","unit":0,"to":[5,9],"target":4}',NULL,0);
INSERT INTO log VALUES(3,3,4,0,NULL,'player','{"kind":"move","unit":1,"to":[6,10],"target":4}',NULL,0);
INSERT INTO log VALUES(3,4,5,0,NULL,'player','{"kind":"move","unit":0,"to":[4,10],"target":6}',NULL,0);
INSERT INTO log VALUES(3,5,6,0,NULL,'player','{"kind":"move","unit":1,"to":[3,9],"target":6}',NULL,0);
INSERT INTO log VALUES(4,0,1,0,NULL,'blue','{"kind":"begin"}','{"left_ms":{"blue":300000,"red":300000},"running":["blue","red"]}',3);
INSERT INTO log VALUES(4,1,2,4000,NULL,'red','{"kind":"resign"}','{"left_ms":{"blue":296000,"red":296000},"running":[]}',0);
INSERT INTO log VALUES(6,0,1,0,NULL,'player','{"kind":"move","unit":3,"to":[7,10],"target":5}',NULL,0);
INSERT INTO log VALUES(6,1,2,0,NULL,'player','{"kind":"move","unit":0,"to":[6,11],"target":5}',NULL,0);
INSERT INTO log VALUES(6,2,3,0,NULL,'player','{"kind":"move","unit":1,"to":[6,10],"target":4}',NULL,0);
INSERT INTO log VALUES(6,3,4,0,NULL,'player','{"kind":"end_turn"}',NULL,0);
INSERT INTO log VALUES(6,4,5,0,NULL,'player','{"kind":"move","unit":0,"to":[5,12],"target":4}',NULL,0);
INSERT INTO log VALUES(6,5,6,0,NULL,'player','{"kind":"end_turn"}',NULL,0);
INSERT INTO log VALUES(6,6,7,0,NULL,'player','{"kind":"move","unit":0,"to":[4,10],"target":6}',NULL,0);
INSERT INTO log VALUES(2,2,37,7000,420,'player','{"kind":"pause"}',NULL,0);
CREATE TABLE results (
  ordinal   INTEGER PRIMARY KEY,
  room      INTEGER NOT NULL,
  round     INTEGER NOT NULL,
  board     TEXT NOT NULL,
  listed    INTEGER NOT NULL,
  score     INTEGER NOT NULL,
  demerit   INTEGER NOT NULL,
  tie_break INTEGER NOT NULL,
  ended_ms  INTEGER NOT NULL, key_hash BLOB, player_hash BLOB,
  UNIQUE (room, round)
) STRICT;
INSERT INTO results VALUES(1,3,1,'srpg/1/1',1,2,2,0,1798560854543,X'cccd68f48fc47efffcb96870cc78ccea709618e262cf670cbd48e666db7861a2',NULL);
INSERT INTO results VALUES(2,6,1,'srpg/1/1',0,3,3,0,1798560858543,X'42a52a827a484c57eed85648a75b0afc701da905559a02f2ca48e1227f3c0bcb',X'07a3d3a9a5ca4c11cf561953490f43886bdee37468b7223d2c79353ff089eeda');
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
INSERT INTO reservations VALUES(7,'blue',X'0bedc88ea62b19a68388ec61108fa9bbceb4b370b7aead0a935b25393aa085ab','Seeker',0);
CREATE TABLE seekers (
  room      INTEGER PRIMARY KEY,
  pool      TEXT NOT NULL,
  until_ms  INTEGER NOT NULL,
  online_at INTEGER
) STRICT;
INSERT INTO seekers VALUES(7,'tank {}',1798560873543,NULL);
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
INSERT INTO "ties" VALUES(X'07a3d3a9a5ca4c11cf561953490f43886bdee37468b7223d2c79353ff089eeda',6,X'42a52a827a484c57eed85648a75b0afc701da905559a02f2ca48e1227f3c0bcb',1,1798560858543,0,1,NULL,NULL,NULL);
INSERT INTO "ties" VALUES(X'143f448ca2542ad4cd92a63ec444994a86d5a54cbc689863b5fa9a214b6d8859',4,X'eb19f645f265d10503cad18ddb4bbeb1581644082b1c31e092aeac9eb6034d63',1,1798560858543,0,3,NULL,NULL,NULL);
CREATE TABLE bans (
  room        INTEGER NOT NULL,
  number      INTEGER NOT NULL,
  key_hash    BLOB NOT NULL,
  player_hash BLOB,
  PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;
INSERT INTO bans VALUES(4,1,X'10c954874f139005bf58185549e8c3d6a5bcc8b8f3649a0e6e17ad9aa9eaeb49',X'fadfe6425528d19b62a0b466f05650b9fe03a110b469a3de2b7ca5aca51d4a69');
INSERT INTO bans VALUES(5,1,X'10c954874f139005bf58185549e8c3d6a5bcc8b8f3649a0e6e17ad9aa9eaeb49',X'fadfe6425528d19b62a0b466f05650b9fe03a110b469a3de2b7ca5aca51d4a69');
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
INSERT INTO maps VALUES('819JZ23JMX',X'07a3d3a9a5ca4c11cf561953490f43886bdee37468b7223d2c79353ff089eeda','srpg',1798560852054,'{"map":["000","010"]}');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('rooms',7);
CREATE INDEX rooms_by_age ON rooms (is_played, active_ms);
CREATE UNIQUE INDEX log_order ON log (room, place);
CREATE INDEX leaderboards ON results   (board, demerit, tie_break, ordinal, room, round, player_hash, listed) WHERE listed = 1;
CREATE INDEX maps_by_player ON maps (player_hash, saved_ms);
COMMIT;
