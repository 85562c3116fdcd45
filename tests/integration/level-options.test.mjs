// Which battles and duels of one's own are taken, in what form, and why the others are not.
import assert from 'node:assert/strict';
import { assertFailure } from '../support/hall.mjs';
import { battleOn, foe, largestBattle, own, plain, rowOf, smallDuel } from '../support/levels.mjs';
import { scenario } from '../support/scenario.mjs';

const HERO = own('soldier', [0, 0]);
const FOE = foe('soldier', [2, 2]);
const HOLD = { stance: 'hold' };
const LEADER = { leader: true };

const skirmish = (more) => battleOn(plain(3, 3), [HERO, FOE], more);
const against = (...units) => skirmish({ units: [HERO, ...units] });
const seize = (at) => ({ objective: { kind: 'seize', at } });
const zoned = (zones) => smallDuel({ zones: { ...smallDuel().zones, ...zones } });

/** One row, with the player's unit at its left end and these enemies, as `[class, col, more]`. */
const strip = (row, name, enemies, more) =>
  battleOn([row], [own(name, [0, 0]), ...enemies.map(([it, col, rest]) => foe(it, [0, col], rest))], more);

// prettier-ignore
const BAD_MAPS = [
  [{ map: plain(3, 33) }, 'map_too_large', 'map', /limit of 32 columns/],
  [{ map: plain(33, 5) }, 'map_too_large', 'map', /Line 33 .* limit of 32 rows/],
  [{ map: Array(33).fill([1, 1]) }, 'map_too_large', 'map', /limit of 32 rows and 32 columns/],
  [{ map: [Array(65).fill(1)] }, 'map_too_large', 'map', /limit of 32 rows and 32 columns/],
  [{ map: '1' }, 'map_too_small', 'map', /at least (2|11) cells/],
  [{ map: '' }, 'empty_map', 'map', /empty/],
  [{ map: '111\n11' }, 'uneven_rows', 'map', /Line 2/],
  [{ map: null }, 'missing_option', 'map', /needs a `map`/],
  [{ title: '戦'.repeat(61) }, 'title_too_long', 'title', /60 characters/],
  [{ title: 'two\nlines' }, 'bad_value', 'title', /control character/],
  [{ title: 'a\0b' }, 'bad_value', 'title', /control character/],
  [{ title: 7 }, 'bad_value', 'title', /a text/],
];

// prettier-ignore
const BAD_BATTLES = [
  ...BAD_MAPS.map(([more, ...rest]) => [skirmish(more), ...rest]),
  [skirmish({ scenario: 1 }), 'conflict', 'scenario', /takes the place of `scenario`/],
  [skirmish({ mode: null }), 'wrong_mode', 'units', /only for the mode `battle`/],
  [skirmish({ start: [0, 0] }), 'wrong_mode', 'start', /only for the mode `explore`/],
  [{ objective: { kind: 'rout' } }, 'wrong_mode', 'objective', /only for the mode `battle`/],
  [{ mode: 'battle', title: 'Mine' }, 'missing_option', 'map', /`title` needs a `map`/],
  [skirmish({ units: null }), 'missing_option', 'units', /needs `units`/],
  [skirmish({ units: {} }), 'bad_value', 'units', /a list of objects/],
  [against(null), 'bad_value', 'units', /a list of objects/],
  [against(), 'too_few_units', 'units', /a unit on each side/],
  [largestBattle({ units: [HERO, ...largestBattle().units] }), 'too_many_units', 'units', /at most 20/],
  [against(own('archer', [1, 1])), 'no_enemy', 'units', /enemy has no unit/],
  [skirmish({ units: [FOE, foe('archer', [1, 1])] }), 'no_player', 'units', /player has no unit/],
  [against({ ...FOE, hp: 1 }), 'unknown_field', 'units', /field `hp`/],
  [against({ ...FOE, ['力'.repeat(99)]: 1 }), 'unknown_field', 'units', /field `力+$/],
  [against({ ...FOE, at: [2] }), 'bad_value', 'units', /\[row, col\]/],
  [against({ ...FOE, side: 'red' }), 'bad_value', 'units', /`side`/, [2, 2]],
  [against({ ...FOE, leader: 1 }), 'bad_value', 'units', /`leader`/, [2, 2]],
  [against({ ...FOE, stance: 'flee' }), 'bad_value', 'units', /`stance`/, [2, 2]],
  [against({ ...FOE, stance: 'wait', advances_on: 0 }), 'bad_value', 'units', /1 to 999/, [2, 2]],
  [against({ ...FOE, ...HOLD, advances_on: 2 }), 'not_waiting', 'units', /not the stance `wait`/, [2, 2]],
  [against(FOE, own('rider', [0, 1], HOLD)), 'enemy_only', 'units', /only an enemy/, [0, 1]],
  [against(foe('dragon', [1, 1])), 'unknown_class', 'units', /`class`/, [1, 1]],
  [against(foe('rider', [3, 0])), 'off_board', 'units', /\[3,0\] is off the map/, [3, 0]],
  [against(foe('rider', [0, -1])), 'off_board', 'units', /off the map/, [0, -1]],
  [against(foe('rider', [0, 0])), 'occupied', 'units', /shares its cell/, [0, 0]],
  [strip('14', 'flier', [['knight', 1]]), 'impassable', 'units', /cannot enter/, [0, 1]],
  [against({ ...FOE, ...LEADER }, foe('rider', [1, 1], LEADER)), 'too_many_leaders', 'units', /second leader/, [1, 1]],
  [skirmish({ objective: 'rout' }), 'bad_value', 'objective', /`kind`/],
  [skirmish({ objective: { kind: 'seize' } }), 'bad_value', 'objective', /\[row, col\]/],
  [skirmish({ objective: { kind: 'rout', at: [1, 1] } }), 'unknown_field', 'objective', /Only .* `seize`/],
  [skirmish({ objective: { kind: 'rout', turns: 3 } }), 'unknown_field', 'objective', /field `turns`/],
  [skirmish({ objective: { kind: 'defeat_leader' } }), 'no_leader', 'objective', /no leader/],
  [skirmish(seize([0, 3])), 'off_board', 'objective', /off the map/, [0, 3]],
  [skirmish(seize([0, 0])), 'goal_taken', 'objective', /from the start/, [0, 0]],
  [strip('115', 'knight', [['knight', 1]], seize([0, 2])), 'goal_impassable', 'objective', /can enter/, [0, 2]],
  [strip('1151', 'knight', [['knight', 1]], seize([0, 3])), 'goal_unreachable', 'objective', /cut off/, [0, 3]],
  // An archer cannot shoot the one who stands in its way.
  [strip('1111', 'archer', [['knight', 1, HOLD]], seize([0, 3])), 'goal_unreachable', 'objective', /cut off/, [0, 3]],
  [strip('151', 'knight', [['rider', 2]]), 'no_contact', 'units', /never end/, [0, 2]],
  [strip('15551', 'archer', [['archer', 4]]), 'no_contact', 'units', /never end/, [0, 4]],
  [strip('11', 'archer', [['archer', 1]]), 'no_contact', 'units', /never end/, [0, 1]],
  [strip('1551', 'knight', [['flier', 3, HOLD]]), 'no_contact', 'units', /never end/, [0, 3]],
  [strip('1555', 'knight', [['soldier', 3, { stance: 'wait' }]]), 'no_contact', 'units', /never end/, [0, 3]],
  [strip('151', 'knight', [['archer', 2]]), 'enemy_unreachable', 'units', /never be struck/, [0, 2]],
  [strip('11', 'archer', [['knight', 1]]), 'enemy_unreachable', 'units', /never be struck/, [0, 1]],
  [strip('1151', 'knight', [['rider', 1], ['rider', 3]]), 'enemy_unreachable', 'units', /never be struck/, [0, 3]],
  [strip('1151', 'knight', [['rider', 1], ['rider', 3, LEADER]]), 'leader_unreachable', 'units', /leader/, [0, 3]],
];

// prettier-ignore
const BAD_DUELS = [
  ...BAD_MAPS.map(([more, ...rest]) => [smallDuel(more), ...rest]),
  [smallDuel({ arena: 1 }), 'conflict', 'arena', /takes the place of `arena`/],
  [smallDuel({ zones: null }), 'missing_option', 'zones', /needs `zones`/],
  [smallDuel({ flags: null }), 'missing_option', 'flags', /needs `flags`/],
  [smallDuel({ zones: [] }), 'bad_value', 'zones', /`blue` and `red`/],
  [zoned({ red: 'top' }), 'bad_value', 'zones', /list of cells/],
  [zoned({ red: [0, 0] }), 'bad_value', 'zones', /\[row, col\]/],
  [zoned({ green: [] }), 'unknown_field', 'zones', /field `green`/],
  [zoned({ red: null }), 'no_zone', 'zones', /Red's zone is missing/],
  [zoned({ blue: rowOf(2, 4) }), 'zone_too_small', 'zones', /Blue's zone needs at least 5/, [2, 0]],
  [zoned({ blue: rowOf(2, 6) }), 'off_board', 'zones', /off the map/, [2, 5]],
  [zoned({ blue: [...rowOf(2, 4), [2, 1]] }), 'repeated_cell', 'zones', /twice/, [2, 1]],
  [zoned({ red: [...rowOf(0, 5), [2, 3]] }), 'zones_overlap', 'zones', /overlaps/, [2, 3]],
  [smallDuel({ map: ['55555', '11111', '11111'] }), 'zone_impassable', 'zones', /Red's .* all water/, [0, 0]],
  [smallDuel({ flags: {} }), 'bad_value', 'flags', /a list of cells/],
  [smallDuel({ flags: [] }), 'no_flags', 'flags', /needs a flag/],
  [smallDuel({ map: plain(3, 17), flags: rowOf(1, 17) }), 'too_many_flags', 'flags', /at most 16/],
  [smallDuel({ flags: [[1, 5]] }), 'off_board', 'flags', /off the map/, [1, 5]],
  [smallDuel({ flags: [[1, 1], [1, 1]] }), 'repeated_cell', 'flags', /twice/, [1, 1]],
  [smallDuel({ flags: [[0, 4]] }), 'flag_in_zone', 'flags', /in a zone/, [0, 4]],
];

// prettier-ignore
const GOOD_BATTLES = [
  strip('11', 'soldier', [['soldier', 1]]),
  skirmish({ title: '🐉'.repeat(60) }),
  skirmish({ title: '' }),
  skirmish(seize([2, 2])),
  largestBattle(),
  strip('1551', 'archer', [['knight', 3]]),
  strip('111', 'archer', [['archer', 1]]),
  strip('15551', 'knight', [['flier', 4]]),
  strip('1555', 'knight', [['soldier', 3, { stance: 'wait', advances_on: 9 }]]),
  strip('1555', 'knight', [['flier', 3, { stance: 'wait' }]]),
  strip('1111', 'knight', [['knight', 3, HOLD], ['knight', 2, HOLD], ['knight', 1, HOLD]]),
  strip('1151', 'knight', [['rider', 1, LEADER], ['rider', 3]]),
  strip('1151', 'knight', [['rider', 3]], seize([0, 1])),
];

// prettier-ignore
const GOOD_DUELS = [
  smallDuel(),
  smallDuel({ map: ['55455', '55555', '45555'] }),
  smallDuel({ map: plain(1, 11), zones: { blue: rowOf(0, 5), red: rowOf(0, 5, 6) }, flags: [[0, 5]] }),
  smallDuel({ map: plain(32, 32), zones: { blue: [...rowOf(31, 32), ...rowOf(30, 32)], red: rowOf(0, 5) }, flags: rowOf(9, 16) }),
];

for (const [game, bad, good] of [
  ['srpg', BAD_BATTLES, GOOD_BATTLES],
  ['duel', BAD_DUELS, GOOD_DUELS],
]) {
  scenario(
    `${game}: each level that cannot be played has its reason, field, words and cell`,
    async (hall) => {
      for (const [options, reason, field, words, at] of bad) {
        const context = JSON.stringify(options);
        const response = await hall.post('/api/options', { game, options });
        assertFailure(response, 400, 'bad_options', { reason, field }, context);
        assert.match(response.body.message, words, context);
        assert.deepEqual(response.body.at, at, context);
        assert.deepEqual((await hall.post('/api/rooms', { game, options })).body, response.body);
      }
    },
  );

  scenario(`${game}: a level that can only just be played is kept as it was given`, async (hall) => {
    for (const options of good) {
      assert.deepEqual((await hall.post('/api/options', { game, options })).body, { options });
      const room = await hall.readRoom(await hall.createRoom({ ...options, seed: 1 }, { game }));
      assert.deepEqual([room.options, room.state.map], [options, options.map]);
      assert.equal(room.state.title, options.title || undefined);
    }
  });
}

scenario('a level is read as forgivingly as a map, and loses only its nulls', async (hall) => {
  const written = `{"game": "srpg", "options": {"mode": "battle", "map": "m = [[1,2],[0,0]]", "title": " <b> ",
    "objective": {"kind": "rout", "at": null},
    "units": [{"side": "enemy", "class": "rider", "at": [1.0,1], "leader": false, "stance": null},
              {"side": "player", "class": "flier", "at": [0,0]}]}}`;
  const units = [foe('rider', [1, 1], { leader: false }), own('flier', [0, 0])];
  const options = battleOn(['12', '00'], units, { title: ' <b> ', objective: { kind: 'rout' } });
  const response = await hall.post('/api/options', written);
  assert.deepEqual(response.body, { options });
  assert.doesNotMatch(String(response.bytes), /1\.0/);
});
