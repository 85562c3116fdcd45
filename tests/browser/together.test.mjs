// Two people in one room.
import assert from 'node:assert/strict';
import { AFTER_ONE_MOVE, DEAD_END, FATAL_OPENING, GOAL, SOLUTION, START } from './support/classic.mjs';
import { advanceClock, ANIMATED, scenario, twoPlayers } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

const ABSENCE_MS = 120_000;

async function takeTurns(players, moves, first = 1) {
  for (const [i, move] of moves.entries()) await players[(first - 1 + i) % 2].play([move], first + i);
}

scenario(
  'two players solve it through a shot, a reload and a restart, and a latecomer sees the same',
  async ({ server, visit }) => {
    const { host, guest, links } = await twoPlayers(visit, {}, ANIMATED);
    const players = [host, guest];
    const opening = await host.picture();

    await host.choose(...FATAL_OPENING);
    await host.isTold(/^Move 1 · Blue’s turn Shot!.*Choose again/);
    await guest.isTold(/Blue was shot/);
    await guest.seesTanks(START);
    assert.ok((await host.picture()) === opening, 'the shot left a trace');

    await takeTurns(players, SOLUTION.slice(0, 5));
    await guest.reload();
    await guest.sees('.seat[data-seat=red]', /you/);
    await takeTurns(players, SOLUTION.slice(5, 10), 6);

    await host.isTold(/^Move 11 /);
    await server.stop();
    for (const player of players) await player.isNotified(/Connection lost/);
    await server.start();
    for (const player of players) await player.isNotified(/^$/);
    await takeTurns(players, SOLUTION.slice(10, 14), 11);

    const spectator = await visit(ANIMATED);
    await spectator.open(links.watch);
    await spectator.isTold(/^Move 15 .*You are watching/);
    await host.sees('.audience', /1 watching/);
    await takeTurns(players, SOLUTION.slice(14), 15);

    for (const person of [host, guest, spectator]) {
      await person.sees('.tank-finish', /Perfect! Moves 18 Par 18/);
      await person.seesTanks(GOAL);
    }
    const ending = await host.picture();
    assert.ok((await guest.picture()) === ending, 'the guest sees another picture');
    assert.ok((await spectator.picture()) === ending, 'the spectator sees another picture');
    for (const [side, cells] of Object.entries(GOAL)) {
      for (const cell of cells.split(' ')) assert.equal(await spectator.paintOn(cell), side);
    }
    assert.equal(await spectator.paintOn([3, 3]), 'none');

    await guest.press('Play again');
    await spectator.seesTanks(START);
  },
);

scenario('the partner sees what is selected, and cannot move out of turn', async ({ visit }) => {
  const { host, guest } = await twoPlayers(visit);
  const before = await guest.picture();
  await host.choose([0, 2]);
  await guest.page.locator('[data-cell="0,2"][aria-label*="selected by Blue"]').waitFor();
  assert.ok((await guest.picture()) !== before);
  await host.choose([0, 2]);
  await eventually(async () => assert.ok((await guest.picture()) === before));

  await guest.choose([6, 0]);
  await guest.isTold(/Not yet: it is Blue’s turn/);
});

scenario('help and endings need consent, which can be given, refused or withdrawn', async ({ visit }) => {
  const { host, guest } = await twoPlayers(visit, { name: 'First' });
  await host.play(SOLUTION.slice(0, 1));
  await host.seesTanks(AFTER_ONE_MOVE);

  await host.press('Give up');
  await host.isNotified(/Waiting for Red to agree to give up/);
  await guest.isNotified(/First would like to give up/);
  await guest.press('Decline');
  await host.sees('.toast', /Your request is off/);

  await host.press('Restart');
  await guest.isNotified(/restart/);
  await host.press('Withdraw');
  await guest.isNotified(/^$/);
  assert.equal((await host.room()).seq, 1);

  await guest.press('Hint');
  await host.press('Agree');
  await guest.isTold(/Follow the arrow: 17 moves to go/);

  await host.press('Undo');
  await guest.press('Agree');
  await host.seesTanks(START);
});

scenario('when stuck, the page points to undo, which needs no consent', async ({ visit }) => {
  const { host, guest } = await twoPlayers(visit);
  await takeTurns([host, guest], DEAD_END);
  await host.isTold(/Blue is stuck No safe move is left. Undo/);
  assert.ok(await host.button('Hint').isDisabled());
  await host.press('Undo');
  await guest.isTold(/^Move 4 · Red’s turn Choose a tank/);
});

/** The guest goes, and two minutes pass on both clocks. */
async function abandonedHost({ server, visit }) {
  const { host, guest, links } = await twoPlayers(visit);
  await host.page.clock.install();
  await host.stopClock();
  await guest.page.close();
  await host.sees('.seat[data-seat=red]', /offline/);
  await advanceClock(server, ABSENCE_MS);
  await host.page.clock.fastForward(ABSENCE_MS - 1);
  await host.isNotified(/^$/);
  await host.page.clock.resume();
  await host.isNotified(/Red has been gone for 2 minutes/);
  return { host, links };
}

scenario('after two minutes alone, a player can take both sides', async (world) => {
  const { host } = await abandonedHost(world);
  await host.press('Play both sides');
  await host.sees('.seat[data-seat=red]', /you/);
  await host.play(SOLUTION.slice(0, 2));
  await host.isTold(/^Move 3 /);
});

scenario('after two minutes alone, a player can invite somebody else', async (world) => {
  const { host, links } = await abandonedHost(world);
  await host.press('Invite again');
  assert.deepEqual(await host.links(), links);
  const newcomer = await world.visit();
  await newcomer.open(links.invite);
  await newcomer.sees('.seat[data-seat=red]', /you/);
});
