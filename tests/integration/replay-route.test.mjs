// The replay files that the server writes.
import assert from 'node:assert/strict';
import { replayedState } from '../support/command.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { seeded } from '../support/random.mjs';
import { scenario } from '../support/scenario.mjs';
import {
  act,
  BLUE_OPENS,
  GIVE_UP,
  HINT,
  INTO_FIRE,
  RED_REPLIES,
  RESTART,
  shuffles,
  UNDO,
} from '../support/tank-actions.mjs';
import { randomAction, TankModel } from '../support/tank-model.mjs';

const OWN = { own: true };
const entriesOf = ({ log }) => log.map(({ seat, action }) => [seat, action]);

scenario('a file lists the accepted actions, by the mover or by whoever agreed', async (hall) => {
  const { room, blue, red } = await hall.pair({ board: 'classic', bot: null, seed: 7 });
  await blue.play(INTO_FIRE, { ...BLUE_OPENS, unknown: 1 });
  await blue.refused(act(BLUE_OPENS), 'not_your_turn');
  await blue.accepted(act(HINT));
  await red.play(HINT);
  await red.accepted(act(UNDO));
  await blue.play(UNDO);
  await blue.accepted(act(GIVE_UP));

  const file = await hall.replay(room);
  assertHas(file, {
    game: 'tank',
    rules: 1,
    options: { board: 'classic', seed: 7 },
    names: { blue: 'Blue', red: 'Red' },
  });
  assert.deepEqual(entriesOf(file), [
    ['blue', INTO_FIRE],
    ['blue', BLUE_OPENS],
    ['red', HINT],
    ['blue', UNDO],
  ]);
  assert.ok(Date.parse(file.started) > 0);
  assert.ok(file.log.every(({ ms }, index) => ms >= (file.log[index - 1]?.ms ?? 0)));
});

scenario("in hotseat, a move's seat is the side that moved", async (hall) => {
  const { room, player } = await hall.solo();
  await player.play(BLUE_OPENS, RED_REPLIES);
  assert.deepEqual(entriesOf(await hall.replay(room)), [
    ['blue', BLUE_OPENS],
    ['red', RED_REPLIES],
  ]);
});

scenario('each round has its own file, with the names that it was played under', async (hall) => {
  const room = await hall.createRoom();
  assertHas(await hall.replay(room), { names: { blue: '', red: '' }, log: [] });
  const player = await hall.join(room, { seats: ['blue'], name: 'First' });
  await player.play(BLUE_OPENS, RESTART);
  await player.join({ seats: ['red'], name: 'Second' });
  await player.play(INTO_FIRE);
  await player.accepted({ type: 'leave' });

  const [first, second] = [await hall.replay(room, 1), await hall.replay(room, 2)];
  assert.deepEqual([first.names, entriesOf(first)], [{ blue: 'First', red: '' }, [['blue', BLUE_OPENS]]]);
  assert.deepEqual(
    [second.names, entriesOf(second)],
    [{ blue: 'Second', red: 'Second' }, [['blue', INTO_FIRE]]],
  );
  assert.deepEqual(await hall.replay(room), second);
});

scenario('round must be a positive integer, and a round that exists', async (hall) => {
  const path = `/api/rooms/${await hall.createRoom()}/replay`;
  for (const round of ['0', '-1', '1.5', '1x', 'one', '']) {
    assertFailure(await hall.get(`${path}?round=${round}`), 400, 'bad_message', {}, round);
  }
  for (const round of [2, 2 ** 32 + 1])
    assertFailure(await hall.get(`${path}?round=${round}`), 404, 'not_found');
  assert.equal((await hall.get(`${path}?unknown=x&round=1`)).status, 200);
});

scenario('gridhall replay gives the last live state of every round', OWN, async (hall) => {
  const random = seeded(3);
  for (const options of [{ seed: 1 }, { board: 'dudeney', distance: 6 }]) {
    const { room, player } = await hall.solo(options);
    for (let round = 1; round <= 4; round++) {
      const model = new TankModel(player.state);
      for (let action, count = 0; count < 60 && (action = randomAction(model, random)) !== RESTART; count++) {
        model.apply(action);
        await player.play(action);
      }
      const { state } = player;
      await player.play(RESTART);
      assert.deepEqual(
        await replayedState((await hall.get(`/api/rooms/${room}/replay?round=${round}`)).bytes),
        state,
      );
    }
  }
});

scenario('a round of thousands of actions is written whole, and loads again', OWN, async (hall) => {
  const { room, player } = await hall.solo();
  const actions = [...shuffles(4099), UNDO, UNDO];
  for (const action of actions) player.send(act(action));
  await player.until(() => player.seq === actions.length);
  const file = await hall.replay(room);
  assert.deepEqual(
    file.log.map(({ action }) => action),
    actions,
  );
  assert.deepEqual(await replayedState(file), player.state);
  await hall.restart();
  assertHas(await hall.readRoom(room), { seq: actions.length, state: player.state });
});
