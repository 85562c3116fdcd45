// One screen: hotseat, the bot, practice and the solution, by each kind of input.
import assert from 'node:assert/strict';
import { AFTER_ONE_MOVE, FATAL_OPENING, GOAL, SOLUTION, START } from './support/classic.mjs';
import { advanceClock, ANIMATED, PHONE, scenario } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

async function hotseat(visit, options, choices) {
  const player = await visit(options);
  await (choices ? player.start('Play both sides', choices) : player.sitDown('blue', 'red'));
  return player;
}

async function centreOf(player, cell) {
  const { x, y, width, height } = await player.place(cell).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

scenario('hotseat by touch, on a phone, to the finish', async ({ visit }) => {
  const player = await hotseat(visit, PHONE, { board: 'classic' });
  await player.play(SOLUTION);
  await player.isTold(/^Solved in 18 moves/);
  await player.seesTanks(GOAL);
  await player.press('Play again');
  await player.seesTanks(START);
});

scenario('giving up asks first, then plays the solution, with pause and single steps', async ({ visit }) => {
  const player = await visit();
  const { clock } = player.page;
  await clock.install();
  await player.sitDown('blue', 'red');
  await player.play(SOLUTION.slice(0, 1));
  await player.seesTanks(AFTER_ONE_MOVE);

  await player.press('Give up');
  await player.press('Keep playing');
  assert.equal((await player.room()).state.status, 'playing');

  await player.stopClock();
  await player.press('Give up');
  await player.press('Show the solution');
  await player.isTold(/^Solution · 18 moves/);
  await clock.runFor(1200);
  await player.isTold(/^Solution · move 1 of 18/);
  await player.press('Pause');
  await clock.runFor(5000);
  await player.isTold(/move 1 of 18/);
  const afterOne = await player.tanks();
  assert.notDeepEqual(afterOne, START);

  for (const [name, position] of [
    ['Next', 2],
    ['Back', 1],
    ['Back', 0],
    ['Next', 1],
  ]) {
    await player.press(name);
    await clock.runFor(600);
    await player.isTold(position ? new RegExp(`move ${position} of`) : /18 moves/);
    if (position < 2) await player.seesTanks(position ? afterOne : START);
  }

  await player.press('Play');
  await eventually(async () => {
    await clock.fastForward(800);
    assert.deepEqual(await player.tanks(), GOAL);
  });
  await player.isTold(/move 18 of 18/);
  await clock.resume();
  await player.press('Play again');
  await player.isTold(/^Move 1 /);
});

scenario('restarting asks first when there are moves to lose', async ({ visit }) => {
  const player = await hotseat(visit);
  await player.play(SOLUTION.slice(0, 1));
  await player.seesTanks(AFTER_ONE_MOVE);
  await player.press('Restart');
  await player.sees('dialog', /moves made so far are lost/);
  assert.equal((await player.room()).round, 1);
  await player.press('Start over');
  await player.seesTanks(START);
});

scenario('a wrong choice is explained, and the player chooses again', async ({ visit }) => {
  const player = await hotseat(visit);
  await player.choose([3, 3]);
  await player.isTold(/No tank there/);
  await player.choose([6, 0]);
  await player.isTold(/Choose one of Blue’s tanks/);
  await player.choose([0, 2], [0, 0]);
  await player.isTold(/Choose where it drives to/);
  const inReach = player.page.locator('[aria-label*="in reach"]');
  const cells = await inReach.evaluateAll((places) => places.map((place) => place.dataset.cell));
  assert.deepEqual(cells, ['1,1', '2,2', '3,3', '4,4']);
  await player.choose([2, 0]);
  await player.isTold(/cannot drive there/);
  await player.choose([2, 2]);
  await player.seesTanks(AFTER_ONE_MOVE);
  assert.equal((await player.room()).seq, 1);
});

scenario('a tank can be dragged with the mouse', async ({ visit }) => {
  const player = await hotseat(visit, ANIMATED);
  await player.place([0, 0]).dragTo(player.place([2, 0]));
  await player.isTold(/cannot drive there/);
  await player.place([0, 0]).dragTo(player.place([2, 2]));
  await player.seesTanks(AFTER_ONE_MOVE);
  await player.play(SOLUTION.slice(1, 2), 2);
  await player.isTold(/^Move 3 /);
});

scenario('a tank can be dragged with a finger', async ({ visit }) => {
  const player = await hotseat(visit, PHONE);
  const screen = await player.page.context().newCDPSession(player.page);
  for (const [type, cell] of [
    ['touchStart', [0, 0]],
    ['touchMove', [1, 1]],
    ['touchMove', [2, 2]],
    ['touchEnd'],
  ]) {
    await screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: cell ? [await centreOf(player, cell)] : [],
    });
  }
  await player.seesTanks(AFTER_ONE_MOVE);
});

scenario('the keyboard reaches the board and plays', async ({ visit }) => {
  const player = await hotseat(visit, { viewport: { width: 600, height: 900 } });
  const type = async (keys) => {
    for (const key of keys.split(' ')) await player.page.keyboard.press(key);
  };
  // The masthead has six stops.
  await type('Tab Tab Tab Tab Tab Tab Tab Enter');
  await player.isTold(/Choose where/);
  await type('Escape');
  await player.isTold(/Choose a tank/);
  await type('Space ArrowDown ArrowDown ArrowRight Enter');
  await player.seesTanks(AFTER_ONE_MOVE);
  await type('ArrowDown ArrowDown ArrowDown ArrowDown Enter e Enter');
  await player.seesTanks({ ...AFTER_ONE_MOVE, red: '5,3 6,0 6,4' });
  await type('Tab Enter');
  await player.isTold(/Follow the arrow: 16 moves to go/);
});

scenario('a tank glides 120 ms a place, and a shot has 500 ms before and after it', async ({ visit }) => {
  const player = await visit(ANIMATED);
  await player.page.clock.install();
  await player.sitDown('blue', 'red');
  await player.stopClock();
  await player.choose(...FATAL_OPENING);
  await player.page.locator('.stage[aria-busy=true]').waitFor();

  const FRAME_MS = 17;
  const hitAt = 3 * 120 + 500;
  let now = 0;
  for (const [time, words] of [
    [hitAt - 1, /Choose where/],
    [hitAt + FRAME_MS, /Hit!/],
    [hitAt + 499, /Hit!/],
    [hitAt + 500 + FRAME_MS, /Choose again/],
  ]) {
    await player.page.clock.runFor(time - now);
    now = time;
    await player.isTold(words);
  }
});

scenario('the bot answers a move, and undo takes both back', async ({ server, visit }) => {
  const player = await visit(ANIMATED);
  await player.start('Play beside the bot');
  await player.sees('.seat[data-seat=red]', /Bot/);
  await player.play(SOLUTION.slice(0, 1));
  await player.isTold(/Waiting for Bot to move/);
  await advanceClock(server, 700);
  await player.isTold(/^Move 3 · Blue’s turn Choose a tank/);
  await player.press('Undo');
  await player.seesTanks(START);
});

scenario('practice on the Dudeney board ends with the moves beside par', async ({ visit }) => {
  const player = await hotseat(visit, ANIMATED, { board: 'dudeney', distance: 1 });
  assert.equal(await player.page.locator('[data-cell]').count(), 20);
  const { tanks, turn } = (await player.room()).state;
  const goalRow = turn === 'blue' ? 4 : 0;
  const { at, safe } = tanks.find((tank) => tank.side === turn && tank.at[0] !== goalRow);
  await player.choose(
    at,
    safe.find(([row]) => row === goalRow),
  );
  await player.sees('.tank-finish', /Moves 1 Par 1/);
});

scenario('the lines of fire and the sound can be switched, and both are remembered', async ({ visit }) => {
  const player = await hotseat(visit);
  const voices = () => player.page.evaluate(() => window.spy.voices);
  const plain = await player.picture();
  await player.page.getByRole('switch', { name: 'Lines of fire' }).click();
  const withLines = await player.picture();
  assert.ok(withLines !== plain);

  await player.choose([0, 0]);
  assert.ok((await voices()) > 0);
  await player.press('Sound');
  await player.reload();
  assert.ok((await player.picture()) === withLines);
  await player.choose([0, 0]);
  await player.isTold(/Choose where/);
  assert.equal(await voices(), 0);
});
