// The data folder: who may open it, and what is kept out of it.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newSecret } from '../support/client.mjs';
import { assertRefusedUntouched } from '../support/command.mjs';
import { scenario } from '../support/scenario.mjs';
import { scratchFolder } from '../support/server.mjs';
import { storedBytes } from '../support/store-rows.mjs';
import { BLUE_OPENS, RED_REPLIES } from '../support/tank-actions.mjs';

const OWN = { own: true };
const FOLDER = {
  ...OWN,
  sqlite: 'a node has no data folder; tests/cluster has what it refuses at its start',
};
/** Where SQLite's file header has `user_version`. */
const VERSION_OFFSET = 60;

scenario('a second server on one folder is refused, and the first goes on', FOLDER, async (hall) => {
  const { player } = await hall.solo();
  await player.play(BLUE_OPENS);
  await assertRefusedUntouched(hall.server.data, /another|in use|already/);
  assert.equal((await player.play(RED_REPLIES)).seq, 2);
});

scenario('a store from a newer version is refused, and left untouched', FOLDER, async (hall) => {
  const room = await hall.createRoom();
  await hall.server.stop();
  const path = join(hall.server.data, 'gridhall.db');
  const original = readFileSync(path);
  const newer = Buffer.from(original);
  const version = original.readUInt32BE(VERSION_OFFSET);
  assert.ok(version > 0);
  newer.writeUInt32BE(version + 1, VERSION_OFFSET);
  writeFileSync(path, newer);
  await assertRefusedUntouched(hall.server.data, /newer/);

  writeFileSync(path, original);
  await hall.server.start();
  assert.equal((await hall.readRoom(room)).room, room);
});

scenario('a file that is no store is refused, and left untouched', FOLDER, async (hall) => {
  await hall.server.stop();
  const path = join(hall.server.data, 'gridhall.db');
  const original = readFileSync(path);
  writeFileSync(path, 'Not a database.\n'.repeat(512));
  await assertRefusedUntouched(hall.server.data, /gridhall\.db/);
  writeFileSync(path, original);
  await hall.server.start();
});

scenario('a missing data folder is made', FOLDER, async (hall) => {
  hall.server.data = join(scratchFolder(), 'new');
  await hall.restart();
  assert.ok(existsSync(join(hall.server.data, 'gridhall.db')));
});

scenario('no key, invite or unknown field is stored, logged or sent', OWN, async (hall) => {
  const [invite, wrongInvite, unknown] = [newSecret(), newSecret(), newSecret()];
  const room = await hall.createRoom({}, { invite, unknown });
  const watcher = await hall.join(room);
  const player = await hall.connect(room);
  const sent = [];
  for (const client of [watcher, player]) client.socket.on('message', (bytes) => sent.push(bytes));

  await player.refused(player.joining({ seats: ['blue'], invite: wrongInvite }), 'not_invited');
  await player.refused(player.joining({ invite: `${invite}!` }), 'bad_message');
  await player.refused(JSON.stringify(player.joining({ invite })).slice(0, -2), 'bad_message');
  await player.join({ seats: ['blue'], invite, name: 'Findable', unknown });
  await player.play({ ...BLUE_OPENS, unknown });
  await watcher.drain();
  for (const path of ['', '/replay', '/frames'])
    sent.push((await hall.get(`/api/rooms/${room}${path}`)).bytes);

  const matched = newSecret();
  await hall.match(matched);
  sent.push((await hall.post('/api/match', { game: 'tank', key: `${matched}!` })).bytes);

  const running = await storedBytes(hall.server.data);
  await hall.restart();
  const stored = Buffer.concat([running, await storedBytes(hall.server.data)]);
  assert.ok(stored.includes('Findable'), 'this search cannot see into the store');
  const places = { store: stored, log: hall.server.log, messages: Buffer.concat(sent) };
  for (const [place, text] of Object.entries(places)) {
    for (const secret of [invite, wrongInvite, unknown, player.key, watcher.key, matched]) {
      assert.ok(!text.includes(secret), `${secret} is in the ${place}`);
    }
  }
});
