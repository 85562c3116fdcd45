// Holds a page, as it stands, against axe-core's rules and against a walk with the Tab key.
import assert from 'node:assert/strict';
import axe from 'axe-core';

const MOST_TAB_STOPS = 120;

/** Runs in the page. */
async function violations(options) {
  // Preloading stylesheets would break the Content-Security-Policy too, and no default rule reads them.
  const settings = { resultTypes: ['violations'], preload: { assets: ['media'] }, ...options };
  const report = await window.axe.run(document, settings);
  return report.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

/** Every default rule as the page is; then, as only colours differ, the contrast in the other scheme. */
export async function audit({ page }, what) {
  // A script element would break the Content-Security-Policy.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const dark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const [own, other] = dark ? ['dark', 'light'] : ['light', 'dark'];
  const found = await page.evaluate(violations, {});
  await page.emulateMedia({ colorScheme: other });
  const foundInOther = await page.evaluate(violations, { runOnly: ['color-contrast'] });
  await page.emulateMedia({ colorScheme: own });
  return [
    ...found.map((line) => `${what}, ${own}: ${line}`),
    ...foundInOther.map((line) => `${what}, ${other}: ${line}`),
  ];
}

/** Runs in the page: what has the focus, and whether that can be seen. */
function focusNow() {
  const element = document.activeElement;
  if (element === document.body) return undefined;
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const onScreen = right - left > 1 && right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
  const outlined = [element, element.parentElement].some(
    (each) => getComputedStyle(each).outlineStyle !== 'none',
  );
  const framed = parseFloat(getComputedStyle(element, '::after').borderTopWidth) > 0;
  // A date's picker is a stop of its own within the field, and the browser marks it.
  const marked = outlined || framed || !element.matches(':focus');
  return { name: element.outerHTML.slice(0, 120), seen: onScreen && marked };
}

/** Tab leads off the end of the page, and from its top to its end again, by stops that all show the focus. */
export async function unseenTabStops({ page }, what) {
  const unseen = [];
  for (let ends = 0, stops = 0; ends < 2; stops++) {
    assert.ok(stops < MOST_TAB_STOPS, `${what}: the focus is trapped`);
    await page.keyboard.press('Tab');
    const focus = await page.evaluate(focusNow);
    if (!focus) ends++;
    else if (!focus.seen) unseen.push(`${what}: no focus shows on ${focus.name}`);
  }
  return unseen;
}
