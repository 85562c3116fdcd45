// A minimal root of this machine's own release, with systemd installed but not running.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Hall } from '../../support/hall.mjs';
import { scratchFolder } from '../../support/server.mjs';
import { within } from '../../support/wait.mjs';
import { assignments, attempt, outputOf } from './files.mjs';

// Each command has mounts of its own, so none is left for the removal of the folder to walk into.
const ENTER = `root=$1; shift
  mount --rbind /dev "$root/dev" && mount --rbind /proc "$root/proc" && exec chroot "$root" "$@"`;

async function aptSources() {
  const [origin] = assignments(readFileSync('/etc/os-release', 'utf8')).NAME.match(/\w+/);
  const format = 'deb $(REPO_URI) $(RELEASE) $(COMPONENT)';
  const lines = await outputOf([
    'apt-get',
    'indextargets',
    '--format',
    format,
    `Origin: ${origin}`,
    'Identifier: Packages',
  ]);
  assert.ok(lines, `apt has no list of packages from ${origin}: run apt-get update`);
  return [...new Set(lines.split('\n'))];
}

/** A unit's command line, as systemd splits it. */
const wordsOf = (line) =>
  [...line.replaceAll('$$', '$').matchAll(/'(.*?)'|\S+/g)].map(([word, quoted]) => quoted ?? word);

export class DebianRoot {
  folder = join(scratchFolder(), 'root');

  async create() {
    // apt downloads as a user of its own.
    chmodSync(join(this.folder, '..'), 0o755);
    const release = assignments(readFileSync('/etc/os-release', 'utf8')).VERSION_CODENAME;
    const options = ['--mode=unshare', '--variant=apt', '--include=systemd', '--skip=cleanup/apt/lists'];
    await outputOf(['mmdebstrap', ...options, release, this.folder, ...(await aptSources())]);
  }

  path(inside) {
    return join(this.folder, inside);
  }

  read(inside) {
    return readFileSync(this.path(inside), 'utf8');
  }

  #inside(command, variables = {}) {
    const all = { PATH: '/usr/sbin:/usr/bin:/sbin:/bin', DEBIAN_FRONTEND: 'noninteractive', ...variables };
    const environment = Object.entries(all).map(([name, value]) => `${name}=${value}`);
    return [
      'unshare',
      '--mount',
      'sh',
      '-c',
      ENTER,
      'sh',
      this.folder,
      'env',
      '-i',
      ...environment,
      ...command,
    ];
  }

  /** The output of a shell command that root runs, and that must succeed. */
  shell(script) {
    return outputOf(this.#inside(['sh', '-ec', script]));
  }

  attempt(script) {
    return attempt(this.#inside(['sh', '-ec', script]));
  }

  /** A unit's command, with the user, folders and environment that systemd would give it, but no sandbox. */
  async commandOf(name, key = 'ExecStart') {
    const unit = assignments(this.read(`/lib/systemd/system/${name}`));
    const user = unit.User;
    const folders = unit.StateDirectory.split(' ').map((folder) => `/var/lib/${folder}`);
    await this.shell(`install -d -m ${unit.StateDirectoryMode} -o ${user} -g ${user} ${folders.join(' ')}`);
    const variables = assignments(
      `${unit.Environment}\n${this.read(unit.EnvironmentFile.replace(/^-/, ''))}`,
    );
    const become = ['setpriv', '--reuid', user, '--regid', user, '--clear-groups'];
    return this.#inside([...become, ...wordsOf(unit[key])], variables);
  }

  /** Gives what `body(hall)` gives, with the service's command running meanwhile. */
  async serving(body) {
    const [program, ...args] = await this.commandOf('gridhall.service');
    const server = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] });
    let log = '';
    server.stderr.on('data', (text) => (log += text));
    const ended = once(server, 'close');
    try {
      const ready = once(createInterface({ input: server.stdout }), 'line');
      const [line] = await within(Promise.race([ready, ended]), 'the service to start');
      assert.match(String(line), /^listening on http:\/\/127\.0\.0\.1:\d+$/, log);
      const hall = new Hall(line.slice('listening on '.length));
      const result = await body(hall);
      hall.hangUp();
      server.kill('SIGTERM');
      assert.deepEqual(await within(ended, 'the service to stop'), [0, null], log);
      return result;
    } finally {
      server.kill('SIGKILL');
    }
  }
}
