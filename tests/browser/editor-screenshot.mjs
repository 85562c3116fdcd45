// Remakes docs/images/editor.png: `node tests/browser/editor-screenshot.mjs`, after `make`.
import { MANUAL_SCREEN, saveManualImage } from './support/manual-image.mjs';
import { MapMaker, REFUSED_LEVEL } from './support/map-maker.mjs';
import { withBrowser } from './support/scenario.mjs';

await withBrowser(async ({ visit }) => {
  const visitor = await visit({ ...MANUAL_SCREEN, ...REFUSED_LEVEL });
  const maker = await MapMaker.at(visitor);
  await maker.page.getByRole('textbox', { name: 'Title' }).fill('The ford');
  await maker.page.getByRole('button', { name: 'Knight' }).first().click();
  await maker.drag([4, 3], [3, 4]);
  await maker.isTold(/cannot stand/);
  await visitor.atRest();
  await saveManualImage(maker.page, 'editor');
});
