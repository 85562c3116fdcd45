// The guard against stray presses must not take one that was meant.
import assert from 'node:assert/strict';
import { scenario } from './support/scenario.mjs';

/** Runs in the page: a wide button that changes when it is pressed, and a dialog for over its right end. */
function addButtons() {
  const [wide, dialog, confirm] = ['button', 'dialog', 'button'].map((tag) => document.createElement(tag));
  const place = 'position: fixed; top: 0; height: 40px; margin: 0; padding: 0; z-index: 99;';
  wide.style.cssText = `${place} left: 0; width: 400px`;
  confirm.style.cssText = `${place} left: 300px; width: 100px`;
  [wide.textContent, confirm.textContent] = ['Before', 'Confirm'];
  window.pressed = [];
  wide.onclick = () => window.pressed.push((wide.textContent = 'After'));
  confirm.onclick = () => window.pressed.push('Confirm');
  dialog.append(confirm);
  document.body.append(wide, dialog);
}

scenario('a control that is held does not hold the dialog over it', async ({ server, visit }) => {
  const { page } = await visit();
  await page.goto(`${server.url}/leaderboards`);
  await page.evaluate(addButtons);
  await page.getByRole('button', { name: 'Before' }).click({ trial: true });
  // Holds are timed as animations, and so last from here on.
  await (await page.context().newCDPSession(page)).send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.mouse.click(20, 20);
  await page.mouse.click(20, 20);
  await page.evaluate(() => document.querySelector('dialog').showModal());
  assert.deepEqual(await page.evaluate(() => window.pressed), ['After']);
  await page.mouse.click(350, 20);
  assert.deepEqual(await page.evaluate(() => window.pressed), ['After', 'Confirm']);
});
