// Starts the real binary on a free loopback port, with a data folder of its own.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { isOnPostgres, storeFlags } from './test-database.mjs';

const DEFAULT_BUILD = fileURLToPath(new URL('../../build/gridhall', import.meta.url));
export const binary = resolve(process.env.GRIDHALL ?? DEFAULT_BUILD);

/** A build without sanitizers, which hold on to freed memory. */
export const plainBinary = resolve(process.env.GRIDHALL_PLAIN ?? DEFAULT_BUILD);

const cleanups = [];
process.on('exit', () => cleanups.reverse().forEach((cleanup) => cleanup()));

/** A new folder that is removed when the test process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'gridhall-test-'));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export class Server {
  url = '';
  port = 0;
  /** All that the server has written to stderr, over restarts. */
  log = '';

  /** Without `limits`, it runs with --no-rate-limits. `command` is what comes before `serve`. */
  constructor({ flags = [], limits = false, command = [binary], data = scratchFolder(), env = {} } = {}) {
    Object.assign(this, { flags, limits, command, data, env });
  }

  async storeFlags() {
    return [...(await storeFlags(this.data)), ...(isOnPostgres ? ['--node', 'a'] : [])];
  }

  /** Starts the process; after stop() or kill(), again on the same port and folder. */
  async start() {
    const listen = `127.0.0.1:${this.port}`;
    const [program, ...args] = [
      ...this.command,
      'serve',
      '--listen',
      listen,
      ...(await this.storeFlags()),
      ...this.flags.map(String),
    ];
    if (!this.limits) args.push('--no-rate-limits');
    const child = spawn(program, args, {
      stdio: ['ignore', 'pipe', 'pipe'],
      env: { ...process.env, ...this.env },
    });
    cleanups.push(() => child.kill('SIGKILL'));
    child.stderr.on('data', (text) => (this.log += text));
    this.process = child;
    this.ended = once(child, 'close');
    const ready = once(createInterface({ input: child.stdout }), 'line');
    const [line] = await Promise.race([ready, this.ended]);
    assert.match(String(line), /^listening on http:\/\/127\.0\.0\.1:\d+$/, `no ready line:\n${this.log}`);
    this.url = line.slice('listening on '.length);
    this.port = Number(new URL(this.url).port);
    return this;
  }

  /** Stops it in order. A sanitizer's finding, a leak among them, shows in the exit status. */
  async stop(signal = 'SIGTERM') {
    this.process.kill(signal);
    assert.deepEqual(await this.ended, [0, null], `the server did not end cleanly:\n${this.log}`);
  }

  async kill() {
    this.process.kill('SIGKILL');
    assert.deepEqual(await this.ended, [null, 'SIGKILL'], `the server had ended by itself:\n${this.log}`);
  }
}

export const startServer = (options) => new Server(options).start();
