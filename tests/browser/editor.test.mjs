// The editor makes battles and duels, says what is wrong with them, and never loses one.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Hall } from '../support/hall.mjs';
import { DuelPlayer } from './support/duel-player.mjs';
import { MapMaker, REFUSED_LEVEL } from './support/map-maker.mjs';
import { startPrefixProxy } from './support/prefix-proxy.mjs';
import { PHONE, scenario } from './support/scenario.mjs';
import { SrpgPlayer } from './support/srpg-player.mjs';
import { eventually, Visitor } from './support/visitor.mjs';

const GRASS = ['1111', '1111', '1111'];
const RIVER = ['1111', '5555', '1111'];
const TITLE = '<b>Ford</b> & "浅瀬"';

const row = (number, cols) => cols.map((col) => [number, col]);

scenario(
  'a duel is painted and shared, and a stranger fights on it, under a path prefix',
  async ({ server, visit }) => {
    const proxy = await startPrefixProxy('/games', new URL(server.url).port);
    try {
      const [visitor, stranger] = await Promise.all([visit(REFUSED_LEVEL), visit()]);
      const maker = await MapMaker.at(visitor, '?new=duel', proxy.url.slice(0, -1));
      await maker.isTold(/^Ready to play/);
      await maker.choose('New map');
      await visitor.press('Plain grass');
      await maker.setSize(7, 7);
      await maker.pick('Terrain', 'Water');
      await maker.drag([4, 0], [4, 1]);
      await maker.pick('Zones and flags', 'Blue’s zone');
      await maker.drag([5, 1], [5, 5]);
      await maker.pick('Zones and flags', 'Flag');
      await maker.drag([3, 0], [3, 1]);
      await maker.page.getByRole('textbox', { name: 'Title' }).fill(TITLE);
      await visitor.press('Share');
      const link = await maker.page.getByRole('textbox', { name: 'Link to the map' }).inputValue();
      assert.ok(link.startsWith(`${proxy.url}maps/`));

      await stranger.page.goto(link);
      assert.equal(await stranger.page.locator('main h1').innerText(), TITLE);
      assert.match(await stranger.page.locator('[property="og:title"]').getAttribute('content'), /own map/);
      const [blue, red] = [new DuelPlayer(stranger), new DuelPlayer(visitor)];
      await blue.movesOn(() => stranger.press('Play a friend'));
      await visitor.open((await stranger.links()).invite);
      assert.deepEqual((await stranger.room()).options, {
        title: TITLE,
        map: ['1111111', '1111111', '1111155', '1111111', '5511111', '1111111', '1111111'],
        zones: { blue: row(6, [1, 2, 3, 4, 5]), red: row(0, [1, 2, 3, 4, 5]) },
        flags: row(3, [1, 3, 5]),
      });
      await blue.deploy();
      await red.deploy();
      await stranger.isTold(/Turn 1/);
      await blue.settled();
      const unit = (await blue.state()).units.find(
        ({ side, range }) => side === 'blue' && range.some(({ at }) => `${at}` === '3,3'),
      );
      await blue.order({ unit: unit.id, to: [3, 3] });
      await eventually(() => assert.deepEqual(red.view.flag_holders, [null, 'blue', null]));
    } finally {
      proxy.close();
    }
  },
);

scenario(
  'a battle’s fault shows at its cell, and the mended battle is saved, filed and played',
  async ({ server, visit }) => {
    const visitor = await visit(REFUSED_LEVEL);
    const maker = await MapMaker.with(server, visitor, {
      mode: 'battle',
      map: GRASS,
      units: [
        { side: 'player', class: 'knight', at: [1, 0] },
        { side: 'enemy', class: 'soldier', at: [0, 3] },
      ],
    });
    const { page } = maker;
    await maker.pick('Terrain', 'Water');
    await maker.drag([1, 0], [1, 3]);
    await maker.isTold(/^This Knight cannot stand on Water\.$/);
    await visitor.press('Play');
    await visitor.sees('.toasts', /cannot be played yet/);
    assert.equal(await maker.cursor.getAttribute('data-cell'), '1,0');

    await maker.pick('Yours', 'Soldier');
    await maker.drag([1, 0], [0, 0]);
    await maker.pick('Enemy', 'Archer');
    await maker.click([0, 2]);
    await maker.pick('Enemy', 'Leader');
    await page.getByRole('combobox', { name: 'Stance' }).selectOption('Waits till turn 3');
    await maker.click([0, 3]);
    await maker.pick('Enemy', 'Remove this unit');
    await page.getByRole('combobox', { name: 'Objective' }).selectOption('Defeat their leader');
    await visitor.press('Explore');
    await visitor.press('Battle');
    await maker.isTold(/^Ready to play/);
    await visitor.press('Save');
    await page.locator('dialog input').fill(TITLE);
    await page.keyboard.press('Enter');
    await visitor.button('Saved').waitFor();

    const options = {
      title: TITLE,
      mode: 'battle',
      objective: { kind: 'defeat_leader' },
      map: RIVER,
      units: [
        { side: 'player', class: 'knight', at: [0, 0] },
        { side: 'enemy', class: 'archer', at: [0, 2], leader: true, stance: 'wait', advances_on: 3 },
      ],
    };
    const [download] = await Promise.all([page.waitForEvent('download'), maker.choose('Save as a file')]);
    const file = readFileSync(await download.path(), 'utf8');
    assert.deepEqual(JSON.parse(file), { game: 'srpg', options });

    await maker.openFile('sheet.csv', '\ufeff2;2\r\n0;0\r\n\r\n');
    await maker.showsMap(['22', '00']);
    for (const [content, cause] of [
      [file.slice(0, -20), /not valid JSON/],
      [file.replace('archer', 'dragon'), /no such class\. \(Row 1, column 3\)/],
      [file.replace('objective', 'goal'), /no such part as “goal”/],
      [Buffer.from(file.replace('浅瀬', 'é'), 'latin1'), /not text in UTF-8/],
      [JSON.stringify({ game: 'srpg', options: { map: ['1'.repeat(65)] } }), /at most 64 rows/],
      ['12\n1', /^Line 2: /],
    ]) {
      await maker.dropFile('map.json', content);
      await visitor.sees('dialog [role=alert]', cause);
    }
    await page.keyboard.press('Escape');
    await maker.openFile('huge.json', '1'.repeat(300_000));
    await visitor.sees('dialog [role=alert]', /larger than 256 kB/);
    await maker.showsMap(['22', '00']);
    await maker.dropFile('map.json', Buffer.from(`\ufeff${file.replaceAll('\n', '\r\n')}`, 'utf16le'));
    await maker.showsMap(RIVER);
    assert.deepEqual(await maker.played(), options);

    await maker.back();
    await maker.showsMap(RIVER);
    await visitor.press('Undo');
    await maker.showsMap(['22', '00']);
  },
);

scenario('a draft that the room’s editor stored opens with its steps, in every tab', async ({ visit }) => {
  const visitor = await visit();
  const maker = await MapMaker.at(visitor);
  const { page } = maker;
  const store = (draft, steps = {}) =>
    page.evaluate((values) => Object.assign(localStorage, values) && true, {
      'gridhall.srpg_draft': JSON.stringify(draft),
      'gridhall.srpg_draft_steps': JSON.stringify(steps),
    });
  const old = { map: RIVER, start: [2, 1], speed: 14 };
  await store({ ...old, kind: 'duel' });
  await maker.reload();
  await maker.isTold(/^Ready to play/);
  assert.equal(await visitor.button('Battle').getAttribute('aria-pressed'), 'true');

  const damaged = [{ map: [] }, { map: ['19'] }, { map: ['11', '1'] }, { start: [4, 0] }, { speed: 'x' }];
  await store(old, { past: [{ ...old, map: GRASS }, ...damaged.map((part) => ({ ...old, ...part }))] });
  await SrpgPlayer.seated(visitor, {});
  await visitor.sees('.seat', /you/);
  const watcher = await new Hall(visitor.serverUrl).join((await visitor.room()).room);
  await visitor.press('Map and speed');
  await page.getByRole('button', { name: 'Go on with mine' }).click();
  await maker.showsMap(RIVER);

  const second = await MapMaker.at(await Visitor.open(page.context(), visitor.serverUrl));
  await second.visitor.press('Undo');
  await maker.showsMap(GRASS);
  assert.equal(await visitor.button('Undo').isDisabled(), true);
  // Ctrl+Shift+Z on a Russian layout.
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    code: 'KeyZ',
    key: 'Я',
    modifiers: 10,
  });
  await second.showsMap(RIVER);
  assert.deepEqual(await maker.played(), old);
  const { room } = await visitor.room();
  await eventually(() =>
    assert.ok(watcher.inbox.some((message) => message.type === 'next' && message.room === room)),
  );
  await visitor.sees('.seat', /you/);
});

scenario('on a phone the largest battle is filled, zoomed, panned and painted', async ({ server, visit }) => {
  const visitor = await visit({ ...PHONE, ...REFUSED_LEVEL, deviceScaleFactor: 1 });
  const maker = await MapMaker.with(server, visitor, { map: RIVER });
  await visitor.press('Battle');
  await maker.setSize(99, 32);
  await maker.pick('Terrain', 'Sand');
  await maker.pick('Terrain', 'Fill');
  await maker.click([9, 9]);
  const sand = (digits) => digits.padEnd(32, '3');
  const map = ['', '5555', ...Array(30).fill('')].map(sand);
  await maker.showsMap(map);

  await maker.pick('Terrain', 'Draw');
  await maker.pick('Terrain', 'Road');
  const { x, y, size } = await maker.spot([16, 16]);
  await maker.slide(...[-1, 1].map((way) => [20, 60].map((far) => ({ x: x + way * far, y }))));
  const zoomed = await maker.spot([16, 16]);
  assert.ok(zoomed.size > size * 2);
  await maker.slide(...[-40, 40].map((off) => [0, 60].map((down) => ({ x: x + off, y: y + down }))));
  assert.ok((await maker.spot([16, 16])).y > zoomed.y + 40);
  await maker.drag([14, 15], [14, 17]);
  await maker.showsMap(Object.assign([...map], { 14: sand('000'.padStart(18, '3')) }));
  await visitor.press('Undo');
  await maker.showsMap(map);
});

scenario(
  'checks are few, a late one is dropped, and one that failed is made again',
  async ({ server, visit }) => {
    const visitor = await visit(REFUSED_LEVEL);
    const { page } = visitor;
    await page.clock.install();
    const units = [
      { side: 'player', class: 'knight', at: [0, 0] },
      { side: 'enemy', class: 'soldier', at: [0, 3] },
    ];
    const maker = await MapMaker.with(server, visitor, { mode: 'battle', map: GRASS, units });
    await maker.isTold(/^Ready to play/);
    const held = [];
    await page.route('**/api/options', (route) => held.push(route));
    const asked = (count) => eventually(() => assert.equal(held.length, count));
    await visitor.stopClock();

    await page.locator('.srpg-map').press('5');
    await maker.keys('Enter', 'Shift+ArrowDown', 'Shift+ArrowDown');
    await page.clock.runFor(400);
    await asked(1);
    await maker.keys('ArrowUp', 'ArrowUp', '0', 'Enter');
    await page.clock.runFor(1000);
    assert.equal(held.length, 1);
    await page.clock.runFor(500);
    await asked(2);
    assert.deepEqual(
      held.map((route) => route.request().postDataJSON().options.map),
      [
        ['5111', '5111', '5111'],
        ['0111', '5111', '5111'],
      ],
    );

    await held[1].abort();
    await maker.isTold(/^No connection/);
    await Promise.all([page.waitForEvent('requestfinished'), held[0].continue()]);
    await page.clock.runFor(8000);
    await asked(3);
    await maker.isTold(/^No connection/);
    await held[2].continue();
    await maker.isTold(/^Ready to play/);
    await maker.keys('Control+z');
    await maker.isTold(/^This Knight cannot stand/);
    assert.equal(held.length, 3);
  },
);
