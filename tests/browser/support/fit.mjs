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
