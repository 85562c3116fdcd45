// What the visitors of soak.mjs do. Each function is one visit, on a hall of its own, at a person's pace.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { act } from '../support/actions.mjs';
import { openBare } from '../support/bare.mjs';
import { newSecret } from '../support/client.mjs';
import { deploy, END_TURN, RESIGN } from '../support/contests.mjs';
import { RESUME, steer } from '../support/driller-actions.mjs';
import { smallDuel } from '../support/levels.mjs';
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
import { assertSentAway, operatorOf } from '../support/operator.mjs';
import { admit, asker, goOn, remove, roomsOf } from '../support/people.mjs';
import { READY } from '../support/races.mjs';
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

/** Most come again, so that their rooms, stars and places pile up. */
const REGULARS = Array.from({ length: 20 }, newSecret);
const anyPlayer = () => (random.below(4) ? random.pick(REGULARS) : newSecret());

async function sitDown(hall, game, options, seat) {
  const room = await hall.createRoom(options, { game, listed: true });
  announce(room);
  const name = `Player ${random.below(100)}`;
  return { room, player: await hall.join(room, { seats: [seat], name, player: anyPlayer() }) };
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
  const level = random.pick([
    {},
    { puzzle: 1 + random.below(40) },
    { difficulty: 'medium' },
    { daily: true },
  ]);
  const { player } = await sitDown(hall, 'tank', { ...level, bot: 'blue' }, 'red');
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

export async function duel(hall) {
  const ground = random.pick([{}, { arena: 2 }, smallDuel()]);
  const options = { ...ground, bot: 'red', strength: random.pick(['easy', 'hard']) };
  const { player } = await sitDown(hall, 'duel', options, 'blue');
  const isOver = () => player.state.status === 'over';
  for (let round = 0; round < 2; round++) {
    if (round > 0) await player.play(RESTART);
    await player.until(() => player.clock?.running.includes('blue'));
    await deploy(player);
    for (let turn = 0; turn < 3; turn++) {
      await player.until(
        () => isOver() || (player.state.status === 'playing' && player.clock.running.includes('blue')),
      );
      await pause(300);
      await attempt(player, { type: 'ask', query: { kind: 'threats', side: 'red' } }, 'game_over');
      await attempt(player, act(END_TURN), 'game_over');
    }
    await attempt(player, act(RESIGN), 'game_over');
  }
}

export async function race(hall) {
  const { room, player } = await sitDown(hall, 'race', { stages: 1, bots: random.below(3) }, 'p1');
  const racers = [player, await hall.join(room, { seats: ['p2'], player: newSecret() })];
  // A server that is held up pauses the race, and then all get ready again.
  for (let turns = 0; turns < 60 && player.state.status !== 'over'; await pause(200)) {
    const isPlaying = player.state.status === 'playing';
    for (const racer of racers)
      await attempt(racer, act(isPlaying ? steer(random.pick(DIRECTIONS)) : READY), 'game_over');
    if (isPlaying) turns++;
  }
  // The other just vanishes.
  await attempt(player, act(RESIGN), 'game_over');
}

/** A host lets one guest in and removes another, and the two go on to a second room. */
export async function friends(hall) {
  const [player, invite] = [newSecret(), newSecret()];
  const room = await hall.createRoom({}, { invite, listed: true });
  const host = await hall.join(room, { seats: ['blue'], invite, player });
  const friend = await asker(hall, room, { name: 'Friend', player: newSecret() });
  const pest = await hall.join(room, { name: 'Pest' });
  await pause(500);
  await host.accepted(admit(friend, { seat: 'red' }));
  await host.accepted(remove(pest));
  assert.equal(await pest.closed(), 4403);
  for (const [index, action] of shuffles(4).entries()) {
    await pause(300);
    await [host, friend][index % 2].play(action);
  }
  assert.ok((await roomsOf(hall, player)).includes(room));
  // A clock would keep the room in memory for minutes.
  const next = await goOn(host, ...random.pick([['tank'], ['duel', { clock: false }], ['race']]));
  for (const { key } of [host, friend]) await hall.join(next, { key });
  await pause(2000);
}

export async function mapMaker(hall) {
  const player = anyPlayer();
  const { id, options } = await hall.saveMap(player, {
    game: 'duel',
    options: smallDuel({ title: 'A ford' }),
  });
  await pause(1000);
  assert.deepEqual((await hall.read(`/api/maps/${id}`)).options, options);
  assert.ok((await hall.maps(player)).some((map) => map.id === id));
  await hall.stars(player);
  await hall.me(player, { history: true, absorb: newSecret() });
  await pause(1000);
  assert.equal((await hall.post(`/api/maps/${id}/delete`, { player })).status, 200);
}

/** The operator finds a pest among those who are online, and bars and erases them. */
export async function operator(hall) {
  const [commands, name] = [await operatorOf(hall), `Pest ${random.below(1e6)}`];
  const pest = await hall.join(await hall.createRoom(), { seats: ['blue'], name, player: newSecret() });
  const handle = await commands.playerNamed(name);
  await commands.run('bar', handle, '--for', '1m', '--no-address');
  await assertSentAway(pest);
  await commands.run('erase', handle);
  await commands.json('rooms');
  await pause(10_000);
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
  // A duel's log is secret while it deploys, and a race's until it begins.
  for (const route of ['frames', 'replay']) {
    const { status, body } = await hall.get(`/api/rooms/${room}/${route}`);
    assert.ok(status === 200 || body.code === 'forbidden', `${status} for ${route}`);
  }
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
