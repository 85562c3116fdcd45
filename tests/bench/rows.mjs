// The rows of the comparison. A trial is one server under one load; rows that name the same trial share its runs.
// A target bounds a figure of the row's first trial, as a multiple of the same figure of another in the same run.

const tank = (label, server, options = {}) => ({ label, script: 'tank-load.mjs', names: [server], options });

/** `rooms` is the number of played rooms in its store. */
const stored = (rooms, trial) => ({ ...trial, rooms });
const start = (label) => ({ label, script: 'start-time.mjs', names: [], options: {} });

const CROWD = { rooms: 1, spectators: 1000 };
const LIGHT = { rooms: 100, rate: 100 };
const PACED = { rooms: 3000, rate: 3000 };

const CPU = 'cpu_us_per_move';

/** The name and the unit of each figure that is shown. */
export const FIGURES = {
  [CPU]: ['CPU a move', 'µs'],
  rss_loaded_mib: ['memory', 'MiB'],
  p50_ms: ['median latency', 'ms'],
  p99_ms: ['p99 latency', 'ms'],
  moves_per_s: ['moves a second', ''],
  database_cpu_us_per_move: ["the database's CPU a move", 'µs'],
  wal_bytes_per_move: ['WAL a move', 'bytes'],
  ready_ms: ['time to the ready line', 'ms'],
};

const postgresRow = (title, load) => ({
  title,
  trials: [tank('PostgreSQL', 'gridhall', { ...load, postgres: true }), tank('SQLite', 'gridhall', load)],
  targets: [[CPU, 2, 'SQLite']],
});

export const ROWS = {
  default: {
    title: '500 rooms',
    trials: [
      tank('gridhall', 'gridhall'),
      tank('Bun', 'bun'),
      tank('Colyseus', 'colyseus'),
      tank('Durable Objects', 'durable-objects'),
      tank('boardgame.io', 'boardgame.io'),
    ],
    targets: [
      [CPU, 1.1, 'Bun'],
      [CPU, 0.55, 'Colyseus'],
      [CPU, 0.18, 'Durable Objects'],
      ['rss_loaded_mib', 0.36, 'Bun'],
    ],
  },
  spectators: {
    title: 'One room with 1,000 spectators',
    trials: [tank('gridhall', 'gridhall', CROWD), tank('Bun', 'bun', CROWD)],
    targets: [[CPU, 1.1, 'Bun']],
  },
  paced: {
    title: '3,000 rooms at 3,000 moves a second',
    trials: [tank('gridhall', 'gridhall', PACED), tank('Bun', 'bun', PACED)],
    targets: [],
  },
  light: {
    title: '100 rooms at 100 moves a second',
    trials: [tank('gridhall', 'gridhall', LIGHT), tank('Bun', 'bun', LIGHT)],
    targets: [],
  },
  rooms: {
    title: 'Ten times the rooms',
    trials: [tank('5,000 rooms', 'gridhall', { rooms: 5000 }), tank('500 rooms', 'gridhall')],
    targets: [[CPU, 1.3, '500 rooms']],
  },
  rounds: {
    title: 'Ten times the stored rounds',
    trials: [
      stored(100_000, tank('100,000 rounds', 'gridhall')),
      stored(10_000, tank('10,000 rounds', 'gridhall')),
    ],
    targets: [[CPU, 1.3, '10,000 rounds']],
  },
  start: {
    title: 'Starting with 100,000 stored rooms',
    trials: [stored(100_000, start('100,000 rooms')), stored(0, start('an empty store'))],
    targets: [['ready_ms', 2, 'an empty store']],
  },
  postgres: postgresRow('500 rooms on PostgreSQL', {}),
  'postgres-paced': postgresRow('3,000 moves a second on PostgreSQL', PACED),
};
