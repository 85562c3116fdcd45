// Actions that need both seats.
import assert from 'node:assert/strict';
import { typesOf } from '../support/expect.mjs';
import { scenario } from '../support/scenario.mjs';
import {
  act,
  alternate,
  BLUE_OPENS,
  GIVE_UP,
  HINT,
  INTO_FIRE,
  INTO_STUCK,
  RED_REPLIES,
  RESTART,
  UNDO,
} from '../support/tank-actions.mjs';

const EVENTS = new Map([
  [HINT, 'hint'],
  [UNDO, 'undone'],
  [GIVE_UP, 'gave_up'],
  [RESTART, 'restarted'],
]);

async function assertOffers(client, action) {
  const { seq } = client;
  assert.deepEqual(typesOf(await client.exchange(act(action, { id: 1 }))), ['members', 'ok']);
  assert.deepEqual([client.seq, client.members.offer], [seq, { kind: action.kind, by: client.seats[0] }]);
}

async function assertActs(client, action, answers = ['update', 'ok']) {
  const messages = await client.exchange(act(action, { id: 1 }));
  assert.deepEqual(typesOf(messages), answers);
  assert.deepEqual([messages[0].events[0].kind, client.members.offer], [EVENTS.get(action), null]);
}

const assertCompletes = (client, action) => assertActs(client, action, ['update', 'members', 'ok']);

for (const action of EVENTS.keys()) {
  scenario(`${action.kind} is offered by one seat, and carried out by the other`, async (hall) => {
    const { room, blue, red } = await hall.pair();
    const watcher = await hall.join(room);
    await blue.play(BLUE_OPENS);
    await assertOffers(blue, action);
    assert.deepEqual(typesOf(await watcher.drain()), ['update', 'members']);
    assert.deepEqual((await hall.readRoom(room)).members.offer, { kind: action.kind, by: 'blue' });
    await assertCompletes(red, action);
    assert.deepEqual(typesOf(await watcher.drain()), ['update', 'members']);
  });

  scenario(`${action.kind} acts at once in hotseat, and beside an empty seat`, async (hall) => {
    for (const seats of [['blue', 'red'], ['blue']]) {
      const { player } = await hall.solo({}, seats);
      await player.play(BLUE_OPENS);
      await assertActs(player, action);
    }
  });
}

scenario('one key cannot agree with itself, from any connection', async (hall) => {
  const { room, blue, red } = await hall.pair();
  await assertOffers(blue, GIVE_UP);
  await red.drain();
  for (const client of [blue, await hall.join(room, { key: blue.key })]) {
    assert.deepEqual(await client.exchange(act(GIVE_UP, { id: 1 })), [{ type: 'ok', id: 1, seq: 0 }]);
  }
  assert.deepEqual([await red.drain(), red.headcounts], [[], []]);
});

scenario('a different request replaces the offer, from either seat', async (hall) => {
  const { blue, red } = await hall.pair();
  await assertOffers(blue, HINT);
  await assertOffers(blue, RESTART);
  await assertOffers(red, HINT);
  await assertOffers(blue, RESTART);
  await assertCompletes(red, RESTART);
});

scenario('either seat may decline, also when there is no offer', async (hall) => {
  const { blue, red } = await hall.pair();
  const decline = { type: 'decline', id: 1 };
  for (const client of [red, blue]) {
    await assertOffers(blue, HINT);
    assert.deepEqual(typesOf(await client.exchange(decline)), ['members', 'ok']);
    assert.equal(client.members.offer, null);
    assert.deepEqual(await client.exchange(decline), [{ type: 'ok', id: 1, seq: 0 }]);
  }
  await assertOffers(red, HINT);
});

scenario('any update clears the offer, a shot too', async (hall) => {
  const { blue, red } = await hall.pair();
  for (const action of [INTO_FIRE, BLUE_OPENS]) {
    await assertOffers(red, GIVE_UP);
    assert.deepEqual(typesOf(await blue.exchange(act(action, { id: 1 }))), ['update', 'members', 'ok']);
    await red.drain();
    assert.equal(red.members.offer, null);
  }
});

scenario('a freed seat clears the offer, whoever made it', async (hall) => {
  const { blue, red } = await hall.pair();
  for (const offerer of [blue, red]) {
    await assertOffers(offerer, GIVE_UP);
    await red.accepted({ type: 'leave' });
    assert.equal(red.members.offer, null);
    await red.join({ seats: ['red'] });
  }
});

scenario('a request that would be refused makes no offer, and leaves one alone', async (hall) => {
  const { room, blue, red } = await hall.pair();
  await blue.refused(act(UNDO), 'illegal_move');
  await blue.refused(act(HINT, { seq: 1 }), 'stale');
  await assertOffers(blue, HINT);
  await red.refused(act(UNDO), 'illegal_move');
  await red.refused(act(RED_REPLIES), 'not_your_turn');
  await red.refused(act(HINT, { seq: 1 }), 'stale');
  assert.deepEqual((await hall.readRoom(room)).members.offer, { kind: 'hint', by: 'blue' });
});

scenario('when stuck, undo acts at once, while give_up and restart need both', async (hall) => {
  const table = await hall.pair();
  await alternate(table, INTO_STUCK);
  await table.blue.refused(act(HINT), 'game_over');
  await assertOffers(table.blue, GIVE_UP);
  await assertOffers(table.blue, RESTART);
  await assertCompletes(table.blue, UNDO);
  await assertOffers(table.blue, UNDO);
});

scenario('once the round is over, restart acts at once', async (hall) => {
  const { blue, red } = await hall.pair({ distance: 1 });
  await assertOffers(blue, GIVE_UP);
  await assertCompletes(red, GIVE_UP);
  const [lastMove] = red.state.solution.moves;
  await assertActs(blue, RESTART);

  const solvable = await hall.pair({
    distance: 1,
    seed: (await hall.replay(blue.welcome.room, 1)).options.seed,
  });
  const { state } = await solvable[solvable.blue.state.turn].play({ kind: 'move', ...lastMove });
  assert.equal(state.status, 'solved');
  await assertActs(solvable.red, RESTART);
});

scenario('a partner who is offline must still agree', async (hall) => {
  const { room, blue, red } = await hall.pair();
  await red.close();
  await blue.next('members');
  await assertOffers(blue, RESTART);
  await assertCompletes(await hall.join(room, { key: red.key }), RESTART);
});
