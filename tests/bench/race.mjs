// Usage: race.mjs [--races N] [--seconds SECONDS]
// Runs race-load.mjs with several kinds of race, and prints its figures as Markdown.
import { readOptions, runLoad } from './load.mjs';
import { printTable, show } from './markdown.mjs';

const KINDS = {
  'four people': {},
  'four who mash keys': { hands: 'mashing' },
  'one person, three bots': { bots: 3 },
  'four people, one spectator': { spectators: 1 },
};

const { races, seconds } = readOptions({ races: 250, seconds: 30 });
const rows = [['target, for four people', '', '50%', '96 MiB', '1%', '', '40', '']];
for (const [kind, options] of Object.entries(KINDS)) {
  const figures = await runLoad('race-load.mjs', [], { races, seconds, ...options });
  console.error(JSON.stringify(figures));
  rows.push([
    kind,
    `${show(figures.steers_per_s)}, ${show(figures.updates_per_s)}`,
    `${show(figures.percent_of_a_core)}%`,
    `${show(figures.peak_mib)} MiB`,
    `${show(figures.worst_drift_percent)}%`,
    show(figures.pauses),
    show(figures.most_kb_per_s),
    options.spectators ? show(figures.most_kb_per_s_to_a_spectator) : '',
  ]);
}
console.log(`\n### ${show(races)} races at once\n`);
const head = [
  'in each race',
  'steers, updates a second',
  'of a core',
  'peak memory',
  'worst drift',
  'pauses',
];
printTable([...head, 'most kB/s to a racer', 'to a spectator'], rows);
