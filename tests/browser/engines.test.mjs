// Every game is played in Firefox and in WebKit too.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startServer } from '../support/server.mjs';
import { startFaultSpy } from './engines/fault-spy.mjs';
import { startFirefox } from './engines/firefox.mjs';
import { GAMES } from './engines/games.mjs';
import { Person } from './engines/person.mjs';
import { startWebKit } from './engines/webkit.mjs';
import { clientFiles } from './support/client-files.mjs';
import { eventually } from './support/visitor.mjs';

const ENGINES = { Firefox: startFirefox, WebKit: startWebKit };

async function enterRoom(person, { start }) {
  await person.driver.open(person.serverUrl);
  await person.seesPicture('.poster canvas');
  await start(person);
  await person.arrivesAt(/\/r\//);
  await person.seesPicture('.room .stage canvas');
}

async function playAndReplay(person, row, photograph) {
  await enterRoom(person, row);
  await row.play(person);
  await photograph('room');

  await person.driver.open(`${person.serverUrl}/r/${await person.roomId()}/replay`);
  await person.seesPicture('.replay .stage canvas');
  await person.focus('.replay-transport input');
  await person.keys('End');
  const isAtEnd = () => {
    const { value, max } = document.querySelector('.replay-transport input');
    return value === max && max > 0 && document.querySelector('.stage').ariaBusy === 'false';
  };
  await eventually(async () => assert.ok(await person.driver.run(isAtEnd)));
  await photograph('replay');
}

/** Runs in the page. */
function looksOfDialog() {
  const dialog = document.querySelector('dialog');
  const { backgroundColor: colour, opacity } = getComputedStyle(dialog);
  const height = dialog.offsetHeight;
  dialog.style.alignContent = 'start';
  return { colour, opacity, spare: height - dialog.offsetHeight };
}

async function seeBothThemes(person, photograph) {
  await enterRoom(person, GAMES.srpg);
  for (const isDark of [false, true]) {
    await person.press('Menu');
    await person.sees('dialog', /Crossroads/);
    await person.atRest();
    const { colour, opacity, spare } = await person.driver.run(looksOfDialog);
    assert.match(`${colour} ${opacity}`, /^rgb\(.* 1$/, 'the dialog is not opaque');
    assert.equal(colour.match(/\d+/)[0] < 128, isDark);
    assert.ok(spare < 2, `the dialog is ${spare} px taller than what it holds`);
    await photograph(isDark ? 'dark' : 'light');
    await person.keys('Escape');
    await person.press('Dark theme');
  }
}

async function seeOtherPages(person, photograph) {
  await person.driver.open(person.serverUrl);
  await person.seesPicture('.poster canvas');
  await photograph('start');
  await person.press('Leaderboards');
  await person.arrivesAt(/leaderboards/);
  await person.sees('h1', /Leaderboards/);
  await photograph('leaderboards');
}

async function makeMap(person, photograph) {
  await person.driver.open(`${person.serverUrl}/editor`);
  await person.seesPicture('.editor .stage canvas');
  await person.focus('.srpg-map');
  await person.keys('5', 'u', 'Enter');
  await person.sees('.editor-verdict', /Knight cannot stand on Water/);
  await photograph('editor');
  await person.press('Undo');
  await person.press('Save');
  await person.click('dialog form button');
  await person.sees('.actions', /Saved/);
  await person.driver.open(`${person.serverUrl}/maps`);
  await person.seesPicture('.map-card canvas');
  await photograph('maps');
}

/** Runs in the page, and makes one fault of each kind. */
function misbehave() {
  document.body.setAttribute('style', 'top: 0');
  setTimeout(document.createElement.bind(document, 'no such tag'));
  Promise.reject(new Error('unhandled'));
}

const CHECKS = {
  ...Object.fromEntries(
    Object.entries(GAMES).map(([game, row]) => [
      `${game} is played and replayed`,
      (person, photograph) => playAndReplay(person, row, photograph),
    ]),
  ),
  'dialogs are opaque in both themes': seeBothThemes,
  'maps are made and saved': makeMap,
  'other pages open': seeOtherPages,
};

test('every game has its row', () => {
  const folders = clientFiles('manifest.js', 'games/').map((path) => path.split('/')[1]);
  assert.deepEqual(Object.keys(GAMES).sort(), folders.sort());
});

for (const [engine, startBrowser] of Object.entries(ENGINES)) {
  test(engine, async (suite) => {
    const server = await startServer();
    suite.after(() => server.stop());
    const spy = await startFaultSpy(server);
    suite.after(() => spy.close());
    const driver = await startBrowser();
    suite.after(() => driver.close());
    const person = new Person(driver, new URL(spy.url).origin);
    for (const [name, check] of Object.entries(CHECKS)) {
      await suite.test(name, async () => {
        const photograph = (view) => person.photograph(`${engine}-${name.split(' ')[0]}-${view}`);
        await check(person, photograph).catch(async (error) => {
          await photograph('failure');
          throw error;
        });
        assert.deepEqual(spy.faults.splice(0), [], 'a page reported an error');
      });
    }
    await suite.test('a page’s errors would have been noticed', async () => {
      await driver.run(misbehave);
      await eventually(() => assert.equal(spy.faults.length, 3, String(spy.faults)));
    });
  });
}
