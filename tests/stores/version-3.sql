PRAGMA user_version = 3;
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
INSERT INTO rooms VALUES(1,'37AH3ECHGS','tank','{"seed":1}',X'708b3ccb8e2b55608dfd2f99ba9a1d9c9f70bbd3b10c3f27925fa1dc49b5c18e',0,'seats',1798553241616,0,1798553241616,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(2,'223KH50S6D','driller','{"seed":7}',NULL,1,'all',1798553241616,0,1798553241616,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(3,'X0A57D7EG4','srpg','{"mode":"battle","scenario":1}',NULL,1,'all',1798553244616,0,1798553244616,NULL,NULL,NULL,NULL);
INSERT INTO rooms VALUES(4,'T30BVNVSED','duel','{"seed":1}',NULL,0,'all',1798553244616,0,1798553244616,'{"blue":1,"red":0}',NULL,NULL,'DJ48XR5GEX');
INSERT INTO rooms VALUES(5,'DJ48XR5GEX','tank','{}',NULL,0,'all',1798553248616,0,1798553248616,NULL,'T30BVNVSED','T30BVNVSED',NULL);
INSERT INTO rooms VALUES(6,'47XASPEB7Q','tank','{}',NULL,1,'all',1798553248616,0,1798553248616,NULL,NULL,NULL,NULL);
CREATE TABLE seats (
  room        INTEGER NOT NULL,
  seat        TEXT NOT NULL,
  key_hash    BLOB NOT NULL,
  name        TEXT NOT NULL,
  first_round INTEGER NOT NULL, is_awaited INTEGER NOT NULL DEFAULT 0, has_joined INTEGER NOT NULL DEFAULT 1, member TEXT,
  PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO seats VALUES(1,'blue',X'e8711ba6c88651cf661f99f0ebc7bc9a834ce6ae8fed342b5a57232b1cbb7d49','<あおい> 🎲',1,0,1,'9B-e51cMmK');
INSERT INTO seats VALUES(2,'player',X'a7dba35c60feddbb7b8ae092ce3b2d9a44cf6a87a02b8a0709e8a1da5436069a','Digger',1,0,1,'GrkjGohS9n');
INSERT INTO seats VALUES(3,'player',X'7e7e28671a95992036a0198147b7bb6a603cf84bf042368c43eac62165e85cc0','Winner',1,0,1,'8s8o9ua0ZR');
INSERT INTO seats VALUES(4,'blue',X'c94d02e4b02a07c77f76f438102c9d75fffa8fc779d48f24ddc4f6844ac14795','Blue',1,0,1,'fmSJh35Txi');
INSERT INTO seats VALUES(4,'red',X'7b00e816c9c6aa3caad65d2094019d0fea62878931e3afa8a096dc35a2b90c6f','Red',1,0,1,'kviNI3D3Yw');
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
INSERT INTO rounds VALUES(1,1,1,1,1798553241616,0,0,'{"blue":"<あおい> 🎲","red":"<あおい> 🎲"}',NULL,NULL,NULL,'playing',0,1,3,NULL);
INSERT INTO rounds VALUES(1,2,1,1,1798553241616,3,2,'{"blue":"<あおい> 🎲","red":"<あおい> 🎲"}',NULL,NULL,NULL,'playing',0,1,3,NULL);
INSERT INTO rounds VALUES(2,1,1,7,1798553241616,0,0,'{"player":"Digger"}',420,37,37,'paused',0,0,1,NULL);
INSERT INTO rounds VALUES(3,1,1,2605877499,1798553244616,0,0,'{"player":"Winner"}',NULL,NULL,NULL,'won',1,0,1,NULL);
INSERT INTO rounds VALUES(4,1,1,1,1798553244616,0,0,'{"blue":"Blue","red":"Red"}',NULL,NULL,NULL,'over',1,0,3,'{"ranks":{"blue":1,"red":2},"cause":"resigned"}');
INSERT INTO rounds VALUES(5,1,1,1158013806,1798553248616,0,0,'{"blue":"","red":""}',NULL,NULL,NULL,'playing',0,1,3,NULL);
INSERT INTO rounds VALUES(6,1,1,2307343891,1798553248616,0,0,'{"blue":"","red":""}',NULL,NULL,NULL,'playing',0,1,3,NULL);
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
  ended_ms  INTEGER NOT NULL, key_hash BLOB,
  UNIQUE (room, round)
) STRICT;
INSERT INTO results VALUES(1,3,1,'srpg/1/1',1,2,2,0,1798553244616,X'7e7e28671a95992036a0198147b7bb6a603cf84bf042368c43eac62165e85cc0');
CREATE TABLE matches (
  key_hash    BLOB PRIMARY KEY,
  room        INTEGER NOT NULL,
  seat        TEXT NOT NULL,
  round       INTEGER NOT NULL,
  UNIQUE (room, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO matches VALUES(X'1368a9558cad0c36724316b7bab668d9a988e1e937a26c8d0f929cc776909fa4',6,'blue',1);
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
INSERT INTO reservations VALUES(6,'blue',X'1320bb3316378e07e39878f2ec8c8b3e6d2a39114e979edc2b2d8ee5db1cc2d7','Seeker',0);
CREATE TABLE seekers (
  room      INTEGER PRIMARY KEY,
  pool      TEXT NOT NULL,
  until_ms  INTEGER NOT NULL,
  online_at INTEGER
) STRICT;
INSERT INTO seekers VALUES(6,'tank {}',1798553263616,NULL);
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
INSERT INTO "ties" VALUES(X'143f448ca2542ad4cd92a63ec444994a86d5a54cbc689863b5fa9a214b6d8859',4,X'c94d02e4b02a07c77f76f438102c9d75fffa8fc779d48f24ddc4f6844ac14795',1,1798553248616,0,3,NULL,NULL,NULL);
CREATE TABLE bans (
  room        INTEGER NOT NULL,
  number      INTEGER NOT NULL,
  key_hash    BLOB NOT NULL,
  player_hash BLOB,
  PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;
INSERT INTO bans VALUES(4,1,X'a21f6c92d94ea31a3889c2c6791baa33eb8bd2daf6734b4589376423f8587fc9',X'fadfe6425528d19b62a0b466f05650b9fe03a110b469a3de2b7ca5aca51d4a69');
INSERT INTO bans VALUES(5,1,X'a21f6c92d94ea31a3889c2c6791baa33eb8bd2daf6734b4589376423f8587fc9',X'fadfe6425528d19b62a0b466f05650b9fe03a110b469a3de2b7ca5aca51d4a69');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('rooms',6);
CREATE INDEX rooms_by_age ON rooms (is_played, active_ms);
CREATE UNIQUE INDEX log_order ON log (room, place);
CREATE INDEX leaderboards ON results (board, demerit, tie_break, ordinal, room, round, key_hash, listed) WHERE listed = 1;
COMMIT;
