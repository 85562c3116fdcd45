// The shipped files, the programs that `make test-deploy` has put beside the binary, and running them.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { binary } from '../../support/server.mjs';

export const TOP = fileURLToPath(new URL('../../..', import.meta.url));
export const BUILD = dirname(binary);

export const shippedPath = (name) => join(TOP, 'deploy', name);
export const shipped = (name) => readFileSync(shippedPath(name), 'utf8');
export const unpacked = (program) => join(BUILD, 'programs', program);

/** The `NAME=value` lines of a configuration file, or of a unit. Of several, the last counts. */
export function assignments(lines) {
  return Object.fromEntries([...lines.matchAll(/^(\w+)=(.*)$/gm)].map(([, name, value]) => [name, value]));
}

/** Gives `{status, stdout, stderr}`. It has patience for a program that downloads. */
export async function attempt([program, ...args], input = '') {
  const child = spawn(program, args, { timeout: 600_000, killSignal: 'SIGKILL' });
  // A program need not read its input.
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [code, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status: code ?? signal, stdout, stderr };
}

/** The output of a command that must succeed. */
export async function outputOf(command, input) {
  const { status, stdout, stderr } = await attempt(command, input);
  assert.equal(status, 0, `${command.join(' ')}\n${stdout.slice(-4000)}${stderr.slice(-4000)}`);
  return stdout.trim();
}
