// Usage: GRIDHALL=build/gridhall node --test local-server.test.mjs
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { on, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import WebSocket from 'ws';

const FLAGS = ['--test-clock', '--no-timeouts', '--no-rate-limits'];

/** A server with a port and a store of its own, which ends with the test. */
async function localServer(t) {
  const data = mkdtempSync(join(tmpdir(), 'gridhall-'));
  let child, ended;
  const server = {
    url: 'http://127.0.0.1:0',
    async start() {
      const args = ['serve', '--listen', new URL(server.url).host, '--data', data, ...FLAGS];
      child = spawn(process.env.GRIDHALL ?? 'gridhall', args, { stdio: ['ignore', 'pipe', 'inherit'] });
      ended = once(child, 'exit');
      const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
      server.url = /^listening on (.+)/.exec(line)?.[1] ?? assert.fail('the server did not start');
    },
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await ended;
    },
    async post(path, body) {
      const response = await fetch(server.url + path, { method: 'POST', body: JSON.stringify(body) });
      return response.ok ? response.json() : assert.fail(await response.text());
    },
  };
  t.after(() => server.stop().finally(() => rmSync(data, { recursive: true })));
  await server.start();
  return server;
}

/** Gives a function that sends a message, and waits for its answer. */
async function connect(server, room) {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/ws/${room}`);
  const messages = on(socket, 'message');
  socket.on('close', (code) => socket.emit('message', `{"id":1,"type":"error","message":"closed: ${code}"}`));
  await once(socket, 'open');
  return async (message) => {
    socket.send(JSON.stringify({ ...message, id: 1 }));
    for (;;) {
      const answer = JSON.parse((await messages.next()).value[0]);
      if (answer.id === 1) return answer.type === 'error' ? assert.fail(answer.message) : answer;
    }
  };
}

test('a second of Driller is 60 ticks, which outlast a crash', async (t) => {
  const server = await localServer(t);
  const { room } = await server.post('/api/rooms', { game: 'driller', options: { seed: 7 } });
  const joining = { type: 'join', v: 1, key: randomUUID(), seats: ['player'] };
  let ask = await connect(server, room);
  await ask(joining);
  await ask({ type: 'act', action: { kind: 'resume' } });
  await server.post('/api/test/advance', { ms: 1000 });

  await server.stop('SIGKILL');
  await server.start();
  ask = await connect(server, room);
  const { state } = await ask(joining);
  assert.deepEqual([state.status, state.tick], ['paused', 60]);
});
