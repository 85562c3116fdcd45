// Saves a page as a picture for the manual.
import { writeFileSync } from 'node:fs';
import png from 'upng-js';

export const MANUAL_SCREEN = { viewport: { width: 1200, height: 660 }, deviceScaleFactor: 1.25 };

/** A palette of 256 colours makes the file a third of the size. */
export async function saveManualImage(page, name) {
  const image = png.decode(await page.screenshot());
  const small = png.encode(png.toRGBA8(image), image.width, image.height, 256);
  writeFileSync(new URL(`../../../docs/images/${name}.png`, import.meta.url), Buffer.from(small));
}
