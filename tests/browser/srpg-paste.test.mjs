// The box for a pasted map shows what the server read, and that is what is played.
import assert from 'node:assert/strict';
import { assertFits } from './support/fit.mjs';
import { PHONE, scenario } from './support/scenario.mjs';
import { SrpgPlayer } from './support/srpg-player.mjs';
import { eventually } from './support/visitor.mjs';

const SIZE = 'dialog [role=status]';
const FAULT = 'dialog [role=alert]';
const REFUSED_MAP = { expectedFault: /status of 400 .*\/api\/options$/ };

async function openBox(visitor) {
  const player = await SrpgPlayer.seated(visitor, { map: ['1111', '1111', '1111'] });
  await visitor.press('Map and speed');
  await visitor.press('Paste a map');
  await visitor.sees(SIZE, /^Read as 3 rows by 4 columns/);
  return { player, box: player.page.getByRole('textbox') };
}

/** Whether the picture is blue at these shares of its width, half-way up. */
const waterAt = ({ page }, ...shares) =>
  page.locator('dialog canvas').evaluate(
    (canvas, at) =>
      at.map((share) => {
        const [red, green, blue] = canvas
          .getContext('2d')
          .getImageData(canvas.width * share, canvas.height * 0.45, 1, 1).data;
        return blue > red && blue > green;
      }),
    shares,
  );

scenario('the picture and the size follow the text, and the keyboard plays them', async ({ visit }) => {
  const visitor = await visit(REFUSED_MAP);
  const { player, box } = await openBox(visitor);
  await box.fill(JSON.stringify([[5, 5, 5, 5, 1, 1, 1, 1]], null, 2));
  await visitor.sees(SIZE, /^Read as 1 row by 8 columns/);
  await eventually(async () => assert.deepEqual(await waterAt(visitor, 0.3, 0.7), [true, false]));

  await box.fill('11115555\n11115555\n1');
  await visitor.sees(FAULT, /^Line 3: /);
  await visitor.sees(SIZE, /^$/);
  await eventually(async () => assert.deepEqual(await waterAt(visitor, 0.3, 0.7), [false, false]));
  await visitor.press('Play this map');
  assert.equal(await box.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)), '1');

  await player.page.keyboard.type('11115550');
  await visitor.sees(SIZE, /^Read as 3 rows by 8 columns/);
  await visitor.sees(FAULT, /^$/);
  await visitor.sees('dialog .spoken', /Row 3: Grass 1 to 4; Water 5 to 7; Road 8/);
  await eventually(async () => assert.deepEqual(await waterAt(visitor, 0.3, 0.7), [false, true]));
  await player.page.keyboard.press('Tab');
  await player.movesOn(() => player.page.keyboard.press('Enter'));
  assert.deepEqual((await player.state()).map, ['11115555', '11115555', '11115550']);
});

scenario('Play waits for the answer, and a late answer to an older text is dropped', async ({ visit }) => {
  const visitor = await visit();
  const { player, box } = await openBox(visitor);
  const { page } = player;
  const held = [];
  await page.route('**/api/options', (route) => held.push(route));

  await box.fill('00');
  await eventually(() => assert.equal(held.length, 1));
  await visitor.button('Play this map').click({ force: true });
  await box.fill("['22', '33', '44']");
  await eventually(() => assert.equal(held.length, 2));
  await held[1].continue();
  await visitor.sees(SIZE, /^Read as 3 rows by 2 columns/);
  await Promise.all([page.waitForEvent('requestfinished'), held[0].continue()]);
  await visitor.atRest();
  await visitor.sees(SIZE, /^Read as 3 rows by 2 columns/);

  await player.movesOn(() => visitor.press('Play this map'));
  assert.deepEqual((await player.state()).map, ['22', '33', '44']);
});

scenario('a burst of typing is read once, and Play asks again if the link was down', async ({ visit }) => {
  const visitor = await visit();
  await visitor.page.clock.install();
  const { player, box } = await openBox(visitor);
  const { page } = player;
  const asked = [];
  await page.route('**/api/options', (route) =>
    asked.push(route.request().postDataJSON().options.map) === 1 ? route.abort() : route.continue(),
  );
  await visitor.stopClock();
  await box.pressSequentially('012\n345');
  await page.clock.resume();
  await visitor.sees(FAULT, /./);
  assert.deepEqual(asked, ['012\n345']);
  await visitor.press('Play this map');
  await visitor.sees(SIZE, /^Read as 2 rows by 3 columns/);
});

scenario('the box, the largest map and Play fit a short phone', async ({ visit }) => {
  const visitor = await visit({ ...PHONE, viewport: { width: 360, height: 560 } });
  const { box } = await openBox(visitor);
  await box.fill(Array(64).fill('0123450123450123'.repeat(4)).join('\n'));
  await visitor.sees(SIZE, /^Read as 64 rows by 64 columns/);
  await assertFits(visitor, 'dialog :is(h2, textarea, canvas, [role=status], button)');
  const size = await visitor.page.locator(SIZE).boundingBox();
  assert.ok(size.y + size.height <= (await visitor.button('Play this map').boundingBox()).y);
});
