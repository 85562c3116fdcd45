// Games of one's own in the browser, built from outside the tree, among others that are broken.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { copyGame, FOUR, HANDS, OwnBuild } from '../support/own-games.mjs';
import { binary, startServer } from '../support/server.mjs';
import { audit } from './support/axe.mjs';
import { assertFits, assertUsable } from './support/fit.mjs';
import { newRoom } from './support/new-room.mjs';
import { ANIMATED, PHONE, withChromium } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

const withManifest = (name, summary, card) =>
  copyGame(HANDS, name, {
    'client-web/summary.js': `export const summary = ${summary};`,
    'client-web/manifest.js': `export const card = ${card}, room = async () => ({ default: {} }), replay = room;`,
  });

const build = new OwnBuild();
build.make(
  copyGame(FOUR),
  copyGame(HANDS, 'hands', {
    'server/hands.c': [
      '    int card =',
      'if (action->values[0]) { return game_refuse(fault, seat ? "other" : "second", "No."); } int card =',
    ],
    'client-web/board.css': 'div { width: 700px; padding-bottom: 300px }',
    'client-web/texts.json':
      '{"title": "Hands of Incomprehensibility", "option.cards.6": "Six", "refused.second": {"en": "The first!", "ja": "一枚目を。"}}',
  }),
  copyGame(HANDS, 'bare', { 'client-web': null }),
  copyGame(HANDS, 'throws', {
    'client-web/board.js': 'export const draw = () => {}; throw new Error("at once");',
  }),
  withManifest('clash', '{ texts: { "tank.title": "Mine" } }', '{}'),
  withManifest('no-card', '{ describe() { throw 1; } }', '{ build() { throw new Error("no ink"); } }'),
);

const scenario = (name, play) =>
  test(name, async () => {
    const server = await startServer({ command: [build.binary] });
    try {
      await withChromium(server.url, (visit) => play({ server, visit }));
    } finally {
      await server.stop();
    }
  });

const column = ({ page }, number) => page.getByRole('button', { name: `Column ${number}:` });
const hasTurn = (visitor) => visitor.sees('.status strong', /^Your turn$/);

scenario('two play the tutorial’s game to a win, a rematch and a replay', async ({ server, visit }) => {
  const [blue, red] = await Promise.all([
    visit(ANIMATED),
    visit({ ...PHONE, viewport: { width: 320, height: 568 } }),
  ]);
  await blue.page.goto(server.url);
  await blue.page.locator('.start-name input').fill('Aoi');
  await blue.page.locator('[data-game=four] .poster .wins').first().waitFor();
  await blue.page.locator('[data-game=four]').getByRole('button', { name: 'Play with a friend' }).click();
  await red.open((await blue.links()).invite);

  await hasTurn(blue);
  await column(blue, 1).focus();
  for (const keys of [['ArrowRight', 'Enter'], ['Enter'], ['2']]) {
    for (const key of keys) await blue.page.keyboard.press(key);
    await hasTurn(red);
    await column(red, 7).tap();
    await blue.sees('.status', /^Your turn Red dropped into column 7/);
  }
  await red.sees('[role=log]', /Aoi dropped into column 2, row 3\. Your turn/);
  await assertUsable(red, '.column, .actions .button');
  assert.deepEqual(await audit(red, 'a round'), []);
  await blue.page.keyboard.press('2');
  await blue.isNotified(/You win! Four in a row\./);
  await red.isNotified(/Aoi wins\./);
  assert.equal(
    await column(red, 2).getAttribute('aria-label'),
    `Column 2: ${Array(4).fill('Blue, winning').join('; ')}`,
  );

  await blue.press('Rematch');
  await red.page
    .locator('.notices .primary')
    .getByText(/Agree|Accept|Rematch/)
    .tap();
  await hasTurn(red);
  assert.equal(await blue.page.locator('.disc:not(.held)').count(), 0);

  await blue.page.goto(`${blue.page.url()}/replay?round=1`);
  await blue.page.locator('.falls').waitFor();
  await blue.page.keyboard.press('End');
  await blue.sees('.replay-caption', /Aoi.* wins! Four in a row\./);
  assert.equal(await blue.page.locator('.wins').count(), 4);
  await blue.page.goto(server.url);
  await blue.sees('.room-list', /Four in a Row/);
});

scenario(
  'at one screen, with an option, a hand is covered until its player asks, and a refusal is explained',
  async ({ server, visit }) => {
    const table = await visit({ ...PHONE, locale: 'ja-JP' });
    await table.page.goto(`${server.url}#hands`);
    await table.page.locator('[data-game=hands]').getByLabel('Cards').selectOption('Six');
    await table.page.locator('[data-game=hands]').getByRole('button', { name: '1台で遊ぶ' }).tap();
    for (const seat of ['North', 'East', 'West']) {
      await table.sees('.kit-cover', new RegExp(`^${seat}に`));
      assert.equal(await table.page.locator('[data-board]').isVisible(), false);
      await table.page.locator('.kit-cover').tap();
      await table.sees('[data-board]', new RegExp(`^(\\w+ \\? \\? )*${seat} \\d+ \\d+( \\w+ \\? \\?)*$`));
      await table.page.evaluate(() => scrollTo(0, 0));
      await assertFits(table, '.seat, [data-board] button');
      await table.page.locator('[data-board] [aria-disabled=false]').last().tap();
      await table.sees('.toasts', seat === 'North' ? /一枚目を。/ : /ルール上できません/);
      await table.page.locator('[data-board] [aria-disabled=false]').first().tap();
    }
    await table.isNotified(/の勝ち/);
    await table.sees('[data-board]', /^(\w+ [1-6] [1-6] ?){3}$/);

    // Whoever asks for a rematch must not be shown the hand of the seat that looked last.
    await table.press('再戦');
    await table.page.locator('.kit-cover').tap();
    await table.press('投了');
    await table.page.getByRole('dialog').getByRole('button', { name: '投了' }).tap();
    await table.press('再戦');
    await table.page.locator('.kit-cover').waitFor();
    await table.page.goto(server.url);
    await table.sees('.room-list', /Cards: Six/);
  },
);

scenario('a long title wraps, a large board shrinks, and less motion is none', async ({ server, visit }) => {
  const visitor = await visit({ viewport: { width: 900, height: 600 } });
  const { page } = visitor;
  await page.goto(server.url);
  await visitor.sees('[data-game=hands] h2', /^Hands of/);
  const cut = await page
    .locator('.kit-card header')
    .evaluateAll((all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.innerText),
    );
  assert.deepEqual(cut, []);

  await visitor.open((await newRoom(server, 'hands')).seatLink('north,east,west'));
  await page.locator('.kit-cover').click();
  await eventually(() => assertUsable(visitor, '[data-board] button, .seat, .status'));
  await page.setViewportSize({ width: 360, height: 640 });
  await eventually(() => assertUsable(visitor, '[data-board] button, .seat, .status'));

  await visitor.open((await newRoom(server, 'four')).seatLink('blue,red'));
  for (const [count, number] of [1, 2, 1, 2, 1, 2, 1].entries()) {
    await column(visitor, number).click();
    await page.locator('.disc:not(.held)').nth(count).waitFor();
  }
  const star = page.locator('.wins.falls');
  assert.equal(await star.evaluate((disc) => getComputedStyle(disc, '::after').animationName), 'none');
});

scenario('the history tells a shared win from a draw', async ({ server, visit }) => {
  const { seatLink } = await newRoom(server, 'hands');
  const [east, others] = await Promise.all([visit(), visit()]);
  await east.open(seatLink('east'));
  await others.open(seatLink('north,west'));
  await others.press('Resign');
  await others.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await east.isNotified(/share the win/);
  await east.page.goto(server.url);
  await east.sees('.room-list', /Shared win/);
});

scenario(
  'a broken game is named and harms no other, and one with no client can be played',
  async ({ server, visit }) => {
    const visitor = await visit({ expectedFault: /status of 400/ });
    const { page } = visitor;
    await page.goto(server.url);
    await visitor.sees('[data-game=throws]', /The game throws has a mistake in its card: at once/);
    await visitor.sees('[data-game=no-card]', /The game no-card has a mistake in its card: no ink/);
    await visitor.sees(
      '[data-game=clash]',
      /The game clash .* the text key tank\.title must begin with "clash\."/,
    );
    await visitor.sees('[data-game=tank] h2', /^Tank Change$/);
    for (const [game, mistake] of [
      ['throws', /throws .* its room: at once/],
      ['no-card', /`view` is missing/],
    ]) {
      await page.goto((await newRoom(server, game)).seatLink('north'));
      await visitor.sees('main', mistake);
    }

    await visitor.open((await newRoom(server, 'bare')).seatLink('north,east,west'));
    await page.locator('.kit-cover').click();
    await page.getByRole('textbox', { name: 'An action' }).fill('{"kind": "play", "index": 2}');
    await visitor.press('Send');
    await visitor.sees('.toasts', /`index`/);
    await page.getByRole('textbox', { name: 'An action' }).fill('{"kind": "play", "index": 1}');
    await visitor.press('Send');
    await eventually(async () => assert.deepEqual((await visitor.room()).waits_for, ['east', 'west']));

    await server.stop();
    server.command = [binary];
    await server.start();
    await visitor.sees('main', /This game is not here now/);
    await page.goto(`${page.url()}/replay`);
    await visitor.sees('main', /This game is not here now/);
  },
);
