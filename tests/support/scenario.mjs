// Declares a test with a server: a process of its own, or the one that GRIDHALL_URL names.
import { test } from 'node:test';
import { Hall } from './hall.mjs';
import { Server } from './server.mjs';
import { isOnPostgres } from './test-database.mjs';
import { within } from './wait.mjs';

/** The tests make rooms and send bad input, so they keep to this machine. */
export function loopbackOrigin(text) {
  const { protocol, hostname, origin } = new URL(text);
  if (protocol !== 'http:' || !/^(127(\.\d+){3}|\[::1\]|localhost)$/.test(hostname)) {
    throw new Error(`GRIDHALL_URL must be an http:// address on loopback, not ${text}`);
  }
  return origin;
}

const runningServer = process.env.GRIDHALL_URL && loopbackOrigin(process.env.GRIDHALL_URL);

/** Options for a test that runs the binary itself. */
export const needsBinary = { skip: runningServer ? 'needs a process of its own, not GRIDHALL_URL' : false };

/** What a scenario needs to have the rate limits, and these flags. */
export const limited = (...flags) => ({ limits: true, flags });

async function onRunningServer(t, { clock }, body) {
  const hall = new Hall(runningServer);
  if (clock && (await hall.post('/api/test/advance', { ms: 0 })).status === 404) {
    return t.skip('the server at GRIDHALL_URL has no test clock');
  }
  try {
    await body(hall, t);
  } finally {
    hall.hangUp();
  }
}

async function onOwnServer(t, { clock, env, prepare, flags = [], limits, command }, body) {
  const server = new Server({
    flags: clock ? ['--test-clock', ...flags] : flags,
    limits,
    command,
    env: env?.(),
  });
  try {
    await within(server.start(), 'the server to start');
    await prepare?.(server);
    const hall = new Hall(server.url, server);
    try {
      await body(hall, t);
    } finally {
      hall.hangUp();
    }
    await within(server.stop(), 'the server to stop');
  } catch (error) {
    // A crash shows to clients as a lost connection; its cause is in the log.
    server.process?.kill('SIGKILL');
    await server.ended;
    t.diagnostic(`the server's log ends:\n${server.log.slice(-6000)}`);
    throw error;
  }
}

/**
 * `scenario(name, [needs], async (hall, t) => …)`. What a test may need:
 * - `clock`: the test clock.
 * - `own`: the process or its files, as `hall.server`. The test leaves it running.
 * - `env`: a function that gives more environment for a server of its own.
 * - `prepare`: a function that is given a server of its own, once that has started.
 * - `sqlite`: the reason why the test means nothing on PostgreSQL, where it is skipped.
 * - `flags`: more flags for `serve`.
 * - `limits`: the rate limits, which are otherwise lifted.
 * - `command`: another build, or a program that starts it.
 *
 * The last three imply `own`.
 */
export function scenario(name, ...rest) {
  const body = rest.pop();
  const [needs = {}] = rest;
  if (isOnPostgres && needs.sqlite) return test(name, { skip: needs.sqlite }, () => {});
  const run = runningServer ? onRunningServer : onOwnServer;
  const isOwn = needs.own || needs.flags || needs.limits || needs.command;
  return test(name, isOwn ? needsBinary : {}, (t) => run(t, needs, body));
}
