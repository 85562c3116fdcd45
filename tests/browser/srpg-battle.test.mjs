// SRPG's battles. The moves come from the replay file that wins scenario 1.
import assert from 'node:assert/strict';
import { battleOn, foe, own, plain } from '../support/levels.mjs';
import { assertFits } from './support/fit.mjs';
import { ANIMATED, PHONE, scenario } from './support/scenario.mjs';
import { SrpgPlayer, winningActions } from './support/srpg-player.mjs';
import { eventually } from './support/visitor.mjs';

const BATTLE = { mode: 'battle' };
const WIN = winningActions(1);
const OPENING = WIN[0];

const unitOf = async (player, id) => (await player.state()).units.find((unit) => unit.id === id);

scenario('scenario 1 is won by clicking, before a spectator, and leads on to the next', async ({ visit }) => {
  const [visitor, spectator] = await Promise.all([visit(), visit()]);
  const player = new SrpgPlayer(visitor);
  await visitor.start('Battle');
  await visitor.isTold(/^Turn 1 Defeat every enemy The blue army is yours/);
  const room = player.page.url();
  for (const action of WIN) {
    if (action === WIN.at(-1)) await spectator.open(room);
    await player.order(action);
    await player.settled();
  }
  assert.deepEqual(player.sent, WIN);
  const { turn, losses } = await player.state();
  const result = new RegExp(`^Victory! .* Turns ${turn} Units lost ${losses}`);
  await visitor.sees('.srpg-finish', result);
  await spectator.sees('.srpg-finish', result);
  assert.equal(await spectator.page.locator('.srpg-finish button').count(), 0);

  await player.movesOn(() => visitor.press('Next scenario'));
  assert.equal((await player.state()).scenario, 2);
  await visitor.press('Menu');
  await visitor.sees('dialog', new RegExp(`1\\. Crossroads ★ ${turn} turns`));
});

scenario('nothing is sent before it is confirmed, and the forecast comes true', async ({ visit }) => {
  const visitor = await visit();
  const player = await SrpgPlayer.seated(visitor, BATTLE);
  const { at: home } = await unitOf(player, OPENING.unit);
  const shown = async () => [await player.showsUnit(home), await player.showsUnit(OPENING.to)];

  await player.prepare(OPENING);
  await visitor.isTold(/The forecast is exact/);
  assert.deepEqual(await shown(), [false, true]);
  await visitor.press('Take back');
  assert.deepEqual(await shown(), [true, false]);
  await visitor.press('Cancel');

  await player.prepare(OPENING);
  const promised = async (side) => {
    const figures = await player.page.locator(`.srpg-outcome[data-side=${side}] b`).innerText();
    return Number(figures.split('→').at(-1));
  };
  const forecast = [await promised('blue'), await promised('red')];
  assert.deepEqual(player.sent, []);
  assert.equal((await visitor.room()).seq, 0);

  await visitor.button('Attack').dblclick();
  await player.standsAt(OPENING.unit, OPENING.to);
  assert.deepEqual(player.sent, [OPENING]);
  assert.deepEqual(
    [(await unitOf(player, OPENING.unit)).hp, (await unitOf(player, OPENING.target)).hp],
    forecast,
  );

  await visitor.reload();
  await player.click(OPENING.to);
  await visitor.sees('.srpg-inspector', /Has acted in this turn/);
});

scenario('a refused click has its reason, and the threatened cells can be shown', async ({ visit }) => {
  const visitor = await visit();
  const player = await SrpgPlayer.seated(visitor, BATTLE);
  const { units } = await player.state();
  const knight = units.find((unit) => unit.class === 'knight');
  await player.click(knight.at, [8, 3]);
  await visitor.isTold(/Water: this unit cannot go there/);
  await player.click([11, 14]);
  await visitor.isTold(/Too far: the cheapest way costs \d+/);
  await player.hover([11, 13]);
  await visitor.isTold(/An enemy is within reach/);
  const distant = units.findLast(({ id }) => !knight.attacks.some(({ target }) => target === id));
  await player.click(distant.at);
  await visitor.isTold(/out of your unit’s reach/);
  await visitor.sees('.srpg-inspector', new RegExp(`^Enemy .* Attack ${distant.attack} `));
  await visitor.press('Cancel');

  const calm = await visitor.picture();
  await player.flip('Danger');
  await eventually(async () => assert.notEqual(await visitor.picture(), calm));
  assert.deepEqual(player.sent, []);
});

scenario(
  'no tap meant for another button ends the turn, and passing a whole turn is asked about',
  async ({ visit }) => {
    const visitor = await visit(PHONE);
    const player = await SrpgPlayer.seated(visitor, { ...BATTLE, scenario: 2 });
    const { units } = await player.state();
    assert.ok(units.every(({ side, attacks }) => side === 'enemy' || !attacks.length));
    const places = () =>
      player.page
        .locator('.srpg-command')
        .evaluateAll((all) => all.map(({ offsetLeft, offsetWidth }) => [offsetLeft, offsetWidth]));
    const atFirst = await places();
    for (const [step, offered] of [
      [() => visitor.press('Next unit'), /End turn Cancel Next unit$/],
      [() => player.click(units[0].at), /End turn Take back Wait here$/],
      [() => visitor.press('Take back'), /End turn Cancel Next unit$/],
      [() => visitor.press('Cancel'), /End turn Cancel Next unit$/],
    ]) {
      await step();
      await visitor.sees('.actions', offered);
      assert.deepEqual(await places(), atFirst);
    }
    await visitor.button('Cancel').tap({ force: true });
    await visitor.press('End turn');
    await visitor.sees('dialog', /None of your units has acted/);
    await visitor.press('Keep playing');
    assert.deepEqual(player.sent, []);
  },
);

scenario('the letters work on a Russian and on a Greek keyboard', async ({ visit }) => {
  const visitor = await visit();
  const player = await SrpgPlayer.seated(visitor, BATTLE);
  const keyboard = await player.page.context().newCDPSession(player.page);
  const press = (key, code) => keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
  await player.page.locator('.srpg-map').focus();
  for (const [next, danger, unit, isOn] of [
    ['т', 'в', /^Soldier/, true],
    ['ν', 'δ', /^Rider/, false],
  ]) {
    await press(next, 'KeyN');
    await visitor.sees('.srpg-inspector', unit);
    await press(danger, 'KeyD');
    assert.equal(await player.page.getByRole('switch', { name: 'Danger' }).isChecked(), isOn);
  }
});

scenario('a battle is fought with the keyboard alone', async ({ visit }) => {
  const visitor = await visit();
  const player = await SrpgPlayer.seated(visitor, BATTLE);
  const [attacker, target] = [await unitOf(player, OPENING.unit), await unitOf(player, OPENING.target)];
  await player.spot(attacker.at);
  await player.enter(attacker.at);
  await player.enter(OPENING.to);
  await player.keys('Escape');
  await visitor.button('Cancel').waitFor();
  await player.enter(OPENING.to);
  await player.enter(target.at);
  await player.page.locator('.srpg-forecast').waitFor();
  assert.deepEqual(player.sent, []);
  await player.keys('Enter');
  await player.standsAt(OPENING.unit, OPENING.to);
  await player.settled();

  const next = (await player.state()).units.find(({ acted }) => !acted);
  await player.keys('n', 'Enter', 'Enter');
  await eventually(async () => assert.ok((await unitOf(player, next.id)).acted));
  assert.deepEqual(player.sent, [OPENING, { kind: 'move', unit: next.id, to: next.at }]);
  await player.settled();
  await player.keys('e');
  await visitor.button('End it').press('Enter');
  await eventually(async () => assert.equal((await player.state()).turn, 2));
});

scenario('the enemy’s turn is shown step by step, unless it is skipped', async ({ visit }) => {
  const visitor = await visit(ANIMATED);
  await visitor.page.clock.install();
  const player = await SrpgPlayer.seated(visitor, BATTLE);
  await visitor.stopClock();
  await player.order({ kind: 'end_turn' });
  await visitor.button('Skip').waitFor();
  await player.page.clock.runFor(50);
  await visitor.isTold(/^Turn 1 · Enemy .* The enemy is moving/);
  await visitor.press('Skip');
  await visitor.isTold(/^Turn 2 Defeat/);
  await player.settled();
});

scenario('a lost battle can be tried again', async ({ visit }) => {
  const visitor = await visit();
  await visitor.page.clock.install();
  const player = await SrpgPlayer.seated(visitor, BATTLE);
  await visitor.stopClock();
  while ((await player.state()).status === 'playing') {
    await player.order({ kind: 'end_turn' });
    await visitor.press('Skip');
  }
  await visitor.sees('.srpg-finish', /^Defeat/);
  assert.equal(await visitor.button('Next scenario').count(), 0);
  await visitor.press('Try again');
  await player.page.clock.resume();
  await visitor.isTold(/^Turn 1 Defeat every enemy/);
  assert.equal(await player.page.locator('.srpg-finish').count(), 0);
});

scenario('a spectator can inspect units, and move none', async ({ visit }) => {
  const player = await SrpgPlayer.seated(await visit(), BATTLE);
  await player.order(OPENING);
  const spectator = new SrpgPlayer(await visit());
  await spectator.visitor.open(player.page.url());
  await spectator.visitor.isTold(/You are watching/);
  assert.equal(await spectator.showsUnit(OPENING.to), false, 'a unit that has acted is grey');

  const [target, second] = [await unitOf(player, OPENING.target), await unitOf(player, WIN[1].unit)];
  await spectator.click(target.at);
  await spectator.visitor.sees('.srpg-inspector', new RegExp(` ${target.hp}/${target.max_hp} `));
  await spectator.click(second.at, WIN[1].to, WIN[1].to);
  await spectator.keys('e');
  assert.deepEqual(spectator.sent, []);
  assert.equal(await spectator.visitor.button('End turn').count(), 0);
});

scenario(
  'in Japanese on a phone, taps make an attack and all fits either way up',
  async ({ server, visit }) => {
    const visitor = await visit({ ...PHONE, locale: 'ja-JP' });
    const player = new SrpgPlayer(visitor);
    await player.page.goto(server.url);
    await visitor.press('ＳＲＰＧ');
    await assertFits(visitor, '.shelf .button, .modes .button');
    await player.movesOn(() => player.page.getByRole('button', { name: 'バトル' }).tap());
    await visitor.isTold(/^1ターン目 敵を全滅させよう 青があなたの軍です/);

    await visitor.press('縮小');
    await visitor.press('縮小');
    await player.prepare(OPENING);
    await visitor.sees('.srpg-forecast', /ダメージ/);
    assert.doesNotMatch(await player.page.locator('main').innerText(), /[A-Za-z]/);
    const game = '.status, .stage, .srpg-inspector, .srpg-legend li, .actions .button';
    await assertFits(visitor, game);
    await player.page.setViewportSize({ width: 640, height: 360 });
    await eventually(() => assertFits(visitor, game));

    assert.deepEqual(player.sent, []);
    await player.click((await unitOf(player, OPENING.target)).at);
    await player.standsAt(OPENING.unit, OPENING.to);
    assert.deepEqual(player.sent, [OPENING]);
  },
);

scenario('the forecast has the damage on one line, and its whole sum on the next', async ({ visit }) => {
  const visitor = await visit();
  const { page } = visitor;
  const forest = battleOn(plain(5, 5, '2'), [own('knight', [2, 1]), foe('knight', [2, 2])]);
  const player = await SrpgPlayer.seated(visitor, forest);
  await player.click([2, 1], [2, 2]);
  await visitor.sees('.srpg-forecast', /cover.*cover/);
  const lines = () =>
    page
      .locator('.srpg-outcome small')
      .evaluateAll((sums) =>
        sums.map((sum) => Math.round(sum.clientHeight / parseFloat(getComputedStyle(sum).lineHeight))),
      );
  for (const language of ['日本語', 'English']) {
    await visitor.press(language);
    for (const [width, height] of [
      [360, 640],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await eventually(async () => assert.deepEqual(await lines(), [2, 2], `${language}, ${width}`));
    }
  }
});
