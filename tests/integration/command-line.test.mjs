// Usage, exit statuses, and where `serve` listens.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertOneLine, gridhall, run } from '../support/command.mjs';
import { loopbackOrigin, needsBinary, scenario } from '../support/scenario.mjs';
import { binary, scratchFolder } from '../support/server.mjs';

const ANY_PORT = ['--listen', '127.0.0.1:0'];

test('--help names every command, and the main flags', needsBinary, async () => {
  const { status, stdout, stderr } = await gridhall('--help');
  assert.deepEqual([status, stderr], [0, '']);
  for (const word of [
    'serve',
    'replay',
    'backup',
    'restore',
    'remove',
    'status',
    'rooms',
    'erase',
    'unbar',
    '--listen',
    '--data',
    '--no-rate-limits',
    '--test-clock',
  ]) {
    assert.ok(stdout.includes(word), `${word} is missing from:\n${stdout}`);
  }
});

test('--version prints one line, with the time and the digest of the source', needsBinary, async () => {
  const { status, stdout, stderr } = await gridhall('--version');
  assert.deepEqual([status, stderr], [0, '']);
  assert.match(stdout, /^gridhall \d+\.\d+\.\d+\+\d{8}\.\d{6}\.[0-9a-f]{8}\n$/);
});

test('wrong usage exits with 2, and one line that names the cause', needsBinary, async () => {
  for (const [args, cause] of [
    [[], /command|usage/i],
    [['dance'], /dance/],
    [['serve', ...ANY_PORT, '--loud'], /--loud/],
    [['serve', ...ANY_PORT, 'extra'], /extra/],
    [['serve', ...ANY_PORT, '--data'], /--data/],
    [['serve', '--listen'], /--listen/],
    ...['127.0.0.1', '127.0.0.1:', '127.0.0.1:65536', '127.0.0.1:-1', '127.0.0.1:0x'].map((address) => [
      ['serve', '--listen', address],
      /listen/,
    ]),
    [['backup', '-'], /standard output/],
    [['replay'], /file/i],
    [['replay', 'one.json', 'two.json'], /file|two\.json/i],
  ]) {
    assertOneLine(await gridhall(...args), 2, cause);
  }
});

test('the test clock is refused off loopback', needsBinary, async () => {
  // An address reserved for documentation: no machine has it, so even a broken check exposes nothing.
  assertOneLine(await gridhall('serve', '--listen', '192.0.2.1:0', '--test-clock'), 2, /--test-clock/);
});

test('timeouts can be lifted only on the test clock', needsBinary, async () => {
  assertOneLine(await gridhall('serve', ...ANY_PORT, '--no-timeouts'), 2, /--test-clock/);
});

test('a data folder that cannot be made exits with 1', needsBinary, async () => {
  const file = join(scratchFolder(), 'a-file');
  writeFileSync(file, '');
  assertOneLine(await gridhall('serve', ...ANY_PORT, '--data', join(file, 'data')), 1, /a-file/);
});

scenario('a port in use exits with 1, and its owner goes on', { own: true }, async (hall) => {
  const { port } = hall.server;
  assertOneLine(await gridhall('serve', '--listen', `127.0.0.1:${port}`), 1, new RegExp(`${port}.*in use`));
  assert.equal((await hall.get('/healthz')).status, 200);
});

scenario('--listen binds only the address that it names', { own: true }, async (hall) => {
  // Had the server bound every address, this port would be taken on the others too.
  async function bind(host) {
    const probe = createServer().listen(hall.server.port, host);
    const outcome = await once(probe, 'listening').then(
      () => 'free',
      (error) => error.code,
    );
    probe.close();
    return outcome;
  }
  assert.equal(await bind('127.0.0.1'), 'EADDRINUSE');
  assert.equal(await bind('127.0.0.2'), 'free');
  assert.notEqual(await bind('::1'), 'EADDRINUSE');
});

test('GRIDHALL_URL must be on loopback', () => {
  assert.equal(loopbackOrigin('http://127.0.0.1:8080/'), 'http://127.0.0.1:8080');
  assert.equal(loopbackOrigin('http://[::1]:8080'), 'http://[::1]:8080');
  for (const url of ['http://192.0.2.1:8080', 'http://127.0.0.1.example', 'http://127.0.0.1@host.example']) {
    assert.throws(() => loopbackOrigin(url), /loopback/);
  }
});

test('serve runs and stops with its standard input closed', needsBinary, async () => {
  const script = `mkfifo out; "$0" serve --listen 127.0.0.1:0 <&- >out & read -r line <out; kill $!; wait $!`;
  assert.equal((await run('sh', ['-c', script, binary])).status, 0);
});
