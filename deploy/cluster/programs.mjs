// Finds and starts the programs of a scratch cluster.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const DEFAULT_BUILD = fileURLToPath(new URL('../../build/gridhall', import.meta.url));
export const GRIDHALL = resolve(process.env.GRIDHALL ?? DEFAULT_BUILD);

/** Where unpack.sh puts the packages that this machine has not installed. */
export const UNPACKED = resolve(process.env.GRIDHALL_PLAIN ?? GRIDHALL, '../programs');

const PATIENCE_MS = 60_000;

function locate(path) {
  const found = [join(UNPACKED, path), path].find(existsSync);
  if (!found) throw new Error(`there is no ${path}: \`make cluster-programs\` fetches it`);
  return found;
}

export const haproxyProgram = () => locate('/usr/sbin/haproxy');

/** The folder with the programs of the newest PostgreSQL server. */
export function postgresFolder() {
  const versions = locate('/usr/lib/postgresql');
  const folders = readdirSync(versions)
    .sort((one, other) => other - one)
    .map((version) => join(versions, version, 'bin'));
  return folders.find((folder) => existsSync(join(folder, 'initdb')));
}

export async function freePort(address) {
  const listener = createServer().listen(0, address);
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

/**
 * A running program, with all that it has printed in `log`. It is out of reach of the terminal's Ctrl-C, so
 * that its parent can choose the order of stopping, and gets `orphanSignal` should its parent be killed.
 */
export class Program {
  log = '';

  constructor(command, { orphanSignal = 'TERM', ...options } = {}) {
    this.process = spawn('setpriv', ['--pdeathsig', orphanSignal, ...command], {
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: true,
      ...options,
    });
    for (const output of [this.process.stdout, this.process.stderr]) {
      output.on('data', (text) => (this.log += text));
    }
    this.ended = once(this.process, 'close');
  }

  get isRunning() {
    return this.process.exitCode === null && this.process.signalCode === null;
  }

  /** Polls `condition`, and fails with the log if the program ends first. */
  async until(condition, what) {
    const deadline = performance.now() + PATIENCE_MS;
    while (!(await condition())) {
      if (!this.isRunning) await this.ended;
      if (!this.isRunning || performance.now() > deadline) throw new Error(`${what}:\n${this.log.trim()}`);
      await sleep(20);
    }
  }

  /** Lets this process end while the program runs. */
  unref() {
    for (const handle of [this.process, this.process.stdout, this.process.stderr]) handle.unref();
  }

  async stop(signal = 'SIGTERM') {
    this.process.kill(signal);
    await this.ended;
  }
}
