// SRPG by ear: with the keyboard, and nothing to read but the accessibility tree.
import assert from 'node:assert/strict';
import { Listener } from './support/listener.mjs';
import { REFUSED_LEVEL } from './support/map-maker.mjs';
import { scenario } from './support/scenario.mjs';
import { SrpgPlayer } from './support/srpg-player.mjs';

const BATTLE = { mode: 'battle' };

async function atTheMap(visitor) {
  const listener = await Listener.at(visitor);
  await listener.tabTo(/^(Map|マップ)$/);
  await listener.hears(/^(Row 6, column 6|Row \d+|\d+行)/);
  return listener;
}

async function seated(visit, options) {
  const player = await SrpgPlayer.seated(await visit(REFUSED_LEVEL), options);
  return { player, listener: await atTheMap(player.visitor) };
}

/** What an attack is worth, by its forecast in words. */
function worthOf(words) {
  const [dealt, taken = 0] = words.match(/(?<=Deals |takes )\d+/g).map(Number);
  if (/the enemy falls/.test(words)) return 100;
  return /and falls!/.test(words) ? -100 : dealt - taken;
}

/** Hears the forecast for each target, and aims at the best. Returns the damage that is promised. */
async function aim(listener, targets) {
  const forecasts = [];
  while (forecasts.length < targets) forecasts.push(await listener.ask('t', /Deals \d+/));
  const best = forecasts.reduce((a, b) => (worthOf(b) > worthOf(a) ? b : a));
  for (let heard = forecasts.at(-1); heard !== best;) heard = await listener.ask('t');
  const [name] = best.match(/Enemy \w+ \d+/);
  await listener.ask('Enter', new RegExp(`^Choose again to attack ${name}\\. From row`));
  return new RegExp(`It hits ${name} for ${best.match(/Deals (\d+)/)[1]}\\.`);
}

scenario('scenario 1 is won by keyboard, with no knowledge but what is read out', async ({ visit }) => {
  const { listener } = await seated(visit, BATTLE);
  await listener.ask('b', /^Turn 1\. Defeat every enemy\. Your units: \d\. Enemies: \d\.$/);
  let told = '';
  let story = '';
  while (!/Victory|Defeat/.test(told)) {
    const unit = await listener.ask('n', /^\w+ \d, hit points \d+ of \d+\. At row/);
    const targets = unit.match(/Enemy \w+ \d+/g) ?? [];
    let promised = /moves to|waits/;
    if (targets.length) promised = await aim(listener, targets.length);
    else {
      await listener.ask('m', /cells? from an enemy/);
      await listener.ask('Enter', /Choose again to wait here/);
    }
    told = await listener.ask('Enter', promised);
    const over = /Victory|Defeat/.test(told);
    if (!over && !/can still act/.test(told)) told += await listener.ask('Escape', /can still act/);
    story += told;
  }
  assert.match(told, /falls\. Victory in \d+ turns\. Units lost: \d\./);
  assert.match(story, /The enemy’s turn\. Enemy \w+ \d+ .* It hits \w+ \d for \d+\. .*Turn 2 begins\./);
  await listener.isOn('region', /^Victory!$/);
  await listener.tabTo(/^Try again$/);
  await listener.ask('Enter', /Back to the start\./);
  await listener.isOn('application', /^Map$/);
});

scenario(
  'a cell tells its cover, its cost and its danger; a spectator hears the moves',
  async ({ visit }) => {
    const { player, listener } = await seated(visit, BATTLE);
    const spectator = await visit({ locale: 'ja-JP' });
    await spectator.open(player.page.url());
    const onlooker = await Listener.at(spectator);
    const { units } = await player.state();
    const enemies = await listener.listUnder(/^The enemy$/);
    assert.deepEqual(
      enemies.map((line) =>
        line
          .match(/At row (\d+), column (\d+)/)
          .slice(1)
          .map((number) => number - 1),
      ),
      units.filter(({ side }) => side === 'enemy').map(({ at }) => at),
    );
    assert.equal(
      (await listener.listUnder(/^Terrain, 12 rows/))[0],
      'Row 1: Grass 1; Sand 2 to 4; Grass 5; Road 6; Grass 7; Forest 8 to 11; Mountain 12 to 16.',
    );

    await listener.ask('n', /^Soldier 1, hit points 20 of 20\. At row 6, column 6, Road\./);
    await listener.ask('ArrowRight', /^Row 6, column 7: Road\. Costs 1 of 8\. \d+ cells from an enemy\.$/);
    await listener.ask('d', 'Danger: on.');
    const best = await listener.ask('m', /Can attack Enemy \w+ \d\. In danger from Enemy/);
    const moves = await listener.listUnder(/^Moves of Soldier 1$/);
    assert.deepEqual(
      [best, await listener.ask('m'), await listener.ask('Shift+M')],
      [moves[0], moves[1], best],
    );
    assert.equal(moves.length, units[0].range.length);
    assert.ok(moves.some((line) => /Forest, cover \+2\. Costs \d of 8\..* In danger from Enemy/.test(line)));
    assert.ok(moves.some((line) => /Out of danger/.test(line)));

    await listener.press('l');
    await listener.tabTo(/^Row 6, column 7: /);
    await listener.ask('Enter', /^Row 6, column 7: .* Choose again to wait here\./);
    await listener.isOn('application', /^Map$/);
    assert.deepEqual(player.sent, []);
    const moved = 'Soldier 1 moves to row 6, column 7, Road.';
    await listener.ask('Enter', new RegExp(`^${moved} Choose a unit: \\d can still act\\.`));
    await onlooker.hears('歩兵1が6行7列の道へ移動。');
    await listener.ask('r', moved);
  },
);

scenario('a map is explored and edited by ear', async ({ visit }) => {
  const { player, listener } = await seated(visit, { map: ['0155', '1111'], speed: 7 });
  await listener.ask('ArrowRight', 'Row 1, column 2: Grass. Costs 2 of 7.');
  await listener.ask('ArrowRight', 'Row 1, column 3: Water. Out of range.');
  await listener.ask('Enter', 'Too far: the cheapest way costs 8, and the speed is 7.');
  await listener.ask('ArrowDown', 'Row 2, column 3: Grass. Costs 6 of 7.');
  await listener.ask('Enter', 'Soldier moves to row 2, column 3, Grass.');

  await listener.tabTo(/^Map and speed$/);
  await player.movesOn(() => listener.press('Enter'));
  const maker = await Listener.at(player.visitor);
  await maker.tabTo(/^Battle$/);
  await maker.press('Enter');
  await maker.tabTo(/^Map$/);
  await maker.ask('5', /Terrain: Water\./);
  await maker.ask('b', /Row 1, column 2: Grass\. Soldier\..*Enemy Flier: Advances\./);
  await maker.ask('ArrowDown', 'Row 2, column 1: Grass.');
  await maker.ask('ArrowRight', /^Row 2, column 2: Grass\./);
  await maker.ask('Enter', /^Row 2, column 2: Water\./);
  assert.equal((await maker.listUnder(/^Terrain,/))[1], 'Row 2: Grass 1; Water 2; Grass 3 to 4.');
  await maker.ask('x', /^Removed\./);
  await maker.press('e');
  await maker.ask('e', /Enemy: Knight\./);
  await maker.ask('Enter', /Water\. Enemy Knight: Advances\./);
  await maker.hears('This Knight cannot stand on Water.');
  await maker.ask('Shift+ArrowLeft', /^Row 2, column 1: Grass\. Enemy Knight/);
  await maker.ask('c', /Enemy Knight \(leader\)/);
  await maker.hears('Ready to play.');
});

scenario('the game’s letters do nothing outside the game', async ({ visit }) => {
  const player = await SrpgPlayer.seated(await visit(), BATTLE);
  const listener = await Listener.at(player.visitor);
  const letters = [...'nedl'];
  await listener.press(...letters, 'Tab', ...letters);
  await listener.tabTo(/^Menu$/);
  await listener.press('Enter', ...letters, 'Escape');
  await listener.isOn('button', /^Menu$/);
  assert.equal((await listener.find('switch', /^Danger$/)).checked, 'false');
  await listener.ask('n', /^Soldier 1,/);
  assert.deepEqual(player.sent, []);
});
