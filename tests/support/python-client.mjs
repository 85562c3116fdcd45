// Runs the example client in Python.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { PYTHON } from './command.mjs';
import { eventually, within } from './wait.mjs';

export const EXAMPLE = fileURLToPath(new URL('../../protocol/examples/duel.py', import.meta.url));

export function startExample(t, hall, name = 'Python') {
  const child = spawn(PYTHON, [EXAMPLE, hall.url, name]);
  t.after(() => child.kill('SIGKILL'));
  const ended = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const rooms = () => [...output.matchAll(/^room: .*\/(\w+)$/gm)].map(([, room]) => room);
  return {
    child,
    output: () => output,
    async room(index = 0) {
      await eventually(() => rooms()[index] || child.exitCode !== null, 'a room');
      return rooms()[index] ?? assert.fail(output);
    },
    async lastLine() {
      assert.deepEqual(await within(ended, 'the example to end'), [0, null], output);
      return output.trim().split('\n').at(-1);
    },
  };
}

export async function untilOnline(hall, room) {
  await eventually(async () => (await hall.readRoom(room)).members.seats.blue?.online, 'the example to join');
}
