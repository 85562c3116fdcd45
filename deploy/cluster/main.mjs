// `make cluster`: PostgreSQL, three nodes and HAProxy on loopback, until a signal. Nothing is kept.
// Usage: node main.mjs HOST:PORT
import { once } from 'node:events';
import { createServer } from 'node:net';
import { NODE_NAMES, startHaproxy } from './haproxy.mjs';
import { Postgres } from './postgres.mjs';
import { GRIDHALL, Program } from './programs.mjs';

const programs = [];
let postgres;

/** Takes the address for a moment, to fail early if it is in use and to learn what port 0 stands for. */
async function availableAddress(text) {
  const [, host, port] = /^(127(?:\.\d+){3}):(\d+)$/.exec(text) ?? [];
  if (!host) throw new Error(`LISTEN must be on loopback, such as 127.0.0.1:8080, not ${text}`);
  const listener = createServer().listen(Number(port), host);
  await once(listener, 'listening');
  const address = `${host}:${listener.address().port}`;
  await once(listener.close(), 'close');
  return address;
}

async function startNode(name) {
  const flags = ['--listen', '127.0.0.1:0', '--node', name, '--trust-proxy', '127.0.0.1'];
  const env = { ...process.env, GRIDHALL_DATABASE: postgres.url() };
  const node = new Program([GRIDHALL, 'serve', ...flags], { env });
  programs.push(node);
  const address = () => /^listening on http:\/\/(\S+)\n/m.exec(node.log)?.[1];
  await node.until(address, `node ${name} did not start`);
  console.log(`node ${name}: process ${node.process.pid}, http://${address()}`);
  node.process.stderr.on('data', (text) => process.stderr.write(String(text).replace(/^./gm, `${name}: $&`)));
  return address();
}

async function start() {
  const listen = await availableAddress(process.argv[2]);
  postgres = new Postgres();
  await postgres.start();
  console.log(`PostgreSQL: process ${postgres.pid}, in ${postgres.folder}`);
  const nodes = {};
  for (const name of NODE_NAMES) nodes[name] = await startNode(name);
  const haproxy = await startHaproxy({ folder: postgres.folder, listen, nodes });
  programs.push(haproxy);
  console.log(`HAProxy: process ${haproxy.process.pid}`);
  console.log(`listening on http://${listen}`);
  console.log('Kill a node to see its games go on. Ctrl-C stops everything, and removes the data.');
}

async function stop() {
  for (const { process: child } of programs) {
    child.kill('SIGTERM');
    // Somebody may have frozen it, to see what happens.
    child.kill('SIGCONT');
  }
  await Promise.all(programs.map(({ ended }) => ended));
  await postgres?.stop();
}

// A terminal that has gone must not cut the stopping short.
for (const output of [process.stdout, process.stderr]) output.on('error', () => {});
const signalled = new Promise((resolve) => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']) process.on(signal, resolve);
});

try {
  await start();
  await signalled;
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
await stop();
