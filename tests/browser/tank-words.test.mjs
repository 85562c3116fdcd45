// What Tank Change says is true, stays long enough to be read, and fits.
import assert from 'node:assert/strict';
import { TankModel } from '../support/tank-model.mjs';
import { FATAL_OPENING, SOLUTION } from './support/classic.mjs';
import { importInto } from './support/client-files.mjs';
import { assertFits } from './support/fit.mjs';
import { newRoom } from './support/new-room.mjs';
import { advanceClock, ANIMATED, scenario, twoPlayers } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

const SCREENS = [
  [320, 568],
  [568, 280],
  [360, 520],
  [1920, 1000],
  [1280, 720],
];
const BOT_OFFERED_AFTER_MS = 10_000;
/** A seed with which Red has the last move. */
const BOT_FIRST = 0;

async function makeBestMove(player) {
  const { from, to } = new TankModel((await player.room()).state).bestMove();
  await player.choose(from, to);
}

async function agreeOnHint(asker, partner) {
  await asker.press('Hint');
  await partner.press('Agree');
  for (const person of [asker, partner]) await person.isTold(/Follow the arrow/);
}

scenario(
  'the reason for a shot stays until the player does something else, however quick the partner',
  async ({ visit }) => {
    const [blue, red] = await Promise.all([visit(), visit(ANIMATED)]);
    await blue.sitDown('blue');
    await red.page.clock.install();
    await red.open((await blue.links()).invite);
    await red.stopClock();
    await blue.choose(...FATAL_OPENING);
    await blue.isTold(/Shot! That place is in the line of fire/);
    await blue.atRest();
    await blue.isTold(/Shot! That place is in the line of fire/);
    await blue.choose(...SOLUTION[0]);
    await blue.isTold(/^Move 2 .* Waiting for Red/);

    await red.page.clock.resume();
    await red.isTold(/^Move 2 .* Blue was shot for stopping in the line of fire/);
    await red.choose(SOLUTION[1][0]);
    await red.isTold(/Choose where/);
  },
);

scenario(
  'a tank that is picked up while the shot plays does not hide its reason',
  async ({ server, visit }) => {
    const player = await visit(ANIMATED);
    await player.page.clock.install();
    await player.open((await newRoom(server, 'tank', { bot: 'red' })).seatLink('blue'));
    await player.stopClock();
    await player.choose(...FATAL_OPENING);
    await player.page.locator('.stage[aria-busy=true]').waitFor();
    await player.choose(SOLUTION[0][0]);
    await advanceClock(server, 5000);
    await player.page.clock.runFor(2500);
    await player.isTold(/Shot! That place is in the line of fire/);

    await player.choose(SOLUTION[0][1]);
    await player.page.locator('.stage[aria-busy=true]').waitFor();
    await player.choose([6, 0]);
    await player.isTold(/Not yet: it is Red’s turn/);
  },
);

scenario(
  'an agreed hint outlasts a reload and a shot, and the partner’s move says what became of it',
  async ({ visit }) => {
    const { host, guest } = await twoPlayers(visit);
    const plain = await guest.picture();
    await agreeOnHint(guest, host);
    const withArrow = await guest.picture();
    assert.ok(withArrow !== plain);
    await guest.reload();
    await guest.isTold(/Follow the arrow: 18 moves to go/);
    assert.ok((await guest.picture()) === withArrow);
    await host.choose(...FATAL_OPENING);
    await guest.isTold(/Blue was shot/);
    assert.match(await guest.page.locator('.board-words').textContent(), /Hint: From/);

    await makeBestMove(host);
    await guest.isTold(/Blue followed the hint: 17 moves to go/);
    await agreeOnHint(host, guest);
    const { state } = await guest.room();
    const best = new TankModel(state).bestMove();
    const other = state.tanks.find(({ at, safe }) => safe.length && String(at) !== String(best.from));
    await guest.choose(other.at, other.safe[0]);
    await host.isTold(/Red chose another move, so the hint is gone/);
  },
);

scenario(
  'beside the bot the last move is the player’s, and one that the bot makes alone earns no star',
  async ({ server, visit }) => {
    const player = await visit();
    await player.start('Play beside the bot', { distance: 1 });
    for (let round = 1; round <= 4; round++) {
      await player.isTold(/^Move 1 · Blue’s turn/);
      await makeBestMove(player);
      await player.page.getByRole('img', { name: '3 of 3 stars' }).waitFor();
      await player.press('Play again');
    }

    await player.open(
      (await newRoom(server, 'tank', { bot: 'red', distance: 1, seed: BOT_FIRST })).seatLink('blue'),
    );
    await player.isTold(/Waiting for Bot/);
    await advanceClock(server, 700);
    await player.sees('.tank-finish', /^Solved! .* The bot made the only move/);
    await player.page.getByRole('img', { name: '0 of 3 stars' }).waitFor();
    await player.isTold(/Every tank has reached its goal/);
  },
);

scenario('strangers meet on the board that they chose, and the bot keeps it too', async ({ visit }) => {
  const [first, second, third] = await Promise.all([visit(), visit(), visit()]);
  const boardOf = async (person) => (await person.room()).state.board;
  await first.start('Find a partner');
  await first.start('Find a partner', { board: 'dudeney' });
  assert.equal(await boardOf(first), 'dudeney');
  await third.start('Find a partner', { board: 'classic' });
  assert.equal(await boardOf(third), 'classic');
  await second.start('Find a partner', { board: 'dudeney' });
  assert.equal(second.page.url(), first.page.url());
  await first.isTold(/Choose a tank/);
  await makeBestMove(first);
  await second.isTold(/^Move 2 · Red’s turn/);

  await third.page.clock.install();
  await third.start('Find a partner', { board: 'dudeney', distance: 6 });
  await third.isNotified(/Looking for a partner/);
  await third.page.clock.fastForward(BOT_OFFERED_AFTER_MS);
  await third.press('Play beside the bot');
  await third.sees('.seat[data-seat=red]', /Bot/);
  const { board, par } = (await third.room()).state;
  assert.deepEqual([board, par], ['dudeney', 6]);
});

scenario('with no connection, the status does not ask for a move', async ({ server, visit }) => {
  const player = await visit();
  await player.sitDown('blue', 'red');
  await server.kill();
  await player.isTold(/Waiting for the connection/);
});

scenario('the letter keys work on a Russian and a Greek keyboard', async ({ visit }) => {
  const player = await visit();
  const screen = await player.page.context().newCDPSession(player.page);
  const focused = () => player.page.evaluate(() => document.activeElement.dataset.cell);
  for (const letters of [
    { C: 'с', Q: 'й', N: 'т', F: 'а', H: 'р' },
    { C: 'ψ', Q: ';', N: 'ν', F: 'φ', H: 'η' },
  ]) {
    const type = (place) =>
      screen.send('Input.dispatchKeyEvent', { type: 'keyDown', code: `Key${place}`, key: letters[place] });
    await player.sitDown('blue', 'red');
    await player.place([0, 0]).focus();
    for (const [place, cell] of [
      ['C', '1,1'],
      ['Q', '0,0'],
      ['N', '0,2'],
    ]) {
      await type(place);
      assert.equal(await focused(), cell);
    }
    const label = () => player.place([3, 3]).getAttribute('aria-label');
    await type('F');
    await eventually(async () => assert.match(await label(), /in Red’s line of fire/));
    await type('F');
    assert.doesNotMatch(await label(), /line of fire/);
    await type('H');
    await player.isTold(/Follow the arrow/);
  }
});

/** Runs in the page: puts each text in the status box, and gives those that touch its border or make it grow. */
function misfits({ TEXTS }) {
  const box = document.querySelector('.tank-status');
  const [head, line] = ['strong', 'p'].map((tag) => box.querySelector(tag));
  const values = { side: 'Blue', name: 'Wilhelmina', move: 36, count: 36 };
  const wordsOf = (key) =>
    TEXTS[key][document.documentElement.lang].replace(
      /\{(\w+).*?(\w*)\}/g,
      (_, name, many) => many || values[name],
    );
  const { height } = box.getBoundingClientRect();
  head.textContent = wordsOf('tank.head.turn');
  return Object.keys(TEXTS).filter((key) => {
    if (!/^tank\.(next|say|bad)\./.test(key)) return false;
    box.dataset.tone = key.includes('.next.') && !key.includes('stuck') ? '' : 'bad';
    line.textContent = wordsOf(key);
    return (
      box.getBoundingClientRect().height !== height || box.clientHeight - line.parentElement.offsetHeight < 2
    );
  });
}

for (const locale of ['en-US', 'ja-JP']) {
  scenario(
    `every status fits its box and the finish its board, on each screen in ${locale}`,
    async ({ server, visit }) => {
      const player = await visit({ locale });
      const { page } = player;
      const { seatLink } = await newRoom(server, 'tank', { distance: 1 });
      await player.open(seatLink('blue', 'red'));
      const texts = await importInto(page, `export { TEXTS } from './games/tank/texts.js';`);
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        if (width === 1280) await page.getByRole('button', { name: /^(Chat|チャット)/ }).click();
        await player.atRest();
        await assertFits(player, '.tank-status, .stage, .actions .button');
        assert.deepEqual(await texts.evaluate(misfits), [], `at ${width} × ${height}`);
      }
      await makeBestMove(player);
      await page.locator('.round-end').waitFor();
      await page
        .getByRole('button', { name: /^(Chat|チャット)/ })
        .first()
        .click();
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        await player.atRest();
        await assertFits(player, '.tank-finish, .tank-stars, .round-end');
        const [stars, card, stage] = await Promise.all(
          ['.tank-stars', '.tank-finish', '.stage'].map((part) => page.locator(part).boundingBox()),
        );
        assert.ok(
          stars.y >= stage.y && card.y + card.height <= stage.y + stage.height,
          `at ${width} × ${height}`,
        );
      }
    },
  );
}
