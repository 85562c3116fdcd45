// The most harm that one address can do within the limits that count messages and requests.
// `prepare` makes its rooms, and `run` is given them with the two tools of fairness-nuisance.mjs.
import { act, RESTART } from '../support/actions.mjs';
import { newSecret } from '../support/client.mjs';
import { steer } from '../support/driller-actions.mjs';
import { largestBattle, plain, rowOf } from '../support/levels.mjs';
import { longRounds } from '../support/long-rounds.mjs';
import { inBatches, times } from '../support/many.mjs';
import { WIDE_MAP } from '../support/nuisances.mjs';
import { READY } from '../support/races.mjs';
import { asking, END_TURN, move } from '../support/srpg-actions.mjs';
import { HINT } from '../support/tank-actions.mjs';
import { catalogue } from './tank-levels.mjs';

const CROWD = 200;
const MESSAGE_MS = 17;
const UPDATE_MS = 100;
const LONG_ROUND = 100_000;

const LARGEST_BOARDS = [...catalogue].sort((one, other) => other.positions - one.positions);
const LARGEST_DUEL = {
  map: plain(32, 32, '0'),
  zones: { blue: rowOf(31, 32), red: rowOf(0, 32) },
  flags: [[16, 16]],
};

const padding = (bytes) => `"padding":[${Array(Math.floor(bytes / 3)).fill('{}')}]`;
const PADDED_MESSAGE = `{"type":"ask","query":{"kind":"threats"},${padding(16_300)}}`;
const PADDED_BODY = `{"game":"tank",${padding(65_000)}}`;

/** Frames with no payload and a mask of zeroes. */
const emptyFrames = (opening) => Buffer.concat(times(2000, () => Buffer.from([opening, 0x80, 0, 0, 0, 0])));

const roomsOf = (game, count, optionsOf) => (hall) =>
  inBatches(count, (index) => hall.createRoom(optionsOf(index), { game }));
const wideRooms = (count) => roomsOf('srpg', count, () => WIDE_MAP);
const longRooms = (count) => (hall) => longRounds(hall, Array(count).fill(LONG_ROUND));

const sockets =
  (manner) =>
  ({ rooms, keepConnected }) =>
    times(CROWD, (index) => keepConnected(rooms[index % rooms.length], manner));

const requests =
  (next) =>
  ({ rooms, keepAsking }) =>
    times(CROWD, (index) =>
      keepAsking((number, last) => next({ room: rooms[index % rooms.length], index, number, last })),
    );

function answerBot({ state, over, waits_for: waitsFor }, send) {
  if (over) send(act(RESTART));
  else if (waitsFor.includes('blue'))
    send(act(state.status === 'playing' ? END_TURN : { kind: 'deploy', units: state.suggested }));
}

const racing = (everyMs) => ({
  seats: ['p1'],
  everyMs,
  message: (number) =>
    act(number ? steer(['down', 'left', 'down', 'right'][number % 4]) : READY, { id: number }),
});

const player = newSecret();

const CLASS = 40;

export const LOADS = {
  nothing: { title: 'nothing', run: () => {} },
  racing: {
    title: 'a class of 40, each in a race with three bots, steering keenly',
    prepare: roomsOf('race', CLASS, (seed) => ({ seed, stages: 5, bots: 3 })),
    run: ({ rooms, keepConnected }) => rooms.forEach((room) => keepConnected(room, racing(150))),
  },
  joins: {
    title: '200 connections that repeat `join` on a 64 × 64 map',
    prepare: wideRooms(1),
    run: sockets({ everyMs: MESSAGE_MS, message: (_, join) => ({ ...join, player }) }),
  },
  routes: {
    title: 'the same with route queries',
    prepare: wideRooms(1),
    run: sockets({ everyMs: MESSAGE_MS, message: () => asking({ kind: 'route', unit: 0, to: [0, 0] }) }),
  },
  padded: {
    title: '16 KiB messages, padded with `{}`',
    prepare: wideRooms(1),
    run: sockets({ everyMs: MESSAGE_MS, message: () => PADDED_MESSAGE }),
  },
  bodies: { title: '64 KiB bodies, padded likewise', run: requests(() => ['/api/options', PADDED_BODY]) },
  urls: { title: 'URLs of 1 MB', run: requests(() => [`/?${'a'.repeat(1e6)}`]) },
  rounds: {
    title: 'GETs of 8 rounds of 100,000 moves, which are not in memory',
    prepare: longRooms(8),
    run: requests(({ room }) => [`/api/rooms/${room}`]),
  },
  paging: {
    title: 'paging through such a replay, from 200 places',
    prepare: longRooms(1),
    run: requests(({ room, index, last }) => [
      `/api/rooms/${room}/frames?from=${last ? /"next":(\d*)/.exec(last.subarray(-40))[1] || 0 : index * 499}`,
    ]),
  },
  files: {
    title: 'downloading its replay file',
    prepare: longRooms(1),
    run: requests(({ room }) => [`/api/rooms/${room}/replay`]),
  },
  pings: { title: 'a flood of pings', prepare: wideRooms(1), run: sockets({ frames: emptyFrames(0x89) }) },
  pongs: {
    title: 'a flood of empty pongs',
    prepare: wideRooms(1),
    run: sockets({ frames: emptyFrames(0x8a) }),
  },
  moves: {
    title: 'ten moves a second on each of 200 maps of 64 × 64',
    prepare: wideRooms(CROWD),
    run: sockets({ seats: ['player'], everyMs: UPDATE_MS, message: () => act(move(0, WIDE_MAP.start)) }),
  },
  hints: {
    title: "hints on the catalogue's 200 largest boards",
    prepare: roomsOf('tank', CROWD, (index) => LARGEST_BOARDS[index].options),
    run: sockets({ seats: ['blue', 'red'], everyMs: UPDATE_MS, message: () => act(HINT) }),
  },
  battles: {
    title: "the enemy's turn in 200 of the largest battles",
    prepare: roomsOf('srpg', CROWD, () => largestBattle()),
    run: sockets({
      seats: ['player'],
      everyMs: UPDATE_MS,
      message: (number) => act(number % 3 < 2 ? END_TURN : RESTART),
    }),
  },
  threats: {
    title: 'queries for the threats in such a battle',
    prepare: roomsOf('srpg', 1, () => largestBattle()),
    run: sockets({ everyMs: MESSAGE_MS, message: () => asking({ kind: 'threats' }) }),
  },
  duels: {
    title: '200 `hard` bots on the largest map of Duel',
    prepare: roomsOf('duel', CROWD, (seed) => ({
      ...LARGEST_DUEL,
      bot: 'red',
      strength: 'hard',
      clock: false,
      seed,
    })),
    run: sockets({ seats: ['blue'], onUpdate: answerBot }),
  },
  races: {
    title: '200 races with three bots, and 60 steers a second',
    prepare: roomsOf('race', CROWD, (seed) => ({ seed, stages: 5, bots: 3 })),
    run: sockets(racing(MESSAGE_MS)),
  },
  checks: {
    title: 'checks of the largest battle',
    run: requests(() => ['/api/options', { game: 'srpg', options: largestBattle() }]),
  },
  maps: {
    title: "a player's 50 largest maps, listed",
    prepare: async (hall) => {
      const save = (index) =>
        hall.saveMap('a-player-with-many-maps', {
          game: 'srpg',
          options: { ...WIDE_MAP, start: [0, index] },
        });
      await inBatches(50, save);
    },
    run: requests(() => ['/api/me/maps', { player: 'a-player-with-many-maps' }]),
  },
  matches: {
    title: 'calls for a match on the largest map of Duel',
    run: requests(() => ['/api/match', { game: 'duel', key: newSecret(), options: LARGEST_DUEL }]),
  },
};
