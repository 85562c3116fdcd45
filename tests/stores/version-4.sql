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
INSERT INTO rooms VALUES(1,'HB3EJ2T92G','tank','{"seed":1}',X'000e7eb829b0588820aa14c5459b2ca244ad4db6027eb31430f8c46d6e9fe68e',0,'seats',1798562134585,0,1798562134585,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(2,'EJDK1X1H91','driller','{"seed":7}',NULL,1,'all',1798562134585,0,1798562134585,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(3,'9MT5K5QEGG','srpg','{"mode":"battle","scenario":1}',NULL,1,'all',1798562137585,0,1798562137585,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(4,'Z4XAH1QBV6','duel','{"seed":1}',NULL,0,'all',1798562137585,0,1798562137585,'{"blue":1,"red":0}',NULL,NULL,'XYJYWDJFF5');
INSERT INTO rooms VALUES(5,'XYJYWDJFF5','tank','{}',NULL,0,'all',1798562141585,0,1798562141585,NULL,'Z4XAH1QBV6','Z4XAH1QBV6',NULL);
INSERT INTO rooms VALUES(6,'X03PFZZS19','srpg','{"mode":"battle","scenario":1}',NULL,0,'all',1798562141585,0,1798562141585,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(7,'6CRM3WVGQV','tank','{}',NULL,1,'all',1798562141585,0,1798562141585,NULL,NULL,NULL,NULL);
CREATE TABLE seats (
  room        INTEGER NOT NULL,
  seat        TEXT NOT NULL,
  key_hash    BLOB NOT NULL,
  name        TEXT NOT NULL,
  first_round INTEGER NOT NULL, is_awaited INTEGER NOT NULL DEFAULT 0, has_joined INTEGER NOT NULL DEFAULT 1, member TEXT,
  PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO seats VALUES(1,'blue',X'06a6b439924df9fda9f7e30e17d70bb4557bbaec21a361bdaab275d06fd76725','<あおい> 🎲',1,0,1,'Uw1HyZEX4D');
INSERT INTO seats VALUES(2,'player',X'b9a4a2860c39f552df6988b80aa327b82f0e71f7d34906ddb3817edd338e0428','Digger',1,0,1,'YPF0sNNwVt');
INSERT INTO seats VALUES(3,'player',X'ac0506a5e790939ad152f60aa5b0dbc62ebb7d751c11d4a731dfc9e9d1415f84','Winner',1,0,1,'qrIpbbCSMn');
INSERT INTO seats VALUES(4,'blue',X'6f63328df1e3bc8503f7827122752815c618997d5f4d7c6e8f258bb3e4ee3f83','Blue',1,0,1,'Qqofehq9Gp');
INSERT INTO seats VALUES(4,'red',X'807e9f0a72273636cb70eccb0bfe860f3689095ecfb5ab27739ddb3aeb7d2d54','Red',1,0,1,'VQLaEGrZJm');
INSERT INTO seats VALUES(6,'player',X'64c4af19bf03aa01b817f71f7e7db914c257fbe08fa8633c037d9016f3ce0278','',1,0,1,'W857RGn4VG');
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
INSERT INTO rounds VALUES(1,1,1,1,1798562134585,0,0,'{"blue":"<あおい> 🎲","red":"<あおい> 🎲"}',NULL,NULL,NULL,'playing',0,1,3,NULL);
INSERT INTO rounds VALUES(1,2,1,1,1798562134585,3,2,'{"blue":"<あおい> 🎲","red":"<あおい> 🎲"}',NULL,NULL,NULL,'playing',0,1,3,NULL);
INSERT INTO rounds VALUES(2,1,1,7,1798562134585,0,0,'{"player":"Digger"}',420,37,37,'paused',0,0,1,NULL);
INSERT INTO rounds VALUES(3,1,1,1820849014,1798562137585,0,0,'{"player":"Winner"}',NULL,NULL,NULL,'won',1,0,1,NULL);
INSERT INTO rounds VALUES(4,1,1,1,1798562137585,0,0,'{"blue":"Blue","red":"Red"}',NULL,NULL,NULL,'over',1,0,3,'{"ranks":{"blue":1,"red":2},"cause":"resigned"}');
INSERT INTO rounds VALUES(5,1,1,3107134633,1798562141585,0,0,'{"blue":"","red":""}',NULL,NULL,NULL,'playing',0,1,3,NULL);
INSERT INTO rounds VALUES(6,1,1,3624803639,1798562141585,0,0,'{"player":""}',NULL,NULL,NULL,'won',1,0,1,NULL);
INSERT INTO rounds VALUES(7,1,1,2629532867,1798562141585,0,0,'{"blue":"","red":""}',NULL,NULL,NULL,'playing',0,1,3,NULL);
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
INSERT INTO results VALUES(1,3,1,'srpg/1/1',1,2,2,0,1798562137585,X'ac0506a5e790939ad152f60aa5b0dbc62ebb7d751c11d4a731dfc9e9d1415f84',NULL,0,0);
INSERT INTO results VALUES(2,6,1,'srpg/1/1',0,3,3,0,1798562141585,X'64c4af19bf03aa01b817f71f7e7db914c257fbe08fa8633c037d9016f3ce0278',X'07a3d3a9a5ca4c11cf561953490f43886bdee37468b7223d2c79353ff089eeda',0,0);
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
INSERT INTO reservations VALUES(7,'blue',X'da59651da52d4265119f93b0c1676e5ade16b33c6d3ba99fe3acb58048c19acd','Seeker',0);
CREATE TABLE seekers (
  room      INTEGER PRIMARY KEY,
  pool      TEXT NOT NULL,
  until_ms  INTEGER NOT NULL,
  online_at INTEGER
) STRICT;
INSERT INTO seekers VALUES(7,'tank {}',1798562156585,NULL);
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
INSERT INTO "ties" VALUES(X'07a3d3a9a5ca4c11cf561953490f43886bdee37468b7223d2c79353ff089eeda',6,X'64c4af19bf03aa01b817f71f7e7db914c257fbe08fa8633c037d9016f3ce0278',1,1798562141585,0,1,NULL,NULL,NULL);
INSERT INTO "ties" VALUES(X'143f448ca2542ad4cd92a63ec444994a86d5a54cbc689863b5fa9a214b6d8859',4,X'6f63328df1e3bc8503f7827122752815c618997d5f4d7c6e8f258bb3e4ee3f83',1,1798562141585,0,3,NULL,NULL,NULL);
CREATE TABLE bans (
  room        INTEGER NOT NULL,
  number      INTEGER NOT NULL,
  key_hash    BLOB NOT NULL,
  player_hash BLOB,
  PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;
INSERT INTO bans VALUES(4,1,X'7f45a4a7eb13d0578d2e46836670793baef791aed697d1bd0efdea5160665bcf',X'fadfe6425528d19b62a0b466f05650b9fe03a110b469a3de2b7ca5aca51d4a69');
INSERT INTO bans VALUES(5,1,X'7f45a4a7eb13d0578d2e46836670793baef791aed697d1bd0efdea5160665bcf',X'fadfe6425528d19b62a0b466f05650b9fe03a110b469a3de2b7ca5aca51d4a69');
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
INSERT INTO maps VALUES('3KCK8KKEPT',X'07a3d3a9a5ca4c11cf561953490f43886bdee37468b7223d2c79353ff089eeda','srpg',1798562140387,'{"map":["000","010"]}');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('rooms',7);
CREATE INDEX rooms_by_age ON rooms (is_played, active_ms);
CREATE UNIQUE INDEX log_order ON log (room, place);
CREATE INDEX maps_by_player ON maps (player_hash, saved_ms);
CREATE INDEX results_by_player ON results (player_hash, is_beaten, board, demerit, tie_break, ordinal, listed)   WHERE listed = 1 AND player_hash IS NOT NULL;
CREATE INDEX leaderboards ON results (board, demerit, tie_break, ordinal, room, round, player_hash, listed, is_beaten)   WHERE listed = 1 AND is_beaten = 0;
COMMIT;
