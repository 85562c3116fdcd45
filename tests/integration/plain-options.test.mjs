// Options are read once, into their plain form: for a new room, or for a page that shows them first.
import assert from 'node:assert/strict';
import { assertFailure } from '../support/hall.mjs';
import { scenario } from '../support/scenario.mjs';

const WRITTEN = [
  ['tank', undefined, {}],
  ['tank', { seed: 3, board: null }, { seed: 3 }],
  ['srpg', { map: 'm = [[1,2],[3,4]]', speed: 4, start: null }, { map: ['12', '34'], speed: 4 }],
  ['srpg', { map: [[1, 2]], mode: 'explore' }, { map: ['12'], mode: 'explore' }],
  ['srpg', { map: `${'x'.repeat(60_000)} = [[1,2]]` }, { map: ['12'] }],
  ['driller', { field: '. @ . . . . .\r\n\r\nRGBYXO.', daily: null }, { field: ['.@.....', 'rgbyxo.'] }],
];

scenario('the options that are shown are those that a room keeps', async (hall) => {
  for (const [game, options, plain] of WRITTEN) {
    const shown = await hall.post('/api/options', { game, options });
    assert.deepEqual([shown.status, shown.body], [200, { options: plain }]);
    const kept = (await hall.replay(await hall.createRoom(options, { game }))).options;
    assert.deepEqual(kept, { seed: kept.seed, ...plain });
  }
});

scenario('options are refused alike, whether a room is asked for or not', async (hall) => {
  for (const [body, code, details] of [
    ['{', 'bad_message'],
    [{ options: {} }, 'bad_message', { field: 'game' }],
    [{ game: 'srpg', options: [] }, 'bad_message', { field: 'options' }],
    [{ game: 'chess' }, 'unknown_game'],
    [{ game: 'tank', options: { map: '0' } }, 'bad_options', { reason: 'unknown_option' }],
    [{ game: 'srpg', options: { map: '00\n0' } }, 'bad_options', { reason: 'uneven_rows', line: 2 }],
    [{ game: 'srpg', options: { map: '00', start: [1, 0] } }, 'bad_options', { reason: 'off_board' }],
    [{ game: 'srpg', options: { map: '?', scenario: 1 } }, 'bad_options', { reason: 'wrong_mode' }],
    [{ game: 'driller', options: { field: '?', daily: true } }, 'bad_options', { reason: 'conflict' }],
  ]) {
    const shown = await hall.post('/api/options', body);
    assertFailure(shown, 400, code, details, JSON.stringify(body));
    assert.deepEqual((await hall.post('/api/rooms', body)).body, shown.body);
  }
});
