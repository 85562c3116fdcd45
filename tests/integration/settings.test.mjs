// Flags from the environment, and values that are refused.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertOneLine, run, SILENT_SUCCESS } from '../support/command.mjs';
import { assertHas } from '../support/expect.mjs';
import { needsBinary, scenario } from '../support/scenario.mjs';
import { binary, scratchFolder } from '../support/server.mjs';

const SERVE = ['serve', '--listen', '127.0.0.1:0'];
const withEnv = (env, flags = []) => ({ env: () => env, flags });
const variableOf = (flag) => `GRIDHALL_${flag.slice(2).toUpperCase().replaceAll('-', '_')}`;

async function assertNameLimit(hall, most) {
  const { player } = await hall.solo();
  await player.join({ name: 'n'.repeat(most) });
  await player.refused(player.joining({ name: 'n'.repeat(most + 1) }), 'bad_message');
}

scenario('a variable sets its flag', withEnv({ GRIDHALL_MAX_NAME: '3' }), (hall) => assertNameLimit(hall, 3));

scenario('an empty variable is unset', withEnv({ GRIDHALL_MAX_NAME: '' }), (hall) =>
  assertNameLimit(hall, 32),
);

scenario('the flag wins', withEnv({ GRIDHALL_MAX_NAME: '3' }, ['--max-name', '5']), (hall) =>
  assertNameLimit(hall, 5),
);

scenario('a switch takes the usual words', { own: true }, async (hall) => {
  const room = await hall.createRoom();
  for (const [words, no_chat] of [
    ['1 true yes on', true],
    ['0 false no off', undefined],
  ]) {
    for (const word of words.split(' ')) {
      hall.server.env = { GRIDHALL_NO_CHAT: word };
      await hall.restart();
      assertHas((await hall.join(room)).welcome, { no_chat }, word);
    }
  }
});

scenario(
  'a list in a variable is replaced by the flag, not added to',
  withEnv({ GRIDHALL_ALLOW_ORIGIN: 'https://one.test https://two.test' }),
  async (hall) => {
    const statusFor = async (name) =>
      (await hall.post('/api/rooms', { game: 'tank' }, { Origin: `https://${name}.test` })).status;
    const statuses = () => Promise.all(['one', 'two', 'three'].map(statusFor));
    assert.deepEqual(await statuses(), [201, 201, 403]);
    hall.server.flags = ['--allow-origin', 'https://three.test'];
    await hall.restart();
    assert.deepEqual(await statuses(), [403, 403, 201]);
  },
);

const BACKED_UP = { own: true, sqlite: "`gridhall backup` copies SQLite's file" };

scenario("another command can share the server's variables", BACKED_UP, async (hall) => {
  const file = join(scratchFolder(), 'copy.db');
  const env = { GRIDHALL_DATA: hall.server.data, GRIDHALL_LISTEN: '127.0.0.1:0', GRIDHALL_NO_CHAT: '1' };
  assert.deepEqual(await run(binary, ['backup', file], env), SILENT_SUCCESS);
  assert.ok(existsSync(file));
});

test('a bad value exits with 2, and one line that names its flag or variable', needsBinary, async () => {
  for (const [flag, ...values] of [
    ['--max-message', 'lots', '-1', '0', '16 GB', '1.5K', '99999999999999999999', '18014398509481985K'],
    ['--max-headers', '61KiB'],
    ['--max-name', '65', '3x'],
    ['--join-time', '10', '10 seconds', '-1s', '0s'],
    ['--keep-idle', '90', '99999999999999999d'],
    ['--message-rate', '0'],
    ['--spectator-share', '101'],
    ['--trust-proxy', 'proxy.test', '127.0.0.1/33', '::1/129', '127.0.0.1/', '127.0.0.1,nonsense'],
    ['--allow-origin', 'hall.test', 'https://hall.test/path'],
    ['--metrics', '127.0.0.1'],
  ]) {
    const variable = variableOf(flag);
    for (const value of values)
      assertOneLine(await run(binary, [...SERVE, flag, value]), 2, new RegExp(flag));
    assertOneLine(await run(binary, SERVE, { [variable]: values[0] }), 2, new RegExp(variable));
  }
  assertOneLine(await run(binary, SERVE, { GRIDHALL_NO_CHAT: 'maybe' }), 2, /GRIDHALL_NO_CHAT/);
});

test('every flag that --help lists for the server is read from its variable', needsBinary, async () => {
  const { stdout } = await run(binary, ['--help']);
  const flags = new Set(stdout.split('Each flag below')[1].match(/--[a-z-]+/g));
  assert.ok(flags.size > 30, `only ${[...flags]}`);
  // Any text is a folder's name.
  assert.ok(flags.delete('--data'));
  // A URL is not looked into before it is used, so here it is the missing node that shows.
  assert.ok(flags.delete('--database'));
  assertOneLine(await run(binary, SERVE, { GRIDHALL_DATABASE: '?' }), 2, /--database and --node/);
  for (const flag of flags) {
    const args = { '--max-replay-file': ['replay', 'round.json'], '--listen': ['serve'] }[flag] ?? SERVE;
    const wrong = flag === '--site-name' ? 'two\nlines' : '?';
    assertOneLine(await run(binary, args, { [variableOf(flag)]: wrong }), 2, new RegExp(variableOf(flag)));
  }
});
