// Enter and Escape that end a composition, as in Japanese, belong to the input method in every box for text.
import assert from 'node:assert/strict';
import { scenario } from './support/scenario.mjs';
import { SrpgPlayer } from './support/srpg-player.mjs';

const KEYS = [
  { key: 'Enter', code: 'Enter', text: '\r', windowsVirtualKeyCode: 13 },
  { key: 'Escape', code: 'Escape', windowsVirtualKeyCode: 27 },
];
const COMPOSING_CODE = 229;

/** Runs in the page, and notes what a key might set off. */
function watchForEffects() {
  const effects = (window.effects = []);
  for (const type of ['submit', 'cancel']) addEventListener(type, () => effects.push(type), true);
  const { fetch } = window;
  window.fetch = (url, init) => {
    if (String(url).endsWith('/rooms') && init.method === 'POST') effects.push('a new room');
    return fetch(url, init);
  };
}

async function survivesCompositions(box) {
  const page = box.page();
  const keyboard = await page.context().newCDPSession(page);
  const compose = () =>
    keyboard.send('Input.imeSetComposition', { text: '7', selectionStart: 1, selectionEnd: 1 });
  const commit = () => keyboard.send('Input.insertText', { text: '7' });
  async function press(key) {
    await keyboard.send('Input.dispatchKeyEvent', { ...key, type: 'keyDown' });
    await keyboard.send('Input.dispatchKeyEvent', { ...key, type: 'keyUp' });
  }
  await page.evaluate(watchForEffects);
  await box.fill('');
  for (const key of KEYS) {
    // Safari sends the key after the composition's end, and the others before it.
    await compose();
    await commit();
    await press({ ...key, windowsVirtualKeyCode: COMPOSING_CODE });
    await compose();
    await press(key);
    await commit();
    assert.deepEqual(await page.evaluate(() => window.effects), [], key.key);
  }
  assert.equal(await box.inputValue(), '7777');
  assert.equal(await box.evaluate((element) => element === document.activeElement), true);
}

scenario('the name, the code and the seed on the start page', async ({ visit }) => {
  const visitor = await visit();
  const { page } = visitor;
  await page.goto(visitor.serverUrl);
  const boxes = await page.locator('input[type=text]').all();
  assert.ok(boxes.length >= 3);
  for (const box of boxes) await survivesCompositions(box);

  await page.getByRole('textbox', { name: 'Room code' }).press('Enter');
  await visitor.sees('#code-fault', /A code has 10/);
});

scenario('the chat and the name in a room, and a pasted map', async ({ visit }) => {
  const visitor = await visit({ expectedFault: /status of 400 .*\/api\/options$/ });
  const { page } = await SrpgPlayer.seated(visitor, {});
  async function survivesAndCloses(box) {
    await survivesCompositions(box);
    await page.keyboard.press('Escape');
    await box.waitFor({ state: 'hidden' });
  }
  await visitor.press('Change name');
  await survivesAndCloses(page.locator('dialog input'));
  await page.getByRole('button', { name: 'Chat' }).click();
  await survivesAndCloses(page.locator('.chat input[type=text]'));
  await visitor.press('Map and speed');
  await page.locator('.editor').waitFor();
  await visitor.press('Menu');
  await visitor.press('Paste a map');
  await survivesAndCloses(page.locator('dialog textarea'));
});
