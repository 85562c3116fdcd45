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
