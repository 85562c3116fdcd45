PRAGMA user_version = 1;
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
  active_ms   INTEGER NOT NULL,
  seating     INTEGER NOT NULL
) STRICT;
INSERT INTO rooms VALUES(1,'7CG175XYKC','tank','{"seed":1}',X'c7c3cb1e7d724357c5d24705ddb2828955ae8ca065037903bfeca2fc910dbfe3',0,'seats',1798270946382,0,1798270946382,0);
INSERT INTO rooms VALUES(2,'62EHVDZ024','driller','{"seed":7}',NULL,1,'all',1798270946382,0,1798270946382,0);
INSERT INTO rooms VALUES(3,'H11FH0XN9C','srpg','{"mode":"battle","scenario":1}',NULL,1,'all',1798270949382,0,1798270949382,0);
INSERT INTO rooms VALUES(4,'1MFDM17GT8','tank','{}',NULL,1,'all',1798270949382,0,1798270949382,0);
CREATE TABLE seats (
  room        INTEGER NOT NULL,
  seat        TEXT NOT NULL,
  key_hash    BLOB NOT NULL,
  name        TEXT NOT NULL,
  first_round INTEGER NOT NULL,
  PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO seats VALUES(1,'blue',X'e51345c60339f5d6573e3bf181f177d7a18f4c9925d8b3497163a286ab1451a9','<あおい> 🎲',1);
INSERT INTO seats VALUES(2,'player',X'5e317b1d7b54d66ec75478d5434b56e908e41f66341a3a6e75571e76b05ed2bb','Digger',1);
INSERT INTO seats VALUES(3,'player',X'd273afe3fd639d32eb87ef4915cadc9892b692ccab5377d27185c2f621299250','Winner',1);
INSERT INTO seats VALUES(4,'blue',X'd255b434a9faf0d08ff7a175c43bda2cf3359bd044d7d8105a02417332d0e0e2','Seeker',1);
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
  seq_ceiling INTEGER,
  PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;
INSERT INTO rounds VALUES(1,1,1,1,1798270946382,0,0,'{"blue":"<あおい> 🎲","red":"<あおい> 🎲"}',NULL,NULL,NULL);
INSERT INTO rounds VALUES(1,2,1,1,1798270946382,3,2,'{"blue":"<あおい> 🎲","red":"<あおい> 🎲"}',NULL,NULL,NULL);
INSERT INTO rounds VALUES(2,1,1,7,1798270946382,0,0,'{"player":"Digger"}',180,17,17);
INSERT INTO rounds VALUES(3,1,1,853940640,1798270949382,0,0,'{"player":"Winner"}',NULL,NULL,NULL);
INSERT INTO rounds VALUES(4,1,1,2308167007,1798270949382,0,0,'{"blue":"Seeker","red":""}',NULL,NULL,NULL);
CREATE TABLE log (
  room   INTEGER NOT NULL,
  place  INTEGER NOT NULL,
  seq    INTEGER NOT NULL,
  ms     INTEGER NOT NULL,
  tick   INTEGER,
  seat   TEXT NOT NULL,
  action TEXT NOT NULL
) STRICT;
INSERT INTO log VALUES(1,0,1,0,NULL,'blue','{"kind":"move","from":[0,0],"to":[1,1]}');
INSERT INTO log VALUES(1,1,2,0,NULL,'red','{"kind":"move","from":[6,0],"to":[5,1]}');
INSERT INTO log VALUES(1,2,4,0,NULL,'blue','{"kind":"move","from":[0,0],"to":[1,1]}');
INSERT INTO log VALUES(2,0,1,0,0,'player','{"kind":"resume"}');
INSERT INTO log VALUES(2,1,1,0,0,'player','{"kind":"steer","dir":"down"}');
INSERT INTO log VALUES(3,0,1,0,NULL,'player','{"kind":"move","unit":3,"to":[7,10],"target":5}');
INSERT INTO log VALUES(3,1,2,0,NULL,'player','{"kind":"move","unit":2,"to":[6,9],"target":5}');
INSERT INTO log VALUES(3,2,3,0,NULL,'player','{"kind":"move","unit":0,"to":[5,9],"target":4}');
INSERT INTO log VALUES(3,3,4,0,NULL,'player','{"kind":"move","unit":1,"to":[6,10],"target":4}');
INSERT INTO log VALUES(3,4,5,0,NULL,'player','{"kind":"move","unit":0,"to":[4,10],"target":6}');
INSERT INTO log VALUES(3,5,6,0,NULL,'player','{"kind":"move","unit":1,"to":[3,9],"target":6}');
INSERT INTO log VALUES(2,2,17,3000,180,'player','{"kind":"pause"}');
CREATE TABLE results (
  ordinal   INTEGER PRIMARY KEY,
  room      INTEGER NOT NULL,
  round     INTEGER NOT NULL,
  board     TEXT NOT NULL,
  listed    INTEGER NOT NULL,
  score     INTEGER NOT NULL,
  demerit   INTEGER NOT NULL,
  tie_break INTEGER NOT NULL,
  ended_ms  INTEGER NOT NULL,
  UNIQUE (room, round)
) STRICT;
INSERT INTO results VALUES(1,3,1,'srpg/1/1',1,2,2,0,1798270949382);
CREATE TABLE matches (
  key_hash    BLOB PRIMARY KEY,
  room        INTEGER NOT NULL,
  seat        TEXT NOT NULL,
  round       INTEGER NOT NULL,
  waits_until INTEGER NOT NULL,
  UNIQUE (room, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO matches VALUES(X'1368a9558cad0c36724316b7bab668d9a988e1e937a26c8d0f929cc776909fa4',4,'blue',1,1798270979382);
CREATE TABLE removals (
  room INTEGER PRIMARY KEY,
  id   TEXT NOT NULL
) STRICT;
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('rooms',4);
CREATE INDEX rooms_by_age ON rooms (is_played, active_ms);
CREATE UNIQUE INDEX log_order ON log (room, place);
CREATE INDEX leaderboards ON results (board, demerit, tie_break, ordinal, room, round, listed) WHERE listed = 1;
CREATE INDEX matches_by_wait ON matches (waits_until);
COMMIT;
