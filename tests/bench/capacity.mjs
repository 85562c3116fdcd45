// Usage: capacity.mjs [--players N] [--seconds SECONDS] [tank] [driller] [srpg]
// Estimates how many players of each game a server with one core and 1 GB carries, from what some of them cost.
import { quit, readOptions, runLoad } from './load.mjs';
import { printTable, show } from './markdown.mjs';

// docs/performance.md states these assumptions.
const CORE_SHARE = 0.5;
const MEMORY_MIB = 1e9 / 2 ** 20;
const SYSTEM_MIB = 300;
const PAGE_KIB = 4;
const TURN_SECONDS = 3;
const STEERS_A_SECOND = 5;
const DEFAULT_MAX_CONNECTIONS = 30_000;

const { names, players, seconds } = readOptions({ players: 2000, seconds: 12 });
const paced = (game, count) =>
  runLoad('paced-load.mjs', [game], { players: count, seconds, pace: TURN_SECONDS });

/** `rate` is the actions a second of one player. */
const GAMES = {
  // With as few as the others have, each move would have a sync to itself.
  tank: { title: 'Tank Change', rate: 1 / TURN_SECONDS / 2, measure: () => paced('tank', 4 * players) },
  driller: {
    title: 'Driller',
    rate: STEERS_A_SECOND,
    // As many as the others have would fill the load's own core.
    measure: () =>
      runLoad('driller-load.mjs', [], { games: Math.ceil(players / 2), seconds, ids: true, brief: true }),
  },
  srpg: { title: 'SRPG', rate: 1 / TURN_SECONDS, measure: () => paced('srpg', players) },
};
if (!names.every((name) => Object.hasOwn(GAMES, name)))
  quit(`the games are: ${Object.keys(GAMES).join(', ')}`);

/** The socket's structures, a page of input, and the largest message unacknowledged. */
const kernelKib = (largestBytes) => PAGE_KIB * (2 + Math.ceil(largestBytes / 1024 / PAGE_KIB));

const roundDown = (count) => show(Math.floor(count / 100) * 100);

const costs = [];
const estimates = [];
for (const name of names.length ? names : Object.keys(GAMES)) {
  const { title, rate, measure } = GAMES[name];
  const figures = await measure();
  console.error(JSON.stringify(figures));
  const ownKib = ((figures.rss_loaded_mib - figures.rss_empty_mib) * 1024) / figures.players;
  const socketKib = kernelKib(figures.largest_message_bytes);
  const byCpu = (CORE_SHARE * 1e6) / (figures.cpu_us_per_action * rate);
  const byMemory = ((MEMORY_MIB - SYSTEM_MIB - figures.rss_empty_mib) * 1024) / (ownKib + socketKib);
  const carried = Math.min(byCpu, byMemory, DEFAULT_MAX_CONNECTIONS);
  costs.push([
    title,
    show(figures.players),
    show(figures.actions_per_s),
    `${show(figures.cpu_us_per_action)} µs`,
    `${show(figures.bytes_per_action / 1000)} kB`,
    `${show(ownKib)} KiB + ${socketKib} KiB`,
  ]);
  const megabits = (carried * rate * figures.bytes_per_action * 8) / 1e6;
  estimates.push([title, ...[byCpu, byMemory, carried].map(roundDown), `${show(megabits)} Mbit/s`]);
}

console.log('\n### Players on one core and 1 GB\n');
printTable(
  [
    'game',
    'players measured',
    'actions a second',
    'CPU an action',
    'sent an action',
    'memory a player, server + kernel',
  ],
  costs,
);
printTable(['game', 'by CPU', 'by memory', 'players', 'which are sent'], estimates);
