// Driller over a link with 150 ms of round trip.
import assert from 'node:assert/strict';
import { serveEdited } from './support/client-files.mjs';
import { miner, openShaft } from './support/driller-player.mjs';
import { scenario } from './support/scenario.mjs';

const roundTripMs = 150;
const STRIDE_MS = 25;

/** Holds "down", and turns left `intoGlideMs` after the figure sets off for row 3. */
async function turnInMidGlide(world, intoGlideMs, prepare) {
  const player = await miner(world, { field: openShaft(12) }, { roundTripMs, prepare });
  await player.begin();
  await player.page.keyboard.down('ArrowDown');
  for (let ms = 0; (await player.reading('depth')) !== '3 m'; ms += STRIDE_MS) {
    assert.ok(ms < 1000, 'the figure comes to row 3');
    await player.pass(STRIDE_MS);
  }
  await player.pass(intoGlideMs, STRIDE_MS);
  const shown = await player.reading('depth');
  await player.page.keyboard.down('ArrowLeft');
  await player.pass(1000, 75);
  const { at } = (await player.state()).player;
  await player.page.context().close();
  return { shown, at };
}

/** Serves the client with its figure never drawn ahead. */
const withoutDrawingAhead = (page) =>
  serveEdited(page, 'room.driller', 'games/driller/clock.js', (source) =>
    source.replace(/(MOST_TICKS_AHEAD =) \w+/, '$1 0'),
  );

scenario('a turn pressed early, midway or late in a glide is taken in the row shown', async (world) => {
  for (const ms of [25, 100, 150])
    assert.deepEqual(
      await turnInMidGlide(world, ms),
      { shown: '3 m', at: [3, 0] },
      `${ms} ms into the glide`,
    );
});

scenario('without drawing ahead, the same turn lands a row late', async (world) => {
  assert.deepEqual(await turnInMidGlide(world, 100, withoutDrawingAhead), { shown: '3 m', at: [4, 0] });
});

/** The column of the miner's dungarees, whose colour nothing else has, and null if there are none. */
const drawnColumn = ({ page }) =>
  page.locator('.stage > canvas').evaluate((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
    let [sum, count] = [0, 0];
    for (let i = 0; i < data.length; i += 4) {
      if (data[i] === 0x1f && data[i + 1] === 0xb5 && data[i + 2] === 0xa8)
        [sum, count] = [sum + ((i / 4) % width), count + 1];
    }
    return count ? 3 + (sum / count - width / 2) / (height / 10) : null;
  });

scenario('the figure sets off before the server has heard, and glides without a hitch', async (world) => {
  const player = await miner(world, { field: ['@......', 'xxxxxxx'] }, { roundTripMs });
  await player.begin();
  await player.page.keyboard.down('ArrowRight');
  await player.pass(16);
  let column = await drawnColumn(player);
  for (let frame = 1; frame < 20; frame++) {
    await player.pass(32, 16);
    if (frame === 1) assert.deepEqual((await player.state()).player.at, [0, 0]);
    const moved = (await drawnColumn(player)) - column;
    // Two frames at a cell in 200 ms.
    assert.ok(Math.abs(moved - 0.16) < 0.06, `moved by ${moved} in step ${frame}`);
    column += moved;
  }
});

scenario('the figure slides back when the server disagrees', async (world) => {
  // The latest state calls the cell open, but when the steer arrives the red block is about to land in it.
  const player = await miner(world, { field: ['....r..', '...@...', 'xxxxxxx'] }, { roundTripMs });
  await player.begin();
  await player.pass(1050, 75);
  await player.page.keyboard.press('ArrowRight');
  const columns = [];
  for (let frame = 0; frame < 18; frame++) {
    await player.pass(32);
    columns.push(await drawnColumn(player));
  }
  assert.deepEqual((await player.state()).player.at, [1, 3]);
  assert.ok(Math.max(...columns) > 3.3, `it set off: ${columns}`);
  assert.ok(Math.abs(columns.at(-1) - 3) < 0.1, `it came back: ${columns}`);
  assert.ok(
    columns.slice(1).every((column, i) => Math.abs(column - columns[i]) < 0.4),
    `with no jump: ${columns}`,
  );
});
