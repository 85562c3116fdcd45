// Prints how quickly the lobby and the leaderboards answer over a full store, and what the replay of
// a full-length Driller round costs its viewer and the other rooms.
// Takes the path of the program that hall_store.c builds.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { Hall } from '../support/hall.mjs';
import { scratchFolder, startServer } from '../support/server.mjs';
import { shuffle } from '../support/tank-actions.mjs';
import { show } from './markdown.mjs';
import { printTimes, timesOf } from './times.mjs';

const LIVE_ROOMS = 1000;
const VIEWERS = 4;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { samples: { type: 'string', default: '500' } },
});
const data = scratchFolder();
const stored = JSON.parse(execFileSync(positionals[0], [data]));
const server = await startServer({ data });
const hall = new Hall(server.url, server);

/** A whole request, on a new connection, as a browser makes it. The body is not looked at. */
async function download(path) {
  const request = get(server.url + path, { agent: false, headers: { 'Accept-Encoding': 'gzip' } });
  const [response] = await once(request, 'response');
  assert.equal(response.statusCode, 200, path);
  await buffer(response);
}

const measure = (work, samples = Number(values.samples)) => timesOf(work, samples);

async function openLiveRooms() {
  for (let count = 0; count < LIVE_ROOMS; count++) {
    const room = await hall.createRoom({}, { listed: true });
    await hall.join(room, { seats: ['blue'], name: `Player ${count}` });
  }
}

async function lastLobbyPage() {
  let after;
  let rooms = 0;
  for (;;) {
    const page = await hall.read('/api/rooms', { after });
    rooms += page.rooms.length;
    if (page.next === null) break;
    after = page.next;
  }
  assert.equal(rooms, LIVE_ROOMS);
  return `/api/rooms?${new URLSearchParams({ after })}`;
}

async function measureLists() {
  const last = await lastLobbyPage();
  const figures = {
    lobby: await measure(() => download('/api/rooms')),
    'lobby, last page': await measure(() => download(last)),
  };
  for (const board of stored.boards) {
    const path = `/api/leaderboards/${board}`;
    figures[board] = await measure(() => download(path));
    assert.equal((await hall.read(path)).entries.length, 100, `${board} is not full`);
  }
  return figures;
}

async function measureReplay() {
  const start = `/api/rooms/${stored.long_room}/frames`;
  const few = Math.ceil(values.samples / 10);
  const figures = { 'first page': await measure(() => download(start), few) };
  const length = (await hall.read(start)).length_ms;
  const end = `${start}?at=${length}`;
  figures['seek to the end'] = await measure(() => download(end), few);
  const { from, frames } = await hall.read(end);
  assert.equal(frames.at(-1).state.status, 'won');
  console.log(
    `### A won Driller round of ${Math.round(length / 1000)} s and ${from + frames.length} frames\n`,
  );

  const { player } = await hall.solo();
  const move = () => player.play(shuffle(player.seq));
  figures['a move in another room'] = await measure(move);
  let isSeeking = true;
  const viewers = Array.from({ length: VIEWERS }, async () => {
    while (isSeeking) await download(end);
  });
  figures[`the same while ${VIEWERS} viewers seek`] = await measure(move);
  const idle = await hall.createRoom();
  figures['loading a room meanwhile'] = await measure(() => download(`/api/rooms/${idle}`));
  isSeeking = false;
  await Promise.all(viewers);
  return figures;
}

await openLiveRooms();
console.log(`\n### ${show(stored.rounds)} stored rounds, and ${show(LIVE_ROOMS)} live listed rooms\n`);
printTimes(await measureLists());
printTimes(await measureReplay());
hall.hangUp();
await server.stop();
