// What the visitors of soak.mjs do. Each function is one visit, on a hall of its own, at a person's pace.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { act } from '../support/actions.mjs';
import { openBare } from '../support/bare.mjs';
import { newSecret } from '../support/client.mjs';
import { RESUME, steer } from '../support/driller-actions.mjs';
import { inBatches } from '../support/many.mjs';
import {
  addressOf,
  openFlooder,
  openIgnoredRequest,
  openSilent,
  openStoppedReader,
  openUnfinishedUpload,
  WIDE_MAP,
} from '../support/nuisances.mjs';
import { seeded } from '../support/random.mjs';
import { move, SCENARIOS, winningReplay } from '../support/srpg-actions.mjs';
import { GIVE_UP, HINT, RESTART, shuffles } from '../support/tank-actions.mjs';

const RECENT_ROOMS = 8;
const DIRECTIONS = ['down', 'down', 'down', 'left', 'right', 'up', null];

const random = seeded(1);
const pause = (ms) => sleep(ms / 2 + random.below(ms));
const anyAddress = () => addressOf(random.below(1000));

/** The rooms that spectators and readers go to. */
const recent = [];

function announce(room) {
  recent.unshift(room);
  recent.splice(RECENT_ROOMS);
}

async function sitDown(hall, game, options, seat) {
  const room = await hall.createRoom(options, { game, listed: true });
  announce(room);
  return { room, player: await hall.join(room, { seats: [seat], name: `Player ${random.below(100)}` }) };
}

/** Sends a message that may be refused with one of these codes. */
async function attempt(client, message, ...codes) {
  const { code } = await client.request(message);
  assert.ok([undefined, ...codes].includes(code), `${code} for ${JSON.stringify(message)}`);
}

const chat = (client) => attempt(client, { type: 'chat', text: 'Well played 😀' }, 'rate_limited');

export async function matchedPair(hall) {
  const keys = [newSecret(), newSecret()];
  const { room } = await hall.match(keys[0], 'First');
  assert.equal((await hall.match(keys[1], 'Second')).room, room);
  announce(room);
  const players = [await hall.join(room, { key: keys[0] }), await hall.join(room, { key: keys[1] })];
  for (const [index, action] of shuffles(24).entries()) {
    await pause(300);
    await players[index % 2].accepted({ type: 'point', at: action.from });
    await players[index % 2].play(action);
    if (index % 5 === 0) await chat(players[index % 2]);
  }
  for (const player of players) await player.accepted(act(GIVE_UP));
}

export async function againstTheBot(hall) {
  const { player } = await sitDown(hall, 'tank', { bot: 'blue' }, 'red');
  for (let round = 0; round < 5; round++) {
    await player.until(() => player.state.turn === 'red');
    await player.play(HINT, RESTART);
  }
}

export async function driller(hall) {
  const { player } = await sitDown(hall, 'driller', random.pick([{}, { daily: true }]), 'player');
  for (let turn = 0; turn < 100; turn++) {
    const { status } = player.state;
    const action =
      status === 'playing' ? steer(random.pick(DIRECTIONS)) : status === 'paused' ? RESUME : RESTART;
    await attempt(player, act(action), 'game_over');
    await pause(200);
  }
}

export async function battle(hall) {
  const { options, log } = winningReplay(random.pick(SCENARIOS));
  const { room, player } = await sitDown(hall, 'srpg', options, 'player');
  for (const { action } of log) {
    await pause(300);
    await player.accepted({ type: 'ask', query: { kind: 'threats' } }, 'answer');
    await player.play(action);
  }
  assert.ok(await hall.result(room));
}

export async function spectator(hall) {
  await pause(500);
  if (recent.length === 0) return;
  const client = await hall.join(random.pick(recent));
  await pause(2000);
  await chat(client);
  await pause(2000);
  // The others vanish without a word.
  if (random.below(2)) await client.close();
}

export async function browser(hall) {
  await pause(500);
  assert.equal((await hall.get('/')).status, 200);
  await hall.read('/api/rooms');
  await hall.leaderboard('srpg', { scenario: random.pick(SCENARIOS) });
  await hall.leaderboard('driller');
  await hall.createRoom();
  if (recent.length === 0) return;
  const room = random.pick(recent);
  await hall.frames(room);
  await hall.replay(room);
}

export async function stoppedReader(hall) {
  const room = await hall.createRoom(WIDE_MAP, { game: 'srpg' });
  const player = await hall.join(room, { seats: ['player'] });
  const reader = await openStoppedReader(hall.server, room, anyAddress());
  // Enough to pass the kernel's buffers, and the server's limit.
  for (let count = 0; count < 150; count++) {
    await player.play(move(0, WIDE_MAP.start));
    await sleep(150);
  }
  const request = await openIgnoredRequest(hall.server, `/api/rooms/${room}/frames`, anyAddress());
  await pause(3000);
  request.destroy();
  reader.terminate();
}

/** The server has to end all of these by itself. */
export async function vandal(hall) {
  const { server } = hall;
  const room = await hall.createRoom();
  const [binary, garbage] = [
    await openSilent(server, room, anyAddress()),
    await openBare(server, anyAddress()),
  ];
  binary.send(Buffer.alloc(1));
  garbage.write('NONSENSE\r\n\r\n');
  const others = [
    await openFlooder(server, room, anyAddress()),
    await openUnfinishedUpload(server, anyAddress()),
    ...(await inBatches(20, () => openSilent(server, room, anyAddress()))),
    ...(await inBatches(20, () => openBare(server, anyAddress()))),
  ];
  await Promise.all([binary, garbage, ...others].map(({ ended }) => ended));
}
