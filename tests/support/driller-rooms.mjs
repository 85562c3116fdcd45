// Driller rooms on a running server.
import assert from 'node:assert/strict';
import { act } from './actions.mjs';
import { replayedState } from './command.mjs';
import { entriesOf, entry, PAUSE, RESUME } from './driller-actions.mjs';
import { assertHas } from './expect.mjs';

/** How long after `resume` this many ticks have run. */
export const msFor = (ticks) => Math.ceil((ticks * 1000) / 60);

export const kindsOf = ({ events }) => events.map(({ kind }) => kind);

export const createRoom = (hall, options) => hall.createRoom(options, { game: 'driller' });

/** A new room, still paused, with its player. */
export async function seated(hall, options) {
  const room = await createRoom(hall, options);
  return { room, player: await hall.join(room, { seats: ['player'] }) };
}

/** A new room whose clock runs, with its player and a spectator. Their inboxes are empty. */
export async function playing(hall, options) {
  const { room, player } = await seated(hall, options);
  const watcher = await hall.join(room);
  await player.play(RESUME);
  await Promise.all([player.drain(), watcher.drain()]);
  return { room, player, watcher };
}

/** Sends an action, and gives the tick at which it applied. */
export const tickOf = async (player, action) => (await player.accepted(act(action))).tick;

/** Moves the test clock on, and waits until these clients have heard all that it caused. */
export async function runTicks(hall, ticks, ...clients) {
  await hall.advance(msFor(ticks));
  await Promise.all(clients.map((client) => client.drain()));
}

/** Asserts that the room's replay file gives its state, and returns both. Its ticks must stand still. */
export async function assertReplays(hall, room) {
  const [{ state }, file] = [await hall.readRoom(room), await hall.replay(room)];
  assert.deepEqual(await replayedState(file), state);
  return { state, file };
}

/** Asserts that the round is paused at this tick, and that the pause is in its log. */
export async function assertPausedAt(hall, room, tick) {
  const { state, file } = await assertReplays(hall, room);
  assertHas(state, { status: 'paused', tick });
  assert.deepEqual(entriesOf(file).at(-1), entry(tick, PAUSE));
}

/**
 * Plays replay files over the wire under the test clock, side by side, and gives `{room, player, file}`
 * for each. A file may resume after a pause only at once, on a tick that is a whole number of milliseconds.
 * `visit(round, tick)` is called after the actions of each tick in a file's `visits`, and of its last.
 */
export async function playLive(hall, files, visit) {
  const rounds = [];
  for (const file of files) rounds.push({ file, ...(await seated(hall, file.options)) });
  const visitsOf = ({ visits = [], ticks }) => [...visits, ticks];
  const stops = new Set(files.flatMap((file) => [...file.log.map(({ tick }) => tick), ...visitsOf(file)]));
  let reached = 0;
  for (const stop of [...stops].sort((a, b) => a - b)) {
    await hall.advance(msFor(stop) - msFor(reached));
    reached = stop;
    const playStop = async (round) => {
      for (const { action } of round.file.log.filter(({ tick }) => tick === stop)) {
        assert.equal(await tickOf(round.player, action), stop);
      }
      if (visitsOf(round.file).includes(stop)) await visit(round, stop);
    };
    await Promise.all(rounds.map(playStop));
  }
  return rounds;
}
