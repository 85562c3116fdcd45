// Runs a program to its end.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assertConforms } from './schemas.mjs';
import { binary, scratchFolder } from './server.mjs';

const TIMEOUT_MS = 60_000;

/** The system's own, which has the system's packages, unless PYTHON names another. */
export const PYTHON = process.env.PYTHON ?? '/usr/bin/python3';

/** Gives `{status, stdout, stderr}`. It runs in a scratch folder, so that defaults litter nothing. */
export function run(program, args, env = {}) {
  const options = {
    cwd: scratchFolder(),
    env: { ...process.env, ...env },
    timeout: TIMEOUT_MS,
    killSignal: 'SIGKILL',
  };
  return new Promise((resolve) => {
    execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}

export const gridhall = (...args) => run(binary, args);

/** A failure is one line on stderr. That also tells it from a sanitizer's report, whose status is 1 too. */
export function assertOneLine(result, status, cause = /./) {
  assert.deepEqual([result.status, result.stdout], [status, ''], JSON.stringify(result));
  assert.match(result.stderr, /^[^\n]+\n$/);
  assert.match(result.stderr, cause);
}

/** Runs `gridhall backup` on a data folder. */
export const runBackup = (data, file, env) => run(binary, ['backup', '--data', data, file], env);

export const SILENT_SUCCESS = { status: 0, stdout: '', stderr: '' };

const isRaw = (file) => typeof file === 'string' || Buffer.isBuffer(file);

/** Runs `gridhall replay` on a string or a buffer as it is, and on anything else as JSON. */
export function runReplay(file) {
  const path = join(scratchFolder(), 'round.json');
  writeFileSync(path, isRaw(file) ? file : JSON.stringify(file));
  return gridhall('replay', path);
}

/** The state that `gridhall replay` prints for a good file. */
export async function replayedState(file) {
  const { status, stdout, stderr } = await runReplay(file);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  const state = JSON.parse(stdout);
  const { game } = isRaw(file) ? JSON.parse(String(file).trim()) : file;
  assertConforms('games.json', { game, state });
  return state;
}

/** What is in a folder, but for the two files of a data folder that hold no data. */
export const namesIn = (folder) =>
  readdirSync(folder).filter((name) => !['reserve', 'last-backup'].includes(name));

/** The bytes of those files, by name. */
export function filesIn(folder) {
  return Object.fromEntries(namesIn(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

/** Asserts that a server refuses this data folder, and changes nothing in it. */
export async function assertRefusedUntouched(folder, cause) {
  const before = filesIn(folder);
  assertOneLine(await gridhall('serve', '--listen', '127.0.0.1:0', '--data', folder), 1, cause);
  const after = filesIn(folder);
  assert.deepEqual(Object.keys(after), Object.keys(before));
  for (const name in before) assert.ok(after[name].equals(before[name]), `${name} was changed`);
}
