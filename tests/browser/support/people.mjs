// Who a visitor is in a room, and going on to the next.
import assert from 'node:assert/strict';
import { eventually } from './visitor.mjs';

export const goesBy = ({ page }, name) =>
  page.addInitScript(
    (typed) => location.host && (localStorage['gridhall.name'] ??= JSON.stringify(typed)),
    name,
  );

export const roomOf = ({ page }) => new URL(page.url()).pathname.split('/').at(-1);

export const sitsAt = ({ page }, ...seats) =>
  eventually(async () => {
    assert.ok(await page.locator('.room').count());
    const own = page.locator('.seat[data-presence=you]');
    assert.deepEqual(await own.evaluateAll((chips) => chips.map((chip) => chip.dataset.seat)), seats);
  });

export const watches = (visitor) => sitsAt(visitor);

export const isIn = (game, ...visitors) =>
  Promise.all(visitors.map((one) => one.sees('h1', new RegExp(`^${game}$`))));

/** Resolves once the visitor's page shows the new room. `choices` are by their labels. */
export async function pickNext(visitor, game, choices = {}) {
  const { page } = visitor;
  const before = roomOf(visitor);
  await visitor.press('Next game');
  await page.getByRole('radio', { name: game }).check();
  for (const [name, label] of Object.entries(choices))
    await page.getByRole('combobox', { name }).selectOption({ label });
  await visitor.press('Let’s go');
  await eventually(() => assert.notEqual(roomOf(visitor), before));
  await isIn(game, visitor);
}
