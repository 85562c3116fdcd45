// Prints how many round trips pass until a room's board shows, in Chromium, for each game.
import { newRoom } from '../browser/support/new-room.mjs';
import { withChromium } from '../browser/support/scenario.mjs';
import { startServer } from '../support/server.mjs';
import { limitTime, readOptions } from './load.mjs';
import { printTable, show } from './markdown.mjs';
import { median } from './meter.mjs';
import { slowLink } from './slow-link.mjs';

const ROUND_TRIP_MS = 150;
const TARGETS = { first: 10, second: 7 };

const { runs } = readOptions({ runs: 5 });
limitTime(runs * 30);

const server = await startServer({ limits: true });
const far = await slowLink(server.port, ROUND_TRIP_MS);

/** Runs in the page. */
function noteBoard() {
  window.boardAt = new Promise((resolve) => {
    const look = () => document.querySelector('.room .stage canvas') && resolve(performance.now());
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
}

/** By an invite link, which is the longest way in, to a room that the browser has not seen. */
async function timeVisit({ page }, game) {
  const { seatLink } = await newRoom(server, game);
  const invite = seatLink().replace(/&seats=$/, '');
  await page.goto('about:blank');
  await page.goto(invite.replace(server.url, far), { waitUntil: 'commit' });
  const ms = await page.evaluate(() => window.boardAt);
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
  );
  return { trips: ms / ROUND_TRIP_MS, bytes };
}

const rows = [];
await withChromium(far, async (visit) => {
  for (const { name } of (await (await fetch(`${server.url}/api/games`)).json()).games) {
    const visits = { first: [], second: [] };
    for (let run = 0; run < runs; run++) {
      const visitor = await visit();
      await visitor.page.addInitScript(noteBoard);
      for (const times of Object.values(visits)) times.push(await timeVisit(visitor, name));
      await visitor.page.context().close();
    }
    const [first, second] = Object.values(visits).map((times) => median(times.map(({ trips }) => trips)));
    const isMet = first <= TARGETS.first && second <= TARGETS.second;
    if (!isMet) process.exitCode = 1;
    rows.push([
      name,
      first.toFixed(1),
      second.toFixed(1),
      `${show(visits.first[0].bytes / 1000)} kB`,
      isMet ? 'met' : '**missed**',
    ]);
  }
});
await server.stop();
printTable(
  [
    'game',
    `first visit (at most ${TARGETS.first})`,
    `second (at most ${TARGETS.second})`,
    'first visit fetches',
    '',
  ],
  rows,
);
process.exit();
