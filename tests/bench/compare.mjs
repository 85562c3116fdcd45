// Usage: compare.mjs [--runs N] [--warmup SECONDS] [--seconds SECONDS] [--only SERVER,…] [--raw FILE] [ROW…]
// Measures the rows of rows.mjs, all by default, and prints their medians and targets as Markdown.
// Each run takes all the trials in turn, so that a slow spell of the machine falls on all of them alike.
// It fails if a trial does, but not for a missed target.
import { appendFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { quit, readOptions, runLoad } from './load.mjs';
import { printTable, show } from './markdown.mjs';
import { median } from './meter.mjs';
import { FIGURES, ROWS } from './rows.mjs';
import { seedStore } from './stores.mjs';

const { names, runs, warmup, seconds, only, raw } = readOptions({
  runs: 5,
  warmup: 3,
  seconds: 6,
  only: '',
  raw: '',
});
if (!names.every((name) => Object.hasOwn(ROWS, name))) quit(`the rows are: ${Object.keys(ROWS).join(', ')}`);
const rows = (names.length ? names : Object.keys(ROWS)).map((name) => ROWS[name]);

const keyOf = ({ script, names: servers, options, rooms }) =>
  JSON.stringify([script, servers, options, rooms]);
const isWanted = ({ names: [server = 'gridhall'] }) => !only || only.split(',').includes(server);

/** Each distinct trial, with the figures of its runs. */
const trials = new Map(
  rows
    .flatMap((row) => row.trials.filter(isWanted))
    .map((trial) => [keyOf(trial), { ...trial, results: [] }]),
);
if (!trials.size) quit(`these rows have no server among: ${only}`);

const stores = new Map();
for (const { rooms } of trials.values()) {
  if (rooms !== undefined && !stores.has(rooms)) stores.set(rooms, await seedStore(rooms));
}

async function runTrial({ script, names: servers, options, rooms, results }, run) {
  const figures = await runLoad(script, servers, {
    ...options,
    ...(script === 'tank-load.mjs' && { warmup, seconds }),
    ...(rooms !== undefined && { store: stores.get(rooms) }),
  });
  results.push(figures);
  const line = JSON.stringify({ run, load: options, stored_rooms: rooms, ...figures, at: new Date() });
  console.error(line);
  if (raw) appendFileSync(raw, `${line}\n`);
}

for (let run = 1; run <= runs; run++) {
  for (const trial of trials.values()) {
    if (trial.hasFailed) continue;
    await runTrial(trial, run).catch((error) => {
      console.error(error.message);
      trial.hasFailed = true;
      process.exitCode = 1;
    });
  }
}

/** The figure in each run. Empty for one that the trial does not have, and for a trial that failed or was left out. */
function runsOf(trial, figure) {
  const { results = [], hasFailed } = trials.get(keyOf(trial)) ?? {};
  return hasFailed || results[0]?.[figure] === undefined ? [] : results.map((result) => result[figure]);
}

function medianOf(trial, figure) {
  const figures = runsOf(trial, figure);
  return figures.length ? median(figures) : undefined;
}

function printFigures(row) {
  const figures = Object.keys(FIGURES).filter((name) =>
    row.trials.some((trial) => medianOf(trial, name) >= 0),
  );
  const cell = (value, name) => (value === undefined ? '' : `${show(value)} ${FIGURES[name][1]}`.trim());
  console.log(`### ${row.title}\n`);
  printTable(
    ['', ...figures.map((name) => FIGURES[name][0])],
    row.trials
      .filter(isWanted)
      .map((trial) => [trial.label, ...figures.map((name) => cell(medianOf(trial, name), name))]),
  );
}

function verdicts({ title, trials: [ours, ...others], targets }) {
  return targets.map(([figure, bound, label]) => {
    const other = others.find((trial) => trial.label === label);
    const theirs = runsOf(other, figure);
    const ratios = theirs.length ? runsOf(ours, figure).map((value, run) => value / theirs[run]) : [];
    const spread = `${show(Math.min(...ratios))} to ${show(Math.max(...ratios))}`;
    const verdict = ratios.length
      ? [`${show(median(ratios))} (${spread})`, median(ratios) <= bound ? 'met' : '**missed**']
      : ['', 'not measured'];
    return [title, FIGURES[figure][0], `≤ ${bound} × ${label}`, ...verdict];
  });
}

console.log(`\nMedians of ${runs} runs of ${seconds} s, each after ${warmup} s of warm-up.`);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}.\n`);
rows.forEach(printFigures);
if (rows.some(({ targets }) => targets.length)) {
  console.log('### Targets\n');
  printTable(['load', 'figure', 'target', 'ratio', ''], rows.flatMap(verdicts));
}
