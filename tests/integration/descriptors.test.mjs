// Running out of descriptors: games and the store go on, nothing spins, and accepting resumes.
import assert from 'node:assert/strict';
import { openBare, statusOn, untilHungUp } from '../support/bare.mjs';
import { assertHas } from '../support/expect.mjs';
import { oneByOne } from '../support/many.mjs';
import { descriptorCount, setSoftLimit, untilAsleep } from '../support/process.mjs';
import { scenario } from '../support/scenario.mjs';
import { binary } from '../support/server.mjs';
import { BLUE_OPENS, shuffles } from '../support/tank-actions.mjs';
import { eventually } from '../support/wait.mjs';

const FEW = 128;
const NO_HURRY = ['--join-time', '10m'];

/** Gives a check that a game under way goes on, and that a room which is not in memory still loads. */
async function prepareGames(hall) {
  const { player } = await hall.solo();
  const latecomer = await hall.connect(await hall.createRoom());
  return async () => {
    await player.play(...shuffles(8));
    await latecomer.join({ seats: ['blue'] });
    assertHas(await latecomer.play(BLUE_OPENS), { seq: 1 });
  };
}

scenario(
  'connections cannot take the descriptors that the store needs',
  { command: ['prlimit', `--nofile=${FEW}`, binary], flags: NO_HURRY },
  async (hall) => {
    const assertGamesGoOn = await prepareGames(hall);
    const crowd = await oneByOne(2 * FEW, () => openBare(hall.server));
    assert.equal(await untilHungUp(crowd.at(-1)), '');
    assert.ok(descriptorCount(hall.server) < FEW);
    await untilAsleep(hall.server);
    await assertGamesGoOn();

    crowd.forEach((socket) => socket.destroy());
    await eventually(async () => (await statusOn(await openBare(hall.server))) === 200, 'room for a request');
  },
);

scenario('while no descriptor is to be had, new connections wait', { flags: NO_HURRY }, async (hall) => {
  const assertGamesGoOn = await prepareGames(hall);
  // No new descriptor can have a number this low.
  await setSoftLimit(hall.server, 'nofile', 3);
  const waiting = await oneByOne(10, () => openBare(hall.server));
  const statuses = waiting.map(statusOn);
  await untilAsleep(hall.server);
  await assertGamesGoOn();
  assert.ok(waiting.every(({ text, destroyed }) => !text && !destroyed));

  await setSoftLimit(hall.server, 'nofile', FEW);
  assert.deepEqual(await Promise.all(statuses), Array(10).fill(200));
});
