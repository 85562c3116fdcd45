// `gridhall replay` on files that the server did not write.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { assertOneLine, gridhall, replayedState, runReplay } from '../support/command.mjs';
import { needsBinary } from '../support/scenario.mjs';
import { scratchFolder } from '../support/server.mjs';
import { BLUE_OPENS, GIVE_UP, move, RED_REPLIES, RESTART, shuffles } from '../support/tank-actions.mjs';
import { normalized, opening, TankModel } from '../support/tank-model.mjs';

const MAX_BYTES = 32 * 2 ** 20;
const MAX_ACTIONS = 100_000;

function fileOf(actions, fields) {
  const log = actions.map((action, index) => ({ seat: index % 2 ? 'red' : 'blue', action }));
  return { format: 'gridhall-replay', version: 1, game: 'tank', rules: 1, log, ...fields };
}

describe('gridhall replay', needsBinary, () => {
  test('plays a file that has only what is required', async () => {
    const model = new TankModel(opening('classic'));
    assert.deepEqual(normalized(await replayedState(fileOf([]))), model.view());
    const actions = [BLUE_OPENS, RED_REPLIES, GIVE_UP];
    actions.forEach((action) => model.apply(action));
    assert.deepEqual(normalized(await replayedState(fileOf(actions))), model.view());
  });

  test('ignores a byte-order mark, CRLF, unknown fields, names and times', async () => {
    const plain = fileOf(shuffles(3));
    const log = plain.log.map((entry, index) => ({ ...entry, ms: 900 - index, unknown: {} }));
    const dressed = { ...plain, log, started: '1999-01-01T00:00:00Z', names: { blue: '青' }, unknown: [1] };
    const text = `\ufeff${JSON.stringify(dressed, null, 2)}\n`.replaceAll('\n', '\r\n');
    assert.deepEqual(await replayedState(text), await replayedState(plain));
  });

  test('reads a missing seed as 0', async () => {
    const practice = (seed) => replayedState(fileOf([], { options: { distance: 10, seed } }));
    assert.deepEqual(await practice(undefined), await practice(0));
  });

  test('names the entry that the rules refuse', async () => {
    for (const entry of [
      { seat: 'blue', action: move([1, 1], [1, 3]) },
      { seat: 'red', action: move([1, 1], [0, 0]) },
      { seat: 'green', action: GIVE_UP },
      { seat: 'blue', action: { kind: 'dance' } },
      { seat: 'blue', action: RESTART },
      { seat: 'blue' },
      { action: GIVE_UP },
      7,
    ]) {
      const file = fileOf(shuffles(2));
      file.log.push(entry);
      assertOneLine(await runReplay(file), 1, /log\[2\]/);
    }
    assertOneLine(await runReplay(fileOf([GIVE_UP, RED_REPLIES])), 1, /log\[1\]/);
  });

  test('names what is wrong with a file', async () => {
    for (const [fields, cause] of [
      [{ format: 'pgn' }, /format/],
      [{ version: 2 }, /version/],
      [{ game: 'chess' }, /game/],
      [{ game: 'two\nlines' }, /game/],
      [{ rules: 2 }, /rules/],
      [{ options: [] }, /options/],
      [{ options: { board: 'huge' } }, /board/],
      [{ options: { 'two\nlines': 1 } }, /option/],
      [{ log: {} }, /log/],
      [{ log: undefined }, /log/],
    ]) {
      assertOneLine(await runReplay(fileOf([], fields)), 1, cause);
    }
    const whole = JSON.stringify(fileOf(shuffles(2)));
    for (const text of ['', '[]', whole.slice(0, -9), `${whole}x`, Buffer.from(whole, 'utf16le')]) {
      assertOneLine(await runReplay(text), 1);
    }
    assertOneLine(await gridhall('replay', 'missing.json'), 1, /missing\.json/);
    assertOneLine(await gridhall('replay', scratchFolder()), 1, /directory|folder/);
  });

  test('takes 32 MiB, and no more', async () => {
    const text = JSON.stringify(fileOf(shuffles(1)));
    assert.equal((await replayedState(text.padEnd(MAX_BYTES))).moves, 1);
    assertOneLine(await runReplay(text.padEnd(MAX_BYTES + 1)), 1, /32 MiB/);
  });

  test('takes 100,000 actions, and no more', async () => {
    assert.equal((await replayedState(fileOf(shuffles(MAX_ACTIONS)))).moves, MAX_ACTIONS);
    assertOneLine(await runReplay(fileOf(shuffles(MAX_ACTIONS + 1))), 1, /log\[100000\]/);
  });
});
