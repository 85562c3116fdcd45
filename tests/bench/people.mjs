// Prints how quickly a player's rooms are listed from a full store, and what the list of guests adds to all
// that a crowded room sends. Takes the path of the program that player_store.c builds.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import WebSocket from 'ws';
import { newSecret } from '../support/client.mjs';
import { gridhall } from '../support/command.mjs';
import { Hall } from '../support/hall.mjs';
import { inBatches } from '../support/many.mjs';
import { scratchFolder, startServer } from '../support/server.mjs';
import { shuffle } from '../support/tank-actions.mjs';
import { databaseOf, isOnPostgres } from '../support/test-database.mjs';
import { printTable, show } from './markdown.mjs';
import { printTimes, timesOf } from './times.mjs';

const OWN_ROOMS = 1000;
const SPECTATORS = 2000;
const CHANGES_A_SECOND = 100;
const TARGETS = { ms: 10, percent: 10 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { samples: { type: 'string', default: '500' }, seconds: { type: 'string', default: '10' } },
});
const [data, player, crashed] = [scratchFolder(), newSecret(), newSecret()];
execFileSync(positionals[0], [data, player, crashed]);
if (isOnPostgres)
  assert.equal((await gridhall('copy', '--data', data, '--database', await databaseOf(data))).status, 0);
const server = await startServer({ data });
const hall = new Hall(server.url, server);

/** Whole requests, each on a new connection. The body is not looked at. */
const timesOfList = (body) =>
  timesOf(async () => {
    const outgoing = request(`${server.url}/api/me`, { method: 'POST', agent: false }).end(
      JSON.stringify(body),
    );
    const [response] = await once(outgoing, 'response');
    assert.equal(response.statusCode, 200);
    await buffer(response);
  }, Number(values.samples));

async function lastPage() {
  for (let after, rooms = 0; ;) {
    const page = await hall.me(player, { after });
    rooms += page.rooms.length;
    if (page.next === null) {
      assert.equal(rooms, OWN_ROOMS);
      return after;
    }
    after = page.next;
  }
}

async function measureLists() {
  const lists = {
    'first page': await timesOfList({ player }),
    'last page': await timesOfList({ player, after: await lastPage() }),
  };
  printTimes({ ...lists, 'first page, after a crash in all 1,000': await timesOfList({ player: crashed }) });
  return Object.values(lists).every(([, median]) => median < TARGETS.ms);
}

/** Counts the bytes of all that a socket receives, and those of them that are the list of guests. */
function meter(socket, sent) {
  socket.on('message', (bytes) => {
    sent.all += bytes.length;
    const start = bytes.indexOf('"guests":');
    if (start >= 0) sent.guests += bytes.indexOf('"offer":', start) - start;
  });
}

async function watch(room, sent) {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/ws/${room}`);
  meter(socket, sent);
  await once(socket, 'open');
  socket.send(
    JSON.stringify({ type: 'join', v: 1, key: newSecret(), player: newSecret(), name: 'A spectator' }),
  );
  await once(socket, 'message');
  return socket;
}

/** From the first arrival on. The oldest spectators leave first, so each change is one to the list too. */
async function measureCrowd(movesASecond) {
  const { room, player: seats } = await hall.solo();
  const sent = { all: 0, guests: 0 };
  meter(seats.socket, sent);
  const crowd = await inBatches(SPECTATORS, () => watch(room, sent));
  for (let second = 0; second < Number(values.seconds); second++) {
    const pause = sleep(1000);
    crowd.splice(0, CHANGES_A_SECOND).forEach((socket) => socket.terminate());
    crowd.push(...(await inBatches(CHANGES_A_SECOND, () => watch(room, sent))));
    for (let move = 0; move < movesASecond; move++) await seats.play(shuffle(seats.seq));
    await pause;
  }
  crowd.forEach((socket) => socket.terminate());
  return { movesASecond, megabytes: sent.all / 1e6, percent: (100 * sent.guests) / (sent.all - sent.guests) };
}

async function measureCrowds() {
  const crowds = [await measureCrowd(0), await measureCrowd(1)];
  printTable(
    ['moves a second', 'sent', 'the guest list adds'],
    crowds.map(({ movesASecond, megabytes, percent }) => [
      `${movesASecond}`,
      `${show(megabytes)} MB`,
      `${show(percent)}%`,
    ]),
  );
  return crowds.every(({ percent }) => percent < TARGETS.percent);
}

const met = [await measureLists(), await measureCrowds()];
hall.hangUp();
await server.stop();
assert.deepEqual(
  met,
  [true, true],
  `the targets are a median under ${TARGETS.ms} ms, and under ${TARGETS.percent}%`,
);
