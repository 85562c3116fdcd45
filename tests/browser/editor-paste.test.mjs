// The box for a pasted map shows what the server read, and that is what the editor gets.
import assert from 'node:assert/strict';
import { assertFits } from './support/fit.mjs';
import { MapMaker, REFUSED_LEVEL } from './support/map-maker.mjs';
import { PHONE, scenario } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

const SIZE = 'dialog [role=status]';
const FAULT = 'dialog [role=alert]';

async function openBox(server, visitor) {
  const maker = await MapMaker.with(server, visitor, {
    map: ['1111', '1111', '1111'],
    start: [2, 3],
    speed: 4,
  });
  await maker.isTold(/^Ready to play/);
  await maker.choose('Paste a map');
  await visitor.sees(SIZE, /^Read as 3 rows by 4 columns/);
  return { maker, box: maker.page.locator('.srpg-paste') };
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

scenario(
  'the picture and the size follow the text, and the keyboard takes them',
  async ({ server, visit }) => {
    const visitor = await visit(REFUSED_LEVEL);
    const { maker, box } = await openBox(server, visitor);
    await box.fill(JSON.stringify([[5, 5, 5, 5, 1, 1, 1, 1]], null, 2));
    await visitor.sees(SIZE, /^Read as 1 row by 8 columns/);
    await eventually(async () => assert.deepEqual(await waterAt(visitor, 0.3, 0.7), [true, false]));

    await box.fill('11115555\n11115555\n1');
    await visitor.sees(FAULT, /^Line 3: /);
    await visitor.sees(SIZE, /^$/);
    await eventually(async () => assert.deepEqual(await waterAt(visitor, 0.3, 0.7), [false, false]));
    await visitor.press('Use this map');
    assert.equal(await box.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)), '1');

    await maker.page.keyboard.type('11115550');
    await visitor.sees(SIZE, /^Read as 3 rows by 8 columns/);
    await visitor.sees(FAULT, /^$/);
    await visitor.sees('dialog .spoken', /Row 3: Grass 1 to 4; Water 5 to 7; Road 8/);
    await eventually(async () => assert.deepEqual(await waterAt(visitor, 0.3, 0.7), [false, true]));
    await maker.page.keyboard.press('Tab');
    await maker.page.keyboard.press('Enter');
    await maker.showsMap(['11115555', '11115555', '11115550']);
  },
);

scenario(
  'the button waits for the answer, and a late answer to an older text is dropped',
  async ({ server, visit }) => {
    const visitor = await visit();
    const { maker, box } = await openBox(server, visitor);
    const { page } = maker;
    const held = [];
    await page.route('**/api/options', (route) => held.push(route));

    await box.fill('00');
    await eventually(() => assert.equal(held.length, 1));
    await visitor.button('Use this map').click({ force: true });
    await box.fill("['22', '33', '44']");
    await eventually(() => assert.equal(held.length, 2));
    await held[1].continue();
    await visitor.sees(SIZE, /^Read as 3 rows by 2 columns/);
    await Promise.all([page.waitForEvent('requestfinished'), held[0].continue()]);
    await visitor.atRest();
    await visitor.sees(SIZE, /^Read as 3 rows by 2 columns/);

    await visitor.press('Use this map');
    await maker.showsMap(['22', '33', '44']);
  },
);

scenario(
  'a burst of typing is read once, and the button asks again if the link was down',
  async ({ server, visit }) => {
    const visitor = await visit();
    await visitor.page.clock.install();
    const { maker, box } = await openBox(server, visitor);
    const { page } = maker;
    const asked = [];
    await page.route('**/api/options', (route) =>
      asked.push(route.request().postDataJSON().options.map) === 1 ? route.abort() : route.continue(),
    );
    await visitor.stopClock();
    await box.pressSequentially('012\n345');
    await page.clock.resume();
    await visitor.sees(FAULT, /./);
    assert.deepEqual(asked, ['012\n345']);
    await visitor.press('Use this map');
    await visitor.sees(SIZE, /^Read as 2 rows by 3 columns/);
  },
);

scenario(
  'the box, the largest map and the button fit a short phone, and that map is explored',
  async ({ visit }) => {
    const visitor = await visit({ ...PHONE, viewport: { width: 360, height: 560 } });
    const maker = await MapMaker.at(visitor);
    await maker.choose('Paste a map');
    const map = Array(64).fill('0123450123450123'.repeat(4));
    await maker.page.locator('.srpg-paste').fill(map.join('\n'));
    await visitor.sees(SIZE, /^Read as 64 rows by 64 columns.*only be explored/);
    await assertFits(visitor, 'dialog :is(h2, textarea, canvas, [role=status], button)');
    const size = await visitor.page.locator(SIZE).boundingBox();
    assert.ok(size.y + size.height <= (await visitor.button('Use this map').boundingBox()).y);
    await visitor.press('Use this map');
    assert.deepEqual(await maker.played(), { map, start: [5, 5], speed: 9 });
  },
);

scenario(
  'a bad map gets its line and cause and stays in the box; a good one is played',
  async ({ server, visit }) => {
    const visitor = await visit(REFUSED_LEVEL);
    const { maker, box } = await openBox(server, visitor);
    for (const [typed, message] of [
      ['My map\n012\n01\n', /^Line 3: This row is not as long/],
      ['012\n0,12', /^Line 2: Some digits are separated/],
      [';1;2\n1;;2', /^Line 1: A cell of this row is blank/],
      ['[1 1 2; 0 0 0]', /^Line 1: It is unclear where the rows end/],
      ['017', /^Line 1: Only the digits 0 to 5/],
      ['012\n<b>1</b>', /^Line 2: This row has a character/],
      ['1'.repeat(65), /^Line 1: A map has at most 64/],
      ['nothing', /^There is no row with a digit/],
    ]) {
      await box.fill(typed);
      await visitor.sees('dialog [role=alert]', message);
      assert.equal(await box.inputValue(), typed);
    }

    await visitor.press('Close');
    await visitor.press('日本語');
    await visitor.press('メニュー');
    await visitor.press('貼り付け');
    await visitor.press('前回の入力');
    assert.equal(await box.inputValue(), 'nothing');
    await box.fill('０１２\n０１９');
    await visitor.press('このマップを使う');
    await visitor.sees('dialog [role=alert]', /^2行目：使える数字は0〜5だけです/);

    await box.fill('map = [[0, 1, 2],\n  [3, 4, 5]]');
    await visitor.sees(SIZE, /近くのマスに移します/);
    await visitor.press('このマップを使う');
    assert.deepEqual(await maker.played('遊ぶ'), { map: ['012', '345'], start: [1, 2], speed: 4 });
  },
);
