// The published schemas take what is right and what may be added later, and refuse what is wrong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LET_GO, LONG_FALL, QUIET, replayFile, steer } from '../support/driller-actions.mjs';
import { DrillerModel } from '../support/driller-model.mjs';
import { person } from '../support/expect.mjs';
import { publishedFault, strictFault } from '../support/schemas.mjs';
import { act, BLUE_OPENS } from '../support/tank-actions.mjs';
import { opening, TankModel } from '../support/tank-model.mjs';

const state = new TankModel(opening('classic')).view();
const members = {
  seats: { blue: person('Blue'), red: null },
  spectators: 0,
  offer: null,
  chat: 'all',
  listed: false,
};
const room = { room: '0123456ABZ', game: 'tank', round: 1, seq: 0, state, members };
const join = { type: 'join', v: 1, key: 'k'.repeat(16) };
const welcome = { type: 'welcome', v: 1, seats: ['blue'], ...room };
const update = { type: 'update', seq: 1, round: 1, events: [], state };
const error = { type: 'error', code: 'stale', message: 'The room has moved on.' };
const entry = { seat: 'blue', action: BLUE_OPENS };
const replay = { format: 'gridhall-replay', version: 1, game: 'tank', rules: 1, log: [entry] };
const tank = (fields) => ({ game: 'tank', ...fields });
const tankState = (fields) => tank({ state: { ...state, ...fields } });
const tankEvent = (event) => tank({ events: [event] });
const shaft = new DrillerModel(LONG_FALL).view();
const driller = (fields) => ({ game: 'driller', ...fields });
const drillerState = (fields) => driller({ state: { ...shaft, ...fields } });
const drillerEvent = (event) => driller({ events: [{ tick: 1, ...event }] });
const listed = { room: room.room, game: 'tank', status: 'playing', over: false, members };
const page = {
  game: 'tank',
  round: 1,
  rounds: 2,
  names: {},
  over: true,
  count: 1,
  from: 0,
  frames: [],
  next: null,
};
const pageWith = (fields) => ({ ...page, frames: [{ ms: 0, events: [], state, ...fields }] });
const best = { names: { player: '' }, score: 5, room: room.room, round: 1, ended: '2026-12-25T10:00:00Z' };
const result = (fields) => ({ result: { board: {}, score: 5, rank: 1, ...fields } });

/** For each schema: values of today, values that a later version might send, and wrong ones. */
const SAMPLES = {
  'client.json': {
    good: [
      join,
      { ...join, id: 'a', seats: ['blue'], name: '😀'.repeat(64), invite: 'i'.repeat(128) },
      { ...join, id: null, seats: null, name: null, invite: null },
      act(BLUE_OPENS, { id: 7, seq: 0 }),
      { type: 'ask', query: { kind: 'anything' } },
      { type: 'free', seat: 'red' },
      { type: 'point', at: null },
      { type: 'listing', listed: false },
      { type: 'chat', text: '<b>' },
      { type: 'chat_mode', who: 'seats' },
      ...['decline', 'leave', 'point', 'ping'].map((type) => ({ type })),
    ],
    later: [{ type: 'wave' }, { ...join, theme: 'dark' }],
    bad: [
      [],
      {},
      { type: 1 },
      { ...join, v: 2 },
      { ...join, key: 'k'.repeat(15) },
      { ...join, name: 'n'.repeat(65) },
      { ...join, name: 'a\nb' },
      { ...join, seats: 'blue' },
      act({}),
      act(BLUE_OPENS, { seq: '0' }),
      { type: 'ping', id: 1.5 },
      { type: 'ping', id: 'i'.repeat(65) },
      { type: 'point', at: [1] },
      { type: 'leave', seats: [1] },
      { type: 'listing', listed: 1 },
      { type: 'chat', text: '' },
      { type: 'chat', text: 'a\nb' },
      { type: 'chat_mode', who: 'red' },
      ...['act', 'ask', 'free', 'listing', 'chat', 'chat_mode'].map((type) => ({ type })),
    ],
  },
  'server.json': {
    good: [
      welcome,
      update,
      error,
      { ...error, code: 'bad_version', versions: [1] },
      { ...error, code: 'bad_options', reason: 'row_length', field: 'field', line: 1 },
      { type: 'members', members, seats: [], free_in: { red: 0 } },
      { type: 'point', seats: ['red'], at: null },
      { ...error, code: 'rate_limited', retry_ms: 17 },
      { ...error, code: 'full' },
      { ...welcome, no_chat: true },
      { type: 'chat', name: '', seats: [], text: 'Hello' },
      { type: 'answer', id: 1, result: {} },
      { type: 'ok', id: 1, seq: 0 },
      { type: 'moved', id: 1, node: 'b' },
      { type: 'pong' },
    ],
    later: [
      { type: 'weather' },
      { ...update, mood: 'fine' },
      { ...error, code: 'too_cold' },
      { ...error, reason: 'too_cold' },
      { ...welcome, members: { ...members, referee: null } },
    ],
    bad: [
      { ...welcome, room: '0123456ABU' },
      { ...welcome, seats: ['green'] },
      { ...welcome, state: { status: 'playing' } },
      { ...welcome, members: { ...members, seats: { blue: null } } },
      { ...welcome, members: { ...members, seats: { blue: { name: '' }, red: null } } },
      { ...welcome, members: { ...members, offer: { kind: 'hint' } } },
      { ...welcome, free_in: { red: -1 } },
      { ...update, seq: 0 },
      { ...update, events: [{}] },
      { ...error, message: undefined },
      { ...error, line: 0 },
      { ...error, code: 'bad_version' },
      { ...error, code: 'rate_limited' },
      { type: 'chat', seats: [], text: 'Hello' },
      { type: 'ok', seq: 0 },
      { type: 'point', seats: [] },
      { type: 'members', members },
      { type: 'moved' },
      { type: 'answer' },
    ],
  },
  'games.json': {
    good: [
      tank({ options: { board: 'dudeney', bot: 'red', distance: 36, seed: 2 ** 32 - 1 } }),
      tank({ options: { board: null, bot: null, distance: null, seed: null } }),
      tank({ action: BLUE_OPENS }),
      tankEvent({ kind: 'stuck', side: 'red' }),
      driller({ options: { field: QUIET, daily: null, seed: 1 }, action: LET_GO }),
      driller({ type: 'ok', tick: 0 }),
      drillerState(),
      drillerEvent({ kind: 'low_air' }),
      { game: 'chess', state: { status: 'check' } },
    ],
    later: [
      tank({ options: { fog: true } }),
      tank({ action: { kind: 'honk' } }),
      tankEvent({ kind: 'rain' }),
      tankEvent({ kind: 'restarted', by: 'blue' }),
      tankState({ fuel: 3 }),
      driller({ action: { kind: 'jump' } }),
      drillerEvent({ kind: 'quake' }),
      drillerState({ player: { ...shaft.player, hat: true } }),
    ],
    bad: [
      ...[{ board: 'huge' }, { bot: true }, { distance: 0 }, { distance: 19 }, { seed: 2 ** 32 }].map(
        (options) => tank({ options }),
      ),
      tank({ action: { kind: 'move', from: [0, 0] } }),
      tank({ action: { ...BLUE_OPENS, to: [1, 1.5] } }),
      ...['tank_moved', 'tank_returned', 'undone', 'solved', 'stuck', 'hint'].map((kind) =>
        tankEvent({ kind }),
      ),
      tankEvent({ kind: 'tank_shot', at: [3, 3], by: [] }),
      tankState({ turn: 'green' }),
      tankState({ places: ['x'] }),
      tankState({ status: 'gave_up' }),
      tankState({ solution: { start: [], moves: [{ from: [0, 0], to: [1, 1] }] } }),
      tankState({ tanks: [{ side: 'blue' }, { side: 'red' }] }),
      driller({ options: { daily: 1 } }),
      driller({ action: { kind: 'steer' } }),
      driller({ action: steer('north') }),
      driller({ type: 'ok' }),
      drillerEvent({ kind: 'paused', tick: undefined }),
      ...['hit', 'step', 'vanished', 'death', 'end'].map((kind) => drillerEvent({ kind })),
      drillerState({ rows: QUIET }),
      drillerState({ next: { left: 'step' } }),
      drillerState({ falling: [{ cells: [] }] }),
    ],
  },
  'replay.json': {
    good: [
      replay,
      replayFile({}, 0),
      { ...replay, options: { seed: 7 }, started: '2026-12-25T10:00:00Z', names: { blue: '' } },
    ],
    later: [{ ...replay, log: [{ ...entry, comment: 'bold' }] }],
    bad: [
      { ...replay, format: 'pgn' },
      replayFile({}, undefined),
      replayFile({}, 9, [{ seat: 'player', action: LET_GO }]),
      { ...replay, started: 'yesterday' },
      { ...replay, log: undefined },
      { ...replay, log: [{ ...entry, seat: 'green' }] },
      { ...replay, log: [{ ...entry, action: { kind: 'move' } }] },
    ],
  },
  'http.json#/definitions/createRoom': {
    good: [tank(), tank({ options: null, listed: true, invite: 'i'.repeat(16) })],
    later: [tank({ title: 'Friday' })],
    bad: [{}, tank({ listed: 1 }), tank({ invite: 'short' }), tank({ options: { board: 1 } })],
  },
  'http.json#/definitions/roomCreated': { good: [{ room: room.room }], bad: [{ room: '0123456abz' }] },
  'http.json#/definitions/room': {
    good: [room],
    bad: [
      { ...room, round: 0 },
      { ...room, state: { status: '' } },
    ],
  },
  'http.json#/definitions/match': {
    good: [tank({ key: join.key }), tank({ key: join.key, name: null })],
    bad: [tank(), { key: join.key }],
  },
  'http.json#/definitions/matched': { good: [{ room: room.room, seat: 'red' }], bad: [{ room: room.room }] },
  'http.json#/definitions/roomList': {
    good: [
      { rooms: [], next: null },
      { rooms: [{ ...listed, needs_invite: true }], next: 'a' },
    ],
    later: [{ rooms: [{ ...listed, title: 'Friday' }], next: null }],
    bad: [{ rooms: [] }, { rooms: [{ ...listed, game: 'driller' }], next: null }],
  },
  'http.json#/definitions/frames': {
    good: [
      page,
      pageWith({ review: { left: null } }),
      { ...pageWith({ state: shaft }), game: 'driller', count: undefined, length_ms: 0, next: 1 },
    ],
    later: [pageWith({ comment: 'bold' }), pageWith({ review: { left: 1, ways: 66 } })],
    bad: [
      { ...page, count: undefined },
      pageWith({ state: shaft }),
      pageWith({ events: [{ kind: 'hint' }] }),
      pageWith({ review: {} }),
    ],
  },
  'http.json#/definitions/leaderboard': {
    good: [{ entries: [best, { ...best, tie_break: 0 }] }],
    later: [{ entries: [{ ...best, medal: 'gold' }] }],
    bad: [{ entries: Array(101).fill(best) }, { entries: [{ ...best, names: [''] }] }],
  },
  'http.json#/definitions/roundResult': {
    good: [
      { result: null },
      result({ board: { day: '2026-12-25' }, rank: null }),
      result({ board: { scenario: '2' } }),
    ],
    later: [result({ board: { week: '52' } })],
    bad: [{}, result({ rank: 0 }), result({ rank: 101 }), result({ board: { scenario: 2 } })],
  },
  'http.json#/definitions/health': { good: [{ status: 'ok' }], bad: [{}] },
  'http.json#/definitions/advance': { good: [{ ms: 0 }], bad: [{ ms: -1 }] },
  'http.json#/definitions/advanced': { good: [{ now: 1 }], bad: [{ now: '1' }] },
  'http.json#/definitions/failure': {
    good: [
      { code: 'not_found', message: 'No such route.' },
      { code: 'rate_limited', message: 'Wait.', retry_ms: 1 },
    ],
    later: [{ code: 'gone', message: 'No more.' }],
    bad: [
      { code: 404, message: 'No such route.' },
      { code: 'rate_limited', message: 'Wait.' },
    ],
  },
};

for (const [name, { good, later = [], bad }] of Object.entries(SAMPLES)) {
  test(`${name} tells right from wrong, and leaves room to grow`, () => {
    const passing = (fault, values) => values.filter((value) => !fault(name, value));
    assert.deepEqual(passing(publishedFault, [...good, ...later, ...bad]), [...good, ...later]);
    assert.deepEqual(passing(strictFault, [...good, ...later, ...bad]), good);
  });
}
