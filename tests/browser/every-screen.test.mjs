// What holds on every screen of support/screens.mjs: its notices and main buttons lie inside the window, at
// every size and in both languages; and a control that appears under a finger ignores that finger.
// SCREENSHOTS=DIR also keeps a picture of each.
import assert from 'node:assert/strict';
import { findMisfits } from './support/fit.mjs';
import { scenario } from './support/scenario.mjs';
import { SCREENS } from './support/screens.mjs';

const SIZES = [
  { width: 1920, height: 1000 },
  { width: 568, height: 280 },
  { width: 360, height: 520 },
  { width: 320, height: 568 },
];
const DEVICE = { viewport: SIZES.at(-1), hasTouch: true, expectedFault: /404.*nowhere/ };

const MAIN_BUTTONS = [
  '.notice .button',
  '.stage .card .button',
  '.duel-cover .button',
  '.actions .button',
  '.duel-classes .button',
  '.tank-ladder .button',
  '.placard .button',
  '.modes .primary',
  '.editor > :not(.stage) .button',
  '.shared-map .button',
  '.maps > header .button',
  '.replay-transport .button',
  'dialog .button:is(.primary, .danger, .round)',
  'dialog > .row .button',
  '.masthead .button',
];
const MUST_FIT = [...MAIN_BUTTONS, '.notice', '.clock', '.room .stage'].join(', ');

/** Runs in the page. Ends what is only passing, and lets the page's own observers see the new size. */
async function settle() {
  const probe = document.body.appendChild(document.createElement('div'));
  await new Promise((resolve) => new ResizeObserver(resolve).observe(probe));
  probe.remove();
  for (const animation of document.getAnimations())
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
}

async function misfitsOf({ page }, row, screen) {
  const misfits = [];
  const switchLanguage = () => document.querySelector('.masthead [data-text="language.other"]').click();
  const languages = ['en', 'ja'];
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const language of languages) {
      if (language !== languages[0]) await page.evaluate(switchLanguage);
      const where = `${screen}, ${size.width}x${size.height}, ${language}`;
      await page.evaluate(settle);
      misfits.push(...(await page.evaluate(findMisfits, MUST_FIT)).map((misfit) => `${where}: ${misfit}`));
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${row}, ${where}.png` });
    }
    // Switching draws the whole page again, so each size begins in the language that the last one left.
    languages.reverse();
  }
  if (languages[0] !== 'en') await page.evaluate(switchLanguage);
  await page.evaluate(settle);
  return misfits;
}

/** Runs in the page. Hides the foremost main button, and from now on counts its clicks and lets no press through. */
function layTrap(selectors) {
  const reach = document.querySelector('dialog[open]') ?? document;
  const isShown = (button) => button.offsetWidth && getComputedStyle(button).visibility === 'visible';
  const control = selectors.flatMap((selector) => [...reach.querySelectorAll(selector)]).find(isShown);
  const { x, y, width, height } = control.getBoundingClientRect();
  const trap = (window.trap = { control, clicks: 0, lifting: new AbortController() });
  // Not by `hidden`, which the page may set back at any time.
  const hide = (hidden) =>
    (control.style.display = control.classList.toggle('trapped', hidden) ? 'none' : '');
  const stop = (event) => {
    if (event.type === 'click' && control.contains(event.target)) trap.clicks++;
    event.stopImmediatePropagation();
    if (event.type === 'click') event.preventDefault();
  };
  // It comes back in answer to the first tap. The second follows in the same breath, whatever the machine's load.
  addEventListener('pointerup', () => hide(false), { capture: true, once: true });
  for (const type of ['pointerdown', 'pointerup', 'click'])
    addEventListener(type, stop, { capture: true, signal: trap.lifting.signal });
  hide(true);
  return [x + width / 2, y + height / 2];
}

async function strayTapsOf({ page }, screen) {
  const spot = await page.evaluate(layTrap, MAIN_BUTTONS);
  await page.evaluate(settle);
  await page.mouse.dblclick(...spot);
  const stray = await page.evaluate(() => window.trap.clicks);
  await page.evaluate(settle);
  await page.mouse.click(...spot);
  const meant = await page.evaluate(() => (window.trap.lifting.abort(), window.trap.clicks));
  await page.evaluate(settle);
  return stray === 0 && meant === 1
    ? []
    : [`${screen}: took ${stray} stray taps, and ${meant - stray} of 1 meant`];
}

for (const [name, walk] of Object.entries(SCREENS)) {
  scenario(`${name}: everything fits, and takes no stray tap`, async ({ server, visit }) => {
    const first = await visit(DEVICE);
    const findings = [];
    async function check(screen, sign, visitor = first) {
      await (sign instanceof RegExp
        ? visitor.isNotified(sign)
        : visitor.page.locator(sign).first().waitFor());
      findings.push(...(await misfitsOf(visitor, name, screen)));
      findings.push(...(await strayTapsOf(visitor, screen)));
    }
    try {
      await walk({ server, visit, visitor: first, device: DEVICE, check });
    } finally {
      assert.deepEqual(findings, []);
    }
  });
}
