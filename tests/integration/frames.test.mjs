// A round as frames: they are what its members saw, in pages.
import assert from 'node:assert/strict';
import { LET_GO, LONG_FALL, PAUSE, RESUME, steer } from '../support/driller-actions.mjs';
import * as driller from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { seeded } from '../support/random.mjs';
import { scenario } from '../support/scenario.mjs';
import * as srpg from '../support/srpg-actions.mjs';
import {
  act,
  GIVE_UP,
  HINT,
  INTO_FIRE,
  INTO_STUCK,
  RESTART,
  shuffle,
  UNDO,
} from '../support/tank-actions.mjs';
import { distanceOf, randomAction, TankModel } from '../support/tank-model.mjs';
import { eventually } from '../support/wait.mjs';

const CLOCK = { clock: true };
const OWN_CLOCK = { clock: true, own: true };
const PAGE_BYTES = 256_000;

const drawn = (frames) => frames.map(({ events, state }) => ({ events, state }));
const msOf = (frames) => frames.map(({ ms }) => ms);

/** All the pages of a round, which must keep to their size and join up. */
async function pagesOf(hall, room, round) {
  const pages = [];
  for (let from = 0; from !== null; from = pages.at(-1).next) {
    const { status, bytes, body } = await hall.get(`/api/rooms/${room}/frames?round=${round}&from=${from}`);
    assertHas({ status, ...body }, { status: 200, round, from });
    assert.ok(bytes.length <= PAGE_BYTES, `a page of ${bytes.length} bytes`);
    assert.ok(body.frames.length > 0, 'an empty page');
    if (body.next !== null) assert.equal(body.next, from + body.frames.length);
    pages.push(body);
  }
  return pages;
}

const framesOf = async (hall, room, round) =>
  (await pagesOf(hall, room, round)).flatMap((page) => page.frames);

/** What a client that was there from the room's start saw of a round. */
function seenBy({ welcome, updates }, round) {
  const seen = drawn(updates.filter((update) => update.round === round));
  const start = round === 1 ? welcome : seen.shift();
  return [{ events: [], state: start.state }, ...seen];
}

/** Asserts that the frames are the updates, and then `latest` if the state has moved on since. */
async function assertAsSeen(hall, room, client, round, latest) {
  await client.drain();
  const frames = await framesOf(hall, room, round);
  const expected = seenBy(client, round);
  if (latest) expected.push({ events: [], state: latest });
  assert.deepEqual(drawn(frames), expected);
  return frames;
}

scenario('Tank Change: frames are the updates, reviewed once the round is over', CLOCK, async (hall) => {
  const random = seeded(5);
  const { room, player } = await hall.solo({ distance: 4 });
  const endings = new Set();
  for (let round = 1; round <= 8; round++) {
    const model = new TankModel(player.state);
    const choose = () => (round === 1 ? model.bestMove() : randomAction(model, random));
    for (let action, count = 0; count < 20 && model.isLive && (action = choose()) !== RESTART; count++) {
      model.apply(action);
      await player.play(action);
    }
    endings.add(model.isLive);
    const live = await hall.frames(room);
    assertHas(live, { round, rounds: round, over: !model.isLive, count: seenBy(player, round).length });
    assert.deepEqual(live.frames.at(-1).state, (await hall.readRoom(room)).state);
    for (const frame of live.frames) assert.equal('review' in frame, !model.isLive);

    await player.play(RESTART);
    assertHas(await hall.frames(room, { round }), { rounds: round + 1, over: true, count: live.count });
    for (const { state, review } of await assertAsSeen(hall, room, player, round)) {
      assert.deepEqual(review, { left: distanceOf(state) ?? null });
    }
  }
  assert.equal(endings.size, 2);
});

scenario('a stuck round is not over, and its review has no way out of there', async (hall) => {
  const { room, player } = await hall.solo();
  await player.play(INTO_FIRE, ...INTO_STUCK);
  const stuck = await hall.frames(room);
  assert.deepEqual([stuck.over, stuck.frames.at(-1).review], [false, undefined]);
  await player.play(UNDO, GIVE_UP);
  const frames = await assertAsSeen(hall, room, player, 1);
  const left = frames.map(({ review }) => review.left);
  assert.deepEqual(
    left,
    frames.map(({ state }) => distanceOf(state) ?? null),
  );
  assert.deepEqual([left[0], left[1], left[5]], [18, 18, null]);
  // A later page must know of the end too.
  assert.deepEqual((await hall.frames(room, { from: 5 })).frames, frames.slice(5));
});

scenario("the bot's moves are frames, and an offer is none", CLOCK, async (hall) => {
  const { room, player } = await hall.solo({ bot: 'red' }, ['blue']);
  await player.play(shuffle(0));
  await hall.advance(5000);
  await player.play(UNDO);
  assert.equal((await assertAsSeen(hall, room, player, 1)).length, 4);

  const pair = await hall.pair();
  await pair.blue.accepted(act(HINT));
  await pair.red.play(HINT);
  await pair.red.accepted(act(GIVE_UP));
  assert.equal((await assertAsSeen(hall, pair.room, pair.blue, 1)).length, 2);
  assertHas(await hall.frames(pair.room), { game: 'tank', names: { blue: 'Blue', red: 'Red' } });
});

scenario('from counts frames, and at finds the first that is not earlier', CLOCK, async (hall) => {
  const { room, player } = await hall.solo();
  for (const [index, wait] of [100, 0, 50].entries()) {
    await hall.advance(wait);
    await player.play(shuffle(index));
  }
  const { frames } = await hall.frames(room);
  assert.deepEqual(msOf(frames), [0, 100, 100, 150]);
  for (const [query, from] of [
    ...[0, 1, 3].map((first) => [{ from: first }, first]),
    ...Object.entries({ 0: 0, 1: 1, 100: 1, 101: 3, 150: 3 }).map(([at, first]) => [{ at }, first]),
  ]) {
    assertHas(await hall.frames(room, query), { from, frames: frames.slice(from), next: null, count: 4 });
  }
  for (const query of [{ from: 4 }, { from: 2 ** 32 + 1 }, { at: 151 }, { at: 2 ** 40 }]) {
    assertHas(await hall.frames(room, query), { frames: [], next: null, count: 4 });
  }
});

scenario('a wrong parameter, round or room is refused', async (hall) => {
  const path = `/api/rooms/${await hall.createRoom()}/frames`;
  for (const name of ['round', 'from', 'at']) {
    for (const value of ['-1', '1.5', '1x', '']) {
      assertFailure(await hall.get(`${path}?${name}=${value}`), 400, 'bad_message', {}, `${name}=${value}`);
    }
  }
  assertFailure(await hall.get(`${path}?round=0`), 400, 'bad_message');
  for (const round of [2, 2 ** 32 + 1])
    assertFailure(await hall.get(`${path}?round=${round}`), 404, 'not_found');
  assertFailure(await hall.get('/api/rooms/ZZZZZZZZZZ/frames'), 404, 'no_such_room');
  assertHas((await hall.get(`${path}?unknown=x`)).body, { count: 1, over: false });
});

scenario('SRPG: frames are the updates, of a battle and of the largest map', async (hall) => {
  const { room, player } = await srpg.seated(hall, srpg.battle(2));
  await player.play(...srpg.winningReplay(2).log.map(({ action }) => action));
  assertHas(await hall.frames(room), { over: true });
  await player.play(RESTART, srpg.END_TURN);
  assertHas(await hall.frames(room), { over: false, round: 2 });
  for (const round of [1, 2]) await assertAsSeen(hall, room, player, round);

  const wide = await srpg.seated(hall, { map: Array(64).fill('0'.repeat(64)), start: [32, 32], speed: 20 });
  for (let col = 20; col < 40; col++) await wide.player.play(srpg.move(0, [32, col]));
  await assertAsSeen(hall, wide.room, wide.player, 1);
  const pages = await pagesOf(hall, wide.room, 1);
  assert.ok(pages.length > 2);
  for (const page of pages) assertHas(page, { count: 21, over: false });
});

scenario('Driller: the last frame is the live state, in mid-fall too', OWN_CLOCK, async (hall) => {
  const { room, player } = await driller.seated(hall, { field: LONG_FALL });
  await assertAsSeen(hall, room, player, 1);
  await player.play(RESUME);
  await driller.runTicks(hall, 30, player);
  await player.play(PAUSE);
  await hall.advance(60_000);
  await player.play(RESUME);
  await driller.runTicks(hall, 54, player);
  assertHas(player.state, { tick: 84 });
  await assertAsSeen(hall, room, player, 1);

  // Neither these ticks nor these actions have been saved yet.
  await driller.tickOf(player, steer('left'));
  await driller.tickOf(player, LET_GO);
  await driller.runTicks(hall, 6, player);
  const { state } = await hall.readRoom(room);
  assert.ok(state.falling.length > 0 && state.tick > player.state.tick);
  const frames = await assertAsSeen(hall, room, player, 1, state);
  for (const frame of frames)
    assert.ok(Math.abs(frame.ms - (frame.state.tick * 1000) / 60) < 1, `${frame.ms} ms`);
  assertHas(await hall.frames(room), { over: false, length_ms: 1500 });

  await player.play(RESTART);
  await hall.killAndStart();
  assertHas(await hall.frames(room, { round: 1 }), { over: true, length_ms: 1500, frames });
});

scenario('Driller: a whole round comes in pages, and can be entered anywhere', CLOCK, async (hall) => {
  const { room, player } = await driller.playing(hall, { seed: 2 });
  const random = seeded(2);
  while (player.state.status !== 'lost') {
    // A machine that stalls makes the server pause.
    if (player.state.status === 'paused') await player.play(RESUME);
    await driller.tickOf(player, steer(random.pick(['down', 'down', 'down', 'left', 'right', null])));
    await driller.runTicks(hall, 1 + random.below(150), player);
  }
  const frames = await assertAsSeen(hall, room, player, 1);
  const length = frames.at(-1).ms;
  const first = await hall.frames(room);
  assertHas(first, { over: true, length_ms: length });
  assert.ok(first.next > 0);
  const gzipped = await hall.get(`/api/rooms/${room}/frames`, { 'Accept-Encoding': 'gzip' });
  assert.deepEqual([gzipped.headers['content-encoding'], gzipped.body], ['gzip', first]);
  for (const at of [1, frames[first.next].ms, frames[first.next].ms + 1, length - 1, length]) {
    const page = await hall.frames(room, { at });
    const from = frames.findIndex(({ ms }) => ms >= at);
    assertHas(page, { from, length_ms: length, over: true });
    assert.deepEqual(page.frames, frames.slice(from, page.next ?? undefined));
  }
  assertHas(await hall.frames(room, { at: length + 1 }), { frames: [], next: null });
});

scenario('Driller: after a crash, the frames end where the round is paused', OWN_CLOCK, async (hall) => {
  const { room, player } = await driller.playing(hall, { field: LONG_FALL });
  await driller.runTicks(hall, 200, player);
  await hall.killAndStart();
  const frames = await framesOf(hall, room, 1);
  assert.deepEqual(frames.at(-1).state, (await hall.readRoom(room)).state);
  assertHas(frames.at(-1).state, { status: 'paused' });
});

/** A room whose first round has so many actions that its last page takes many turns of the store's reader. */
async function longRound(hall) {
  const { room, player } = await driller.playing(hall, { field: LONG_FALL });
  for (let batch = 0; batch < 20; batch++) {
    await player.exchange(...Array(1000).fill(act(LET_GO)));
    await hall.advance(250);
  }
  await player.play(RESTART);
  return { room, player, lastPage: `/api/rooms/${room}/frames?round=1&at=5000` };
}

scenario('another room is answered while a long round is served', CLOCK, async (hall) => {
  const { lastPage } = await longRound(hall);
  const other = (await hall.solo()).player;

  // A server that made the page on its loop could answer only the first few before it.
  await eventually(async () => {
    let isServed = false;
    const page = hall.read(lastPage).then(() => (isServed = true));
    let answers = 0;
    for (; !isServed; answers++) await other.accepted({ type: 'point', at: [0, 0] });
    await page;
    return answers > 20;
  }, 'twenty answers in a row to overtake one page');
});

scenario(
  'a page that is being made outlasts its viewer, its round and the server',
  { clock: true, flags: ['--keep-rounds', '2'] },
  async (hall) => {
    const { player, lastPage } = await longRound(hall);
    const ask = () => Array.from({ length: 4 }, () => hall.begin('GET', lastPage));
    async function send(requests) {
      await Promise.all(requests.map(({ outgoing }) => new Promise((sent) => outgoing.end(sent))));
      await hall.get('/healthz');
      return { answers: Promise.allSettled(requests.map(({ response }) => response)) };
    }
    const abandoned = ask();
    const { answers: cutOff } = await send(abandoned);
    for (const { outgoing } of abandoned) outgoing.destroy();
    await hall.restart();
    await cutOff;

    const again = await hall.join(player.welcome.room, { key: player.key });
    const { answers } = await send(ask());
    await again.play(RESTART);
    for (const { value } of await answers) assert.ok([200, 404].includes(value.status), String(value.bytes));
  },
);
