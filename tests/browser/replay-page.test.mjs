// The replay page around the game: rounds, links, the file, keys, and what it says when it cannot play.
import assert from 'node:assert/strict';
import { assertFits } from './support/fit.mjs';
import { startPrefixProxy } from './support/prefix-proxy.mjs';
import { asViewer, playRound, tankSteps } from './support/replay-viewer.mjs';
import { PHONE, scenario } from './support/scenario.mjs';
import { winningActions } from './support/srpg-player.mjs';

const NAMES = { blue: '<b>"Aoi"</b> & 🐈', red: 'שלום (1)' };
const TWO_ROUNDS = tankSteps('00-22 60-51 22-13 undo undo 62-53 give_up restart 04-13');
const REFUSALS = { expectedFault: /\/frames\?/ };

scenario(
  'under a path prefix: names, rounds, the file, the links to share and onward',
  async ({ server, visit }) => {
    const viewer = asViewer(await visit());
    const { page } = viewer;
    const id = (await playRound(viewer, 'tank', {}, NAMES, TWO_ROUNDS)).split('/').at(-1);
    const proxy = await startPrefixProxy('/games/hall', server.port);
    const link = (name) => page.getByRole('link', { name });
    const room = `${proxy.url}r/${id}`;
    try {
      await viewer.watch(`${proxy.url}r/${id.toLowerCase()}/replay`);
      await viewer.sees('.replay-rounds', /^Round 2 of 2 Not finished yet$/);
      assert.deepEqual(await page.locator('.seat bdi').allTextContents(), Object.values(NAMES));
      await link('Earlier round').click();
      await viewer.isAt('Step 0 of 7');

      const file = await (await fetch(`${server.url}/api/rooms/${id}/replay?round=1`)).json();
      assert.equal(file.log.length, 7);
      assert.deepEqual(await viewer.download(), { name: `gridhall-tank-${id}-1.json`, content: file });

      const sharedLinks = async () => {
        await viewer.press('Share');
        const links = await page.locator('dialog input').evaluateAll((all) => all.map(({ value }) => value));
        await viewer.press('Close');
        return links;
      };
      assert.deepEqual(await sharedLinks(), [`${room}/replay?round=1`]);
      await viewer.slider.fill('2');
      const [whole, moment] = await sharedLinks();
      assert.equal(whole, `${room}/replay?round=1`);
      await viewer.watch(moment);
      await viewer.isAt('Step 2 of 7');

      assert.equal(await link('Play this game').getAttribute('href'), `${proxy.url}#tank`);
      assert.equal(await link('Later round').getAttribute('href'), `${room}/replay?round=2`);
      await link('Go to the room').click();
      await viewer.isTold(/^Move 2 /);
    } finally {
      proxy.close();
    }
  },
);

scenario('the keyboard does it all, and each step is spoken', async ({ visit }) => {
  const viewer = asViewer(await visit());
  const { page } = viewer;
  const focused = () => page.locator(':focus');
  await viewer.watch(`${await playRound(viewer, 'tank', {}, NAMES, TWO_ROUNDS)}/replay?round=1`);
  for (const [key, step] of Object.entries({ ArrowRight: 1, l: 6, ArrowLeft: 5, End: 7, j: 2, Home: 0 })) {
    await page.keyboard.press(key);
    await viewer.isAt(`Step ${step} of 7`);
  }

  await viewer.slider.focus();
  await page.keyboard.press('ArrowRight');
  await viewer.isAt('Step 1 of 7');
  await viewer.hears(/^Move 1 · Blue.*row 1, column 1.*row 3, column 3/);

  const stops = [];
  while (stops.at(-1) !== 'Go to the room' && stops.length < 20) {
    await page.keyboard.press('Tab');
    stops.push((await focused().getAttribute('aria-label')) ?? (await focused().textContent()));
  }
  assert.equal(stops.filter((name) => name.includes('Move ')).length, 1, 'the list is one stop');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('ArrowDown');
  await viewer.isAt('Step 2 of 7');
  assert.match(await focused().textContent(), /Move 2 · Red.*3 moves longer/);

  await page.keyboard.press('?');
  await page.keyboard.press('End');
  await viewer.sees('dialog', /^Shortcuts.*Slower or faster/);
  await page.keyboard.press('Escape');
  await viewer.isAt('Step 2 of 7');
  for (const key of ['>', '>', '>', '>', '<', 'k']) await page.keyboard.press(key);
  await viewer.button('Watch again').waitFor();
  assert.equal(await page.getByRole('combobox').inputValue(), '4');
});

scenario(
  'it names a missing room or round, and waits out a busy or absent server',
  async ({ server, visit }) => {
    const viewer = asViewer(await visit(REFUSALS));
    const { page } = viewer;
    const room = await playRound(
      viewer,
      'srpg',
      { mode: 'battle', scenario: 5 },
      { player: '' },
      winningActions(5),
    );
    await page.goto(`${server.url}/r/0000000000/replay`);
    await viewer.sees('.placard', /^There is no such room/);
    for (const round of ['2', 'x']) {
      await page.goto(`${room}/replay?round=${round}`);
      await viewer.sees('.placard', /^There is no such round/);
    }

    const refuse = (status, code) => (route) => route.fulfill({ status, json: { code, retry_ms: 10 } });
    let answer = refuse(429, 'rate_limited');
    await page.route('**/frames?*', (route) => answer(route));
    await page.getByRole('link', { name: 'Watch the newest round' }).click();
    await viewer.sees('.placard', /^The server is busy/);
    answer = (route) => route.abort();
    await viewer.sees('.placard', /^The server is not answering/);
    answer = (route) =>
      route.request().url().endsWith('from=0') ? route.continue() : refuse(503, 'unavailable')(route);
    await viewer.press('To the end');
    await viewer.sees('.replay-hold-up', /busy\. Trying again/);
    answer = (route) => route.continue();
    await viewer.sees('.status', /^Victory!/);
    await viewer.sees('.replay-hold-up', /^$/);
  },
);

scenario('each game fits a small phone, in Japanese and in English', async ({ visit }) => {
  const viewer = asViewer(await visit({ ...PHONE, deviceScaleFactor: 1, locale: 'ja-JP' }));
  const rounds = [
    ['tank', {}, NAMES, TWO_ROUNDS, /1手目・青軍/, /Move 1 · Blue/],
    ['srpg', { mode: 'battle' }, { player: 'あおい' }, winningActions(1), /1ターン目/, /Turn 1/],
    ['driller', { seed: 7 }, { player: 'あおい' }, [{ kind: 'resume' }, 3000], /エア/, /Air/],
  ];
  for (const [game, options, names, steps, japanese, english] of rounds) {
    await viewer.watch(`${await playRound(viewer, game, options, names, steps)}/replay?round=1&at=1`);
    for (const [words, other] of [
      [japanese, 'English'],
      [english, '日本語'],
    ]) {
      await viewer.sees('.status', words);
      await viewer.page.evaluate(() => scrollTo(0, 0));
      await assertFits(
        viewer,
        '.masthead > *, .status, .stage, .replay-transport :is(input, button, select)',
      );
      await viewer.press(other);
    }
  }
});
