// Whether a page fits its window.
import assert from 'node:assert/strict';

/** Fails if the page scrolls sideways, or if any of those elements is not wholly on the first screen. */
export async function assertFits({ page }, selector) {
  const { width, height } = page.viewportSize();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  const elements = await page.locator(selector).filter({ visible: true }).all();
  assert.ok(elements.length > 0);
  for (const element of elements) {
    const box = await element.boundingBox();
    const inside = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
    assert.ok(inside, `${await element.innerText()} is at ${JSON.stringify(box)}`);
  }
}

/** The same; and no part of any is clipped or covered, and none is too small for its words. */
export async function assertUsable(visitor, selector) {
  await assertFits(visitor, selector);
  const spoilt = await visitor.page
    .locator(selector)
    .filter({ visible: true })
    .evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { left, right, top, bottom } = control.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const edges = [
          [left + 2, y],
          [right - 2, y],
          [x, top + 2],
          [x, bottom - 2],
        ];
        const whole = edges.every((point) => control.contains(document.elementFromPoint(...point)));
        return whole && control.scrollWidth <= control.clientWidth ? [] : control.innerText;
      }),
    );
  assert.deepEqual(spoilt, [], `at ${JSON.stringify(visitor.page.viewportSize())}`);
}

/**
 * Runs in the page. Names those elements that reach beyond the first screen, and those controls that
 * something else lies over. Under a dialog, only the dialog counts.
 */
export function findMisfits(selector) {
  const reach = document.querySelector('dialog[open]') ?? document;
  for (const scrolled of [window, reach]) scrolled.scrollTo?.(0, 0);
  const misfits = document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
  for (const element of reach.querySelectorAll(selector)) {
    const { left, right, top, bottom, width } = element.getBoundingClientRect();
    if (!width || getComputedStyle(element).visibility !== 'visible') continue;
    const name = `"${element.innerText.trim().replace(/\s+/g, ' ') || element.ariaLabel || element.className}"`;
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    // With no link there is nothing to press, but for what its notice offers.
    const isCovered = (at) => {
      const found = document.elementFromPoint(x, at);
      return !element.contains(found) && !found?.closest('.notice.link');
    };
    if (left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5)
      misfits.push(`${name} is outside, at ${[left, top, right, bottom].map(Math.round)}`);
    else if (element.matches('.button') && [y, (y + top) / 2, (y + bottom) / 2].some(isCovered))
      misfits.push(`${name} is covered`);
    else if (
      element.matches('.button') &&
      element.scrollWidth > element.clientWidth + 1 &&
      !element.matches(':has(.unread)')
    )
      misfits.push(`${name} is too narrow`);
  }
  return misfits;
}
