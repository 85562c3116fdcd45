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
  active_ms   INTEGER NOT NULL, wins TEXT) STRICT;
INSERT INTO rooms VALUES(1,'36T7BN7AES','tank','{"seed":1}',X'845f75ee3667aa1af653b32b92be79d53598ff0c50e9b2846841d6d3625a50c8',0,'seats',1798549864124,0,1798549864124,NULL);
INSERT INTO rooms VALUES(2,'0JJZZYHSR6','driller','{"seed":7}',NULL,1,'all',1798549864124,0,1798549864124,NULL);
INSERT INTO rooms VALUES(3,'XKH1KDS6YA','srpg','{"mode":"battle","scenario":1}',NULL,1,'all',1798549867124,0,1798549867124,NULL);
INSERT INTO rooms VALUES(4,'STH2FW4GFQ','duel','{"seed":1}',NULL,0,'all',1798549867124,0,1798549867124,'{"blue":1,"red":0}');
INSERT INTO rooms VALUES(5,'7R4ZND8DMA','tank','{}',NULL,1,'all',1798549871124,0,1798549871124,NULL);
CREATE TABLE seats (
  room        INTEGER NOT NULL,
  seat        TEXT NOT NULL,
  key_hash    BLOB NOT NULL,
  name        TEXT NOT NULL,
  first_round INTEGER NOT NULL, is_awaited INTEGER NOT NULL DEFAULT 0, has_joined INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO seats VALUES(1,'blue',X'c952ad9af9baae9fbd9dc8b81e7769a16df8dd92d3fcd6b158f573342876f366','<あおい> 🎲',1,0,1);
INSERT INTO seats VALUES(2,'player',X'8d7e3ae5f84aca552ff3ca756b683ef73dcea4ee911841eef01160274b7f3d7b','Digger',1,0,1);
INSERT INTO seats VALUES(3,'player',X'b9b2c8456bbe692563173f0648b357004e369db3258d2b545d2a446626b2b379','Winner',1,0,1);
INSERT INTO seats VALUES(4,'blue',X'990e6b59ef276c66879f4168f49a86830f80309a2ee8002ea0641f58b9604b4b','Blue',1,0,1);
INSERT INTO seats VALUES(4,'red',X'baa3b7f600aebde3ec069b0fc170b0c76f2634979fd7b6eaf8a74c35546803ff','Red',1,0,1);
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
INSERT INTO rounds VALUES(1,1,1,1,1798549864124,0,0,'{"blue":"<あおい> 🎲","red":"<あおい> 🎲"}',NULL,NULL,NULL);
INSERT INTO rounds VALUES(1,2,1,1,1798549864124,3,2,'{"blue":"<あおい> 🎲","red":"<あおい> 🎲"}',NULL,NULL,NULL);
INSERT INTO rounds VALUES(2,1,1,7,1798549864124,0,0,'{"player":"Digger"}',420,37,37);
INSERT INTO rounds VALUES(3,1,1,830237386,1798549867124,0,0,'{"player":"Winner"}',NULL,NULL,NULL);
INSERT INTO rounds VALUES(4,1,1,1,1798549867124,0,0,'{"blue":"Blue","red":"Red"}',NULL,NULL,NULL);
INSERT INTO rounds VALUES(5,1,1,2225819504,1798549871124,0,0,'{"blue":"","red":""}',NULL,NULL,NULL);
CREATE TABLE log (
  room   INTEGER NOT NULL,
  place  INTEGER NOT NULL,
  seq    INTEGER NOT NULL,
  ms     INTEGER NOT NULL,
  tick   INTEGER,
  seat   TEXT NOT NULL,
  action TEXT NOT NULL
, clock TEXT) STRICT;
INSERT INTO log VALUES(1,0,1,0,NULL,'blue','{"kind":"move","from":[0,0],"to":[1,1]}',NULL);
INSERT INTO log VALUES(1,1,2,0,NULL,'red','{"kind":"move","from":[6,0],"to":[5,1]}',NULL);
INSERT INTO log VALUES(1,2,4,0,NULL,'blue','{"kind":"move","from":[0,0],"to":[1,1]}',NULL);
INSERT INTO log VALUES(2,0,1,0,0,'player','{"kind":"resume"}',NULL);
INSERT INTO log VALUES(2,1,1,0,0,'player','{"kind":"steer","dir":"down"}',NULL);
INSERT INTO log VALUES(3,0,1,0,NULL,'player','{"kind":"move","unit":3,"to":[7,10],"target":5}',NULL);
INSERT INTO log VALUES(3,1,2,0,NULL,'player','{"kind":"move","unit":2,"to":[6,9],"target":5}',NULL);
INSERT INTO log VALUES(3,2,3,0,NULL,'player','{"kind":"move","unit":0,"to":[5,9],"target":4}',NULL);
INSERT INTO log VALUES(3,3,4,0,NULL,'player','{"kind":"move","unit":1,"to":[6,10],"target":4}',NULL);
INSERT INTO log VALUES(3,4,5,0,NULL,'player','{"kind":"move","unit":0,"to":[4,10],"target":6}',NULL);
INSERT INTO log VALUES(3,5,6,0,NULL,'player','{"kind":"move","unit":1,"to":[3,9],"target":6}',NULL);
INSERT INTO log VALUES(4,0,1,0,NULL,'blue','{"kind":"begin"}','{"left_ms":{"blue":300000,"red":300000},"running":["blue","red"]}');
INSERT INTO log VALUES(4,1,2,4000,NULL,'red','{"kind":"resign"}','{"left_ms":{"blue":296000,"red":296000},"running":[]}');
INSERT INTO log VALUES(2,2,37,7000,420,'player','{"kind":"pause"}',NULL);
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
INSERT INTO results VALUES(1,3,1,'srpg/1/1',1,2,2,0,1798549867124);
CREATE TABLE matches (
  key_hash    BLOB PRIMARY KEY,
  room        INTEGER NOT NULL,
  seat        TEXT NOT NULL,
  round       INTEGER NOT NULL,
  UNIQUE (room, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO matches VALUES(X'1368a9558cad0c36724316b7bab668d9a988e1e937a26c8d0f929cc776909fa4',5,'blue',1);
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
INSERT INTO reservations VALUES(5,'blue',X'3b627efcc3ef7243f08a1461dfa879982f9c0cc444aa9b0f589f69e0553d584b','Seeker',0);
CREATE TABLE seekers (
  room      INTEGER PRIMARY KEY,
  pool      TEXT NOT NULL,
  until_ms  INTEGER NOT NULL,
  online_at INTEGER
) STRICT;
INSERT INTO seekers VALUES(5,'tank {}',1798549886124,NULL);
CREATE TABLE calendar (trusted_ms INTEGER NOT NULL) STRICT;
INSERT INTO calendar VALUES(0);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('rooms',5);
CREATE INDEX rooms_by_age ON rooms (is_played, active_ms);
CREATE UNIQUE INDEX log_order ON log (room, place);
CREATE INDEX leaderboards ON results (board, demerit, tie_break, ordinal, room, round, listed) WHERE listed = 1;
COMMIT;
