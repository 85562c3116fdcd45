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
INSERT INTO rooms VALUES(1,'YSRJMGPGVV','tank','{"seed":1}',X'9ada53cae18062eaa9852977d21470031908c3783d427431b6583836bee4b10e',0,'seats',1798563746732,0,1798563746732,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(2,'EGRN83PD4B','driller','{"seed":7}',NULL,1,'all',1798563746732,0,1798563746732,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(3,'1ZVM831FM2','srpg','{"mode":"battle","scenario":1}',NULL,1,'all',1798563749732,0,1798563749732,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(4,'WW0BZQG03K','duel','{"seed":1}',NULL,0,'all',1798563749732,0,1798563749732,'{"blue":1,"red":0}',NULL,NULL,'75AK4QKJAQ');
INSERT INTO rooms VALUES(5,'75AK4QKJAQ','tank','{}',NULL,0,'all',1798563753732,0,1798563753732,NULL,'WW0BZQG03K','WW0BZQG03K',NULL);
INSERT INTO rooms VALUES(6,'TXK13NP70P','srpg','{"mode":"battle","scenario":1}',NULL,0,'all',1798563753732,0,1798563753732,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(7,'1KDSJA97FR','tank','{}',NULL,1,'all',1798563753732,0,1798563753732,NULL,NULL,NULL,NULL);
CREATE TABLE seats (
  room        INTEGER NOT NULL,
  seat        TEXT NOT NULL,
  key_hash    BLOB NOT NULL,
  name        TEXT NOT NULL,
  first_round INTEGER NOT NULL, is_awaited INTEGER NOT NULL DEFAULT 0, has_joined INTEGER NOT NULL DEFAULT 1, member TEXT,
  PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO seats VALUES(1,'blue',X'fe615758af414b099c62dfa29694418ec2a618dd220664fc180eb2a23cd40b7d','<あおい> 🎲',1,0,1,'mHLHOxAwIX');
INSERT INTO seats VALUES(2,'player',X'a545dd5568fa3df58bf839dcceadfe823dec137087f63eed09c16979e58a7ecb','Digger',1,0,1,'fxA2U6TAka');
INSERT INTO seats VALUES(3,'player',X'709adf4748503492b638b97a769cf59a80e53925867a594688d2c1dc97e2e237','Winner',1,0,1,'xAJf4PkkH-');
INSERT INTO seats VALUES(4,'blue',X'38a2f1c5d1903eeb10961c845062831b57b689bfb14e436776f9268685042c31','Blue',1,0,1,'cy9Kd2rJrw');
INSERT INTO seats VALUES(4,'red',X'33373cda5be8fb5e363c89555e554b664b52a0faa506ca3d6a2250c1de43929d','Red',1,0,1,'uQmkLxxrrK');
INSERT INTO seats VALUES(6,'player',X'797c5d856e8012d29a67d9372a915dfa99e9c01faaa5a15d2eb720482b8944b5','',1,0,1,'bfzm4GSavA');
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
INSERT INTO rounds VALUES(1,1,1,1,1798563746732,0,0,'{"blue":"<あおい> 🎲","red":"<あおい> 🎲"}',NULL,NULL,NULL,'playing',0,1,3,NULL);
INSERT INTO rounds VALUES(1,2,1,1,1798563746732,3,2,'{"blue":"<あおい> 🎲","red":"<あおい> 🎲"}',NULL,NULL,NULL,'playing',0,1,3,NULL);
INSERT INTO rounds VALUES(2,1,1,7,1798563746732,0,0,'{"player":"Digger"}',420,37,37,'paused',0,0,1,NULL);
INSERT INTO rounds VALUES(3,1,1,2850218438,1798563749732,0,0,'{"player":"Winner"}',NULL,NULL,NULL,'won',1,0,1,NULL);
INSERT INTO rounds VALUES(4,1,1,1,1798563749732,0,0,'{"blue":"Blue","red":"Red"}',NULL,NULL,NULL,'over',1,0,3,'{"ranks":{"blue":1,"red":2},"cause":"resigned"}');
INSERT INTO rounds VALUES(5,1,1,3715701326,1798563753732,0,0,'{"blue":"","red":""}',NULL,NULL,NULL,'playing',0,1,3,NULL);
INSERT INTO rounds VALUES(6,1,1,1881749254,1798563753732,0,0,'{"player":""}',NULL,NULL,NULL,'won',1,0,1,NULL);
INSERT INTO rounds VALUES(7,1,1,1272898395,1798563753732,0,0,'{"blue":"","red":""}',NULL,NULL,NULL,'playing',0,1,3,NULL);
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
  ended_ms  INTEGER NOT NULL, key_hash BLOB, player_hash BLOB, had_place INTEGER NOT NULL DEFAULT 0, is_beaten INTEGER NOT NULL DEFAULT 0,
  UNIQUE (room, round)
) STRICT;
INSERT INTO results VALUES(1,3,1,'srpg/1/1',1,2,2,0,1798563749732,X'709adf4748503492b638b97a769cf59a80e53925867a594688d2c1dc97e2e237',NULL,0,0);
INSERT INTO results VALUES(2,6,1,'srpg/1/1',0,3,3,0,1798563753732,X'797c5d856e8012d29a67d9372a915dfa99e9c01faaa5a15d2eb720482b8944b5',X'07a3d3a9a5ca4c11cf561953490f43886bdee37468b7223d2c79353ff089eeda',0,0);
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
INSERT INTO reservations VALUES(7,'blue',X'7e76bbf6b74522295141cf352a5d4e9e35cd37f2c8d8ec3d4c08f8c0ce0f54bf','Seeker',0);
CREATE TABLE seekers (
  room      INTEGER PRIMARY KEY,
  pool      TEXT NOT NULL,
  until_ms  INTEGER NOT NULL,
  online_at INTEGER
) STRICT;
INSERT INTO seekers VALUES(7,'tank {}',1798563768732,NULL);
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
INSERT INTO "ties" VALUES(X'07a3d3a9a5ca4c11cf561953490f43886bdee37468b7223d2c79353ff089eeda',6,X'797c5d856e8012d29a67d9372a915dfa99e9c01faaa5a15d2eb720482b8944b5',1,1798563753732,0,1,NULL,NULL,NULL);
INSERT INTO "ties" VALUES(X'143f448ca2542ad4cd92a63ec444994a86d5a54cbc689863b5fa9a214b6d8859',4,X'38a2f1c5d1903eeb10961c845062831b57b689bfb14e436776f9268685042c31',1,1798563753732,0,3,NULL,NULL,NULL);
CREATE TABLE bans (
  room        INTEGER NOT NULL,
  number      INTEGER NOT NULL,
  key_hash    BLOB NOT NULL,
  player_hash BLOB,
  PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;
INSERT INTO bans VALUES(4,1,X'e1ea12ef201d291f95f1b8a559ac4f97ed73d711402d485133a7f70d31b1c60d',X'fadfe6425528d19b62a0b466f05650b9fe03a110b469a3de2b7ca5aca51d4a69');
INSERT INTO bans VALUES(5,1,X'e1ea12ef201d291f95f1b8a559ac4f97ed73d711402d485133a7f70d31b1c60d',X'fadfe6425528d19b62a0b466f05650b9fe03a110b469a3de2b7ca5aca51d4a69');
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
INSERT INTO maps VALUES('QDRRNQ5C5W',X'07a3d3a9a5ca4c11cf561953490f43886bdee37468b7223d2c79353ff089eeda','srpg',1798563747151,'{"map":["000","010"]}');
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
INSERT INTO sizes VALUES(499601,1798563746742,36864);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('rooms',7);
CREATE INDEX rooms_by_age ON rooms (is_played, active_ms);
CREATE UNIQUE INDEX log_order ON log (room, place);
CREATE INDEX maps_by_player ON maps (player_hash, saved_ms);
CREATE INDEX results_by_player ON results (player_hash, is_beaten, board, demerit, tie_break, ordinal, listed)   WHERE listed = 1 AND player_hash IS NOT NULL;
CREATE INDEX leaderboards ON results (board, demerit, tie_break, ordinal, room, round, player_hash, listed, is_beaten)   WHERE listed = 1 AND is_beaten = 0;
COMMIT;
