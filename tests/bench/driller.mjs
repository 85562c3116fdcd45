// Usage: driller.mjs [--games N] [--seconds SECONDS] [--postgres]
// Runs driller-load.mjs, and prints its figures as Markdown.
import { readOptions, runLoad } from './load.mjs';
import { printTable, show } from './markdown.mjs';

const { games, seconds, postgres } = readOptions({ games: 1000, seconds: 30, postgres: false });
const figures = await runLoad('driller-load.mjs', [], {
  games,
  seconds,
  ...(postgres && { postgres, brief: true }),
});
console.error(JSON.stringify(figures));

const { playing, paused, empty } = figures.percent_of_a_core;
const ofCore = (percent) => `${show(percent)}% of a core`;
const traffic = `${show(figures.actions_per_s)} steers and ${show(figures.updates_per_s)} updates a second`;
const rows = [
  [`CPU, with ${traffic}`, ofCore(playing), 'at most 50%'],
  ['peak memory', `${show(figures.peak_mib)} MiB`, 'at most 64 MiB'],
  [
    'game time against the clock, in the worst game',
    `${show(figures.worst_drift_percent)}% off`,
    'within 1%',
  ],
  ['pauses that nobody asked for', show(figures.unasked_pauses), ''],
];
if (postgres) {
  rows.push([
    "the database's CPU, for 1,000 games",
    ofCore(figures.database_percent_of_a_core_per_1000_games),
    '',
  ]);
} else {
  rows.push(
    ['CPU with every game paused', ofCore(paused), ''],
    ['CPU with every room empty', ofCore(empty), ''],
  );
}
console.log(`\n### ${show(games)} games of Driller on ${postgres ? 'PostgreSQL' : 'SQLite'}\n`);
printTable(['figure', 'measured', 'target'], rows);
