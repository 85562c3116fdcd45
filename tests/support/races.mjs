// Races on a running server.
import assert from 'node:assert/strict';

export const READY = { kind: 'ready' };
export const NOT_READY = { kind: 'ready', on: false };
export const COUNTDOWN_MS = 3000;

export const createRace = (hall, options, fields) =>
  hall.createRoom({ seed: 7, stages: 1, ...options }, { game: 'race', ...fields });

export const racerOf = ({ state }, seat) => state.racers.find((racer) => racer.seat === seat);
export const shaftsOf = ({ state }) => state.racers.filter(({ shaft }) => shaft).map(({ seat }) => seat);

/** Waits until they have heard all that has happened, and empties their inboxes. */
export const hearAll = (...clients) => Promise.all(clients.map((client) => client.drain()));

export const untilStatus = (client, status) => client.until(() => client.state.status === status, status);

/** A new room with people in the first seats, as `p1` and so on, and a spectator. */
export async function waitingRace(hall, options, people = 2) {
  const room = await createRace(hall, options);
  const race = { room, watcher: await hall.join(room), racers: [] };
  for (const seat of ['p1', 'p2', 'p3', 'p4'].slice(0, people)) {
    race[seat] = await hall.join(room, { seats: [seat], name: seat.toUpperCase() });
    race.racers.push(race[seat]);
  }
  return race;
}

/** Has them get ready, and waits for the end of the countdown, which the test clock skips. */
export async function start(hall, racers, { clock = true } = {}) {
  for (const racer of racers) await racer.play(READY);
  assert.equal(racers.at(-1).state.status, 'countdown');
  if (clock) await hall.advance(COUNTDOWN_MS);
  await untilStatus(racers[0], 'playing');
}

/** The same at tick 0 of `playing`, under the test clock. The inboxes are empty. */
export async function playingRace(hall, options, people) {
  const race = await waitingRace(hall, options, people);
  await start(hall, race.racers);
  await hearAll(race.watcher, ...race.racers);
  return race;
}

/** Ends a racer's connection, and waits until the witness has been told. */
export async function loseLink(racer, witness) {
  racer.socket.terminate();
  await witness.until(() => !witness.members.seats[racer.seats[0]].online);
}

/** Moves the test clock on, a second at a time, until the client has heard what it waits for. */
export async function runUntil(hall, client, condition) {
  for (let seconds = 0; !condition(); seconds++) {
    assert.ok(seconds < 600, `${condition} never came true`);
    await hall.advance(1000);
    await client.drain();
  }
}
