// The parts of the editor that need no page: its changes to a map, its files, and its texts for the server's faults.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { importClient } from './support/client-files.mjs';

const parts = importClient(`
  export * as terrain from './games/srpg/editor/terrain.js';
  export * as arena from './games/duel/editor/arena.js';
  export * as file from './editor/level-text.js';
  export { FAULT_TEXTS } from './games/srpg/editor/fault-texts.js';
  export { EDITOR_TEXTS as DUEL_TEXTS } from './games/duel/editor/texts.js';
`);

const protocol = (path) => readFileSync(new URL(`../../protocol/${path}`, import.meta.url), 'utf8');

/** Those of the schemas that only an action is refused for. */
const OF_ACTIONS = {
  srpg: [
    'no_unit',
    'enemy_unit',
    'already_acted',
    'no_path',
    'too_far',
    'no_target',
    'friendly_target',
    'out_of_reach',
  ],
  duel: ['already_deployed', 'army_size', 'too_many_of_class', 'leader_count', 'outside_zone'],
};

test('each reason for which a level is refused has its text, and no text is left over', async () => {
  const { FAULT_TEXTS, DUEL_TEXTS } = await parts;
  const common = ['unknown_option', 'bad_value', 'off_board'];
  const noReasons = ['at_cell', 'at_line', 'some_unit', 'some_terrain', 'too_large'];
  for (const [game, texts, more] of [
    ['srpg', FAULT_TEXTS, [...common, ...noReasons]],
    ['duel', DUEL_TEXTS, []],
  ]) {
    const { examples } = JSON.parse(protocol(`schemas/games/${game}/reason.json`));
    const reasons = new Set([...examples.filter((reason) => !OF_ACTIONS[game].includes(reason)), ...more]);
    assert.deepEqual(
      Object.keys(texts)
        .filter((key) => key.includes('.fault.'))
        .sort(),
      [...reasons].map((reason) => `${game}.fault.${reason}`).sort(),
    );
  }
});

test('a fill takes what joins side by side, and a new size keeps what is painted', async () => {
  const { painted, regionAt, resized, broughtOnto } = (await parts).terrain;
  const map = ['112', '121', '211'];
  assert.deepEqual(painted(map, regionAt(map, [0, 0]), 5), ['552', '521', '211']);
  assert.deepEqual(resized(map, { rows: 2, cols: 4 }), ['1121', '1211']);
  const places = (...cells) => cells.map((at) => ({ at }));
  assert.deepEqual(
    broughtOnto(['111'], places([5, 9], [0, 2], [9, 9], [1, 1])),
    places([0, 1], [0, 2], [0, 0]),
  );
});

test('a symmetric arena stays so, and on its map, through any changes', async () => {
  const {
    arena: { furnished, mirrored, zoned, flagged, spread, withSize },
    terrain,
  } = await parts;
  let seed = 7;
  const roll = (sides) => (seed = (seed * 48271) % 2147483647) % sides;
  let arena = mirrored(furnished({ map: ['01234', '12345', '23450', '34501'] }));
  assert.deepEqual(arena.map, ['10543', '05432', '23450', '34501']);
  for (let step = 0; step < 2000; step++) {
    const cell = () => [roll(arena.map.length), roll(arena.map[0].length)];
    const changes = [
      () => ({ map: terrain.painted(arena.map, spread(arena, [cell()]), roll(6)) }),
      () => ({ zones: zoned(arena, roll(2) ? 'blue' : 'red', [cell(), cell()], roll(4) > 0) }),
      () => ({ flags: flagged(arena, [cell(), cell()], [cell()]) }),
      () => (roll(5) ? {} : withSize(arena, { rows: 1 + roll(9), cols: 1 + roll(9) })),
    ];
    arena = { ...arena, ...changes[roll(changes.length)]() };
    const { map, zones, flags } = arena;
    const turned = (cells) =>
      cells.map(([row, col]) => `${map.length - 1 - row},${map[0].length - 1 - col}`).sort();
    assert.deepEqual(map.map((digits) => [...digits].reverse().join('')).reverse(), map);
    assert.deepEqual(turned(zones.blue), zones.red.map(String).sort());
    assert.deepEqual(turned(flags), flags.map(String).sort());
    assert.ok(!zones.blue.some((at) => terrain.among(zones.red, at)));
    assert.ok([...zones.blue, ...flags].every((at) => terrain.isCellOf(map, at)));
  }
});

test('a file has a line for each row and unit, and is read back however it was saved', async () => {
  const { readLevel, writeLevel } = (await parts).file;
  const units = [{ side: 'enemy', class: 'archer', at: [0, 1] }];
  const level = { game: 'srpg', options: { title: 'A,\n "Ford"', map: ['15', '00'], units, flags: [] } };
  const text = writeLevel(level);
  assert.equal(
    text,
    `{
  "game": "srpg",
  "options": {
    "title": "A,\\n \\"Ford\\"",
    "map": [
      "15",
      "00"
    ],
    "units": [
      {"side": "enemy", "class": "archer", "at": [0, 1]}
    ],
    "flags": []
  }
}
`,
  );
  const shouted = text.replace(/"[a-z]+"/g, (word) => word.toUpperCase());
  for (const saved of [text, shouted, `\n${text.replaceAll('\n', '\r\n')}\r\n\r\n`])
    assert.deepEqual(readLevel(saved), { level });
  for (const grid of ['15\n00', '{"map": ["15", "00"]}']) assert.deepEqual(readLevel(grid), { grid });
  assert.deepEqual(readLevel(' \n'), { fault: 'empty' });
  assert.deepEqual(readLevel(text.replaceAll('"', '”')), { fault: 'broken' });
  assert.deepEqual(readLevel(JSON.stringify(level.options)), { fault: 'no_game' });
});
