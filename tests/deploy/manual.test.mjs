// The man page and the settings file say what `gridhall --help` says.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { binary, Server } from '../support/server.mjs';
import { assignments, outputOf, shipped } from './support/files.mjs';

const help = await outputOf([binary, '--help']);
const manual = shipped('gridhall.1').replace(/\\f[BIR]|\\(?=-)/g, '');
const settings = shipped('gridhall.default');

const flags = [...help.matchAll(/^ {2}--([a-z-]+)(?: ([A-Z:]+))? +(.*)/gm)].map(
  ([, name, value, meaning]) => ({
    name,
    value,
    variable: `GRIDHALL_${name.toUpperCase().replaceAll('-', '_')}`,
    standard: meaning.match(/\((\S+)\)/)?.[1],
  }),
);

const byName = (list) => Object.fromEntries(list.map((flag) => [flag.name, flag]));

test('the man page has each command', () => {
  const commands = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name).sort();
  const listed = commands(help, /^(?:Usage:)? +gridhall ([a-z]+)/gm);
  assert.ok(listed.includes('serve'));
  assert.deepEqual(commands(manual, /^\.B gridhall ([a-z]+)$/gm), listed);
  assert.deepEqual(commands(manual, /^\.TP\n\.B ([a-z]+)$/gm), listed);
});

test('the man page has each flag, with its variable and its default', () => {
  const entries = manual.matchAll(/^\.TP\n--([a-z-]+)(?: ([A-Z:]+))?, (\w+)\n((?:[^.].*\n)+)/gm);
  const documented = [...entries].map(([, name, value, variable, meaning]) => ({
    name,
    value,
    variable,
    standard: meaning.match(/^Default: (\S+)\.$/m)?.[1],
  }));
  assert.ok('listen' in byName(flags));
  assert.deepEqual(byName(documented), byName(flags));
});

test('the settings file has each flag that a service can use, with its default', () => {
  const usable = flags.filter(({ name }) => !['test-clock', 'no-timeouts', 'max-replay-file'].includes(name));
  const defaults = usable.map(({ variable, value, standard }) => [variable, value ? (standard ?? '') : 'no']);
  const chosen = { GRIDHALL_DATA: '/var/lib/gridhall', GRIDHALL_TRUST_PROXY: '127.0.0.1' };
  assert.deepEqual(assignments(settings), chosen);
  assert.deepEqual(assignments(settings.replace(/^#GRIDHALL/gm, 'GRIDHALL')), {
    ...Object.fromEntries(defaults),
    ...chosen,
  });
});

test('the server starts with every line of the settings file in force', async () => {
  const server = await new Server({ limits: true, env: assignments(settings.replace(/^#/gm, '')) }).start();
  await server.stop();
});
