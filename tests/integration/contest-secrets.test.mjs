// A view for each viewer, and no trace of a secret army in anything that others can obtain.
import assert from 'node:assert/strict';
import { act, catchUp, createDuel, deploy, duelBetweenTwo, END_TURN, RESIGN } from '../support/contests.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { scenario } from '../support/scenario.mjs';

const CLOCKED = { clock: true };
const OPTIONS = { seed: 5, arena: 1 };
const ROUTES = ['', '/replay', '/replay?round=1', '/frames', '/frames?from=2', '/frames?at=0', '/result'];

const sidesIn = ({ units }) => [...new Set(units.map(({ side }) => side))];

/** A legal army that has no cell in common with the suggested one, and other classes and another leader. */
function otherArmy({ suggested, zones, classes, map }) {
  const cells = zones.blue.filter((cell) => !suggested.some(({ at }) => String(at) === String(cell)));
  return suggested.map((_, index) => {
    const { name, costs } = classes.at(-1 - Math.floor(index / 2));
    const found = cells.findIndex(([row, col]) => costs[map[row][col]] !== null);
    return { class: name, at: cells.splice(found, 1)[0], leader: index === suggested.length - 1 };
  });
}

/** Every question that could touch a unit or a cell of blue's. */
function* questions({ zones, army_size, classes }) {
  for (const side of [undefined, 'blue', 'red']) yield { kind: 'threats', side };
  for (const from of zones.blue) yield { kind: 'range', class: classes[0].name, from };
  for (let unit = 0; unit < 2 * army_size; unit++) {
    yield { kind: 'threats', side: 'blue', without: unit };
    for (const cell of [zones.blue[0], zones.blue.at(-1), zones.red[0]]) {
      yield { kind: 'route', unit, to: cell };
      yield { kind: 'targets', unit, from: cell };
      yield { kind: 'forecast', unit, from: cell, target: (unit + army_size) % (2 * army_size) };
    }
  }
}

/** What a seat can try, all of which is refused or changes nothing. */
function* attempts({ zones, army_size, suggested }) {
  yield act(END_TURN);
  yield act(RESIGN, { seat: 'blue' });
  for (let unit = 0; unit < army_size; unit++)
    yield act({ kind: 'move', unit, to: zones.blue[unit], target: 0 });
  for (const at of zones.blue) {
    yield { type: 'point', at };
    yield act({ kind: 'deploy', units: [{ ...suggested?.[0], at }, ...(suggested?.slice(1) ?? [])] });
  }
  yield { type: 'free', seat: 'blue' };
}

/**
 * Has blue deploy one army or the other, and gives as text all that red and a spectator can obtain, and the
 * server's log. Only the ids of the room and its members, and what varies with the process, are taken out.
 */
async function observe(hall, chooseArmy) {
  const seen = [];
  const logFrom = hall.server.log.length;
  const room = await createDuel(hall, OPTIONS, { listed: true });

  async function enter(key, fields) {
    const client = await hall.connect(room, { key });
    const texts = [];
    seen.push(texts);
    // The count of spectators is sent by real time, so it may come anywhere, or not at all.
    client.socket.on('message', (data) => {
      const isCount = client.headcounts.splice(0).length > 0 && !JSON.parse(data).state;
      if (!isCount) texts.push(String(data).replace(/"spectators":\d+/, ''));
    });
    await client.join(fields);
    return client;
  }

  async function search(...clients) {
    for (const client of clients) {
      const asks = [...questions(client.state)].map((query) => ({ type: 'ask', query }));
      await client.exchange(
        ...asks,
        ...attempts(client.state),
        client.joining({ seats: ['blue'] }),
        client.joining(),
      );
    }
    for (const path of [
      ...ROUTES.map((route) => `/api/rooms/${room}${route}`),
      '/api/rooms',
      `/r/${room}`,
      `/r/${room}/replay`,
    ]) {
      const { status, bytes } = await hall.get(path);
      seen.push([path, status, String(bytes)]);
    }
  }

  const keys = ['the-key-of-a-spectator', 'the-key-of-the-red-side'];
  const watcher = await enter(keys[0]);
  const blue = await hall.join(room, { seats: ['blue'] });
  const red = await enter(keys[1], { seats: ['red'] });
  await catchUp(red, blue, watcher);
  const units = chooseArmy(blue.state);
  for (const { at } of units) await blue.accepted({ type: 'point', at });
  await blue.refused(act({ kind: 'deploy', units: units.slice(1) }), 'illegal_move');
  await blue.play({ kind: 'deploy', units });
  await catchUp(blue, red, watcher);
  await search(red, watcher);

  await hall.killAndStart();
  await search();
  const [lateWatcher, lateRed] = [await enter(keys[0]), await enter(keys[1])];
  await search(lateRed, lateWatcher);

  const log = hall.server.log.slice(logFrom).replace(/^\S+ /gm, '');
  const text = JSON.stringify([seen, log], null, 1)
    .replaceAll(room, 'ROOM')
    .replace(/(?<="member\\":\\")[\w-]{10}/g, 'MEMBER');
  const revealed = (await lateRed.play(RESIGN)).state.units;
  assert.deepEqual(
    revealed.map(({ at }) => at),
    units.map(({ at }) => at),
  );
  await lateRed.accepted({ type: 'listing', listed: false });
  return text;
}

scenario(
  'two rooms that differ only in a secret army look the same to all others, byte for byte',
  { own: true, clock: true },
  async (hall) => {
    const one = await observe(hall, (state) => state.suggested);
    const other = await observe(hall, otherArmy);
    assert.match(one, /\\"type\\":\\"answer\\"/);
    assert.deepEqual(one.split('\n'), other.split('\n'));
  },
);

scenario(
  'each gets every seq in their own view, and all the same once the armies are shown',
  CLOCKED,
  async (hall) => {
    const { room, blue, red } = await duelBetweenTwo(hall);
    const watcher = await hall.join(room);
    await deploy(blue);
    await catchUp(blue, red, watcher);
    assert.deepEqual(
      [blue, red, watcher].map(({ state }) => sidesIn(state)),
      [['blue'], [], []],
    );
    assert.deepEqual(
      [blue, red, watcher].map(({ state }) => 'suggested' in state),
      [false, true, false],
    );
    assertHas((await hall.join(room, { key: blue.key })).welcome, { state: blue.state });
    assertHas(await hall.readRoom(room), { state: watcher.state });

    const shown = await deploy(red);
    await catchUp(red, blue, watcher);
    assert.deepEqual(sidesIn(shown.state), ['blue', 'red']);
    assert.deepEqual([blue.updates.at(-1), watcher.updates.at(-1)], [shown, shown]);
  },
);

scenario('the replay and frames of a round are forbidden while it has a secret', CLOCKED, async (hall) => {
  const { room, blue, red } = await duelBetweenTwo(hall);
  await blue.play(RESIGN);
  await blue.accepted(act({ kind: 'restart' }));
  await red.play({ kind: 'restart' });
  await deploy(red);
  for (const route of ['replay', 'frames']) {
    const get = (query) => hall.get(`/api/rooms/${room}/${route}${query}`);
    for (const query of ['', '?round=2'])
      assertFailure(await get(query), 403, 'forbidden', { reason: 'secret' });
    assert.equal((await get('?round=1')).status, 200);
    assertFailure(await get('?round=3'), 404, 'not_found');
  }
  await blue.drain();
  await deploy(blue);
  assert.equal((await hall.replay(room)).log.length, 3);
  assert.equal((await hall.frames(room)).frames.length, 4);
});

scenario('a point stays with its key until the armies are shown', CLOCKED, async (hall) => {
  const { room, blue, red } = await duelBetweenTwo(hall);
  const secondTab = await hall.join(room, { key: blue.key });
  const point = { type: 'point', at: blue.state.zones.blue[0] };
  await blue.accepted(point);
  assertHas(await secondTab.next('point'), { at: point.at });
  assert.deepEqual(await red.drain(), []);
  await deploy(blue);
  await deploy(red);
  await red.drain();
  await blue.accepted(point);
  assertHas(await red.next('point'), { at: point.at });
});

scenario('a connection whose view changes with its seats is sent the new state', CLOCKED, async (hall) => {
  const room = await createDuel(hall);
  const tab = await hall.join(room);
  const otherTab = await hall.join(room, { key: tab.key });
  const watcher = await hall.join(room);
  const { state } = await tab.join({ seats: ['red'] });
  assert.ok(state.suggested);
  assertHas(await otherTab.next('members'), { seats: ['red'], state });
  assertHas(await watcher.next('members'), { state: undefined });
  await tab.accepted({ type: 'leave' });
  for (const client of [tab, otherTab])
    assertHas(await client.next('members'), { seats: [], state: watcher.state });
});
