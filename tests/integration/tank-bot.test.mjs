// Playing beside the bot.
import assert from 'node:assert/strict';
import { replayedState } from '../support/command.mjs';
import { assertHas } from '../support/expect.mjs';
import { scenario } from '../support/scenario.mjs';
import {
  act,
  BLUE_OPENS,
  GIVE_UP,
  HINT,
  INTO_FIRE,
  RED_REPLIES,
  RESTART,
  UNDO,
} from '../support/tank-actions.mjs';
import { opening, TankModel } from '../support/tank-model.mjs';

const PAUSE_MS = 700;
const CLOCK = { clock: true };

const besideBot = (hall, bot, options) => hall.solo({ bot, ...options }, [bot === 'red' ? 'blue' : 'red']);

/** The updates that a client gets while the clock moves on. */
async function during(hall, client, ms) {
  await client.drain();
  await hall.advance(ms);
  return (await client.drain()).filter(({ type }) => type === 'update');
}

scenario('the bot holds its seat, and answers in real time', async (hall) => {
  const { room, player } = await besideBot(hall, 'red');
  assert.deepEqual(player.members.seats.red, { name: 'Bot', online: true, bot: true });
  assert.equal(player.welcome.free_in, undefined);
  await player.refused(player.joining({ seats: ['red'] }), 'seat_taken', { reason: 'bot' });
  await player.play(BLUE_OPENS);
  // A running server may have the test clock; any other ignores this.
  await hall.post('/api/test/advance', { ms: PAUSE_MS });
  await player.until(() => player.seq === 2);
  assert.deepEqual(
    (await hall.replay(room)).log.map(({ seat }) => seat),
    ['blue', 'red'],
  );
});

scenario('the bot waits 700 ms, and nobody may move for it', CLOCK, async (hall) => {
  const { player } = await besideBot(hall, 'red');
  assert.deepEqual(await during(hall, player, 10 * PAUSE_MS), []);
  await player.play(BLUE_OPENS);
  await player.refused(act(RED_REPLIES), 'not_your_turn');
  assert.deepEqual(await during(hall, player, PAUSE_MS - 1), []);
  assert.equal((await during(hall, player, 1)).length, 1);
});

for (const [board, bot, par] of [
  ['classic', 'red', 18],
  ['dudeney', 'blue', 36],
]) {
  scenario(
    `as ${bot} on ${board}, the bot plays a shortest way, with ties to the lowest cells`,
    CLOCK,
    async (hall) => {
      const { player } = await besideBot(hall, bot, { board });
      const model = new TankModel(opening(board));
      while (model.status === 'playing') {
        const action = model.bestMove();
        const isBot = model.position.turn === bot;
        const [update] = isBot ? await during(hall, player, PAUSE_MS) : [await player.play(action)];
        assert.deepEqual(update.events, model.apply(action));
      }
      assertHas(player.state, { status: 'solved', moves: par });
      assert.deepEqual(await during(hall, player, 10 * PAUSE_MS), []);
    },
  );
}

scenario('the bot plays only while a person holds the other seat', CLOCK, async (hall) => {
  const client = await hall.join(await hall.createRoom({ bot: 'blue' }));
  assert.deepEqual(await during(hall, client, 10 * PAUSE_MS), []);
  await client.join({ seats: ['red'] });
  await client.accepted({ type: 'leave' });
  assert.deepEqual(await during(hall, client, 10 * PAUSE_MS), []);
  await client.join({ seats: ['red'] });
  assert.equal((await during(hall, client, PAUSE_MS)).length, 1);
});

scenario("undo goes back to the person's last turn, with an event for each move", CLOCK, async (hall) => {
  const { player } = await besideBot(hall, 'red');
  const wayBack = ({ events: [{ side, from, to }] }) => ({ kind: 'undone', side, from: to, to: from });
  const own = await player.play(BLUE_OPENS);
  const [reply] = await during(hall, player, PAUSE_MS);
  assertHas(await player.play(UNDO), { events: [reply, own].map(wayBack), state: player.welcome.state });

  // During the bot's pause there is one move to take back, and its answer is called off.
  assertHas(await player.play(BLUE_OPENS, UNDO), { events: [wayBack(own)], state: player.welcome.state });
  assert.deepEqual(await during(hall, player, 10 * PAUSE_MS), []);
});

scenario('undo is illegal_move while only the bot has moved', CLOCK, async (hall) => {
  const { player } = await besideBot(hall, 'blue');
  await during(hall, player, PAUSE_MS);
  assertHas(player.state, { moves: 1, can_undo: false });
  await player.refused(act(UNDO), 'illegal_move', { reason: 'nothing_to_undo' });
});

scenario('the bot needs no consent, and stops when it is not its turn any more', CLOCK, async (hall) => {
  const { player } = await besideBot(hall, 'red');
  for (const actions of [[INTO_FIRE], [HINT], [BLUE_OPENS, RESTART], [BLUE_OPENS, GIVE_UP]]) {
    await player.play(...actions);
    assert.deepEqual(await during(hall, player, 10 * PAUSE_MS), []);
  }
});

scenario('the bot opens each round in which it is first', CLOCK, async (hall) => {
  const { player } = await besideBot(hall, 'blue');
  const [first] = await during(hall, player, PAUSE_MS);
  await player.play(RESTART);
  assert.deepEqual(await during(hall, player, PAUSE_MS), [{ ...first, round: 2, seq: 3 }]);
});

scenario(
  'the bot goes on after a restart, and its round replays',
  { clock: true, own: true },
  async (hall) => {
    const { room, player } = await besideBot(hall, 'red');
    await player.play(BLUE_OPENS);
    await hall.restart();
    const back = await hall.join(room, { key: player.key });
    assert.equal((await during(hall, back, PAUSE_MS)).length, 1);
    const { state } = await back.play(UNDO, BLUE_OPENS);
    assert.deepEqual(await replayedState(await hall.replay(room)), state);
  },
);
