// HAProxy with the shipped configuration, of which only the addresses are changed.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { haproxyProgram, Program } from './programs.mjs';

export const NODE_NAMES = ['a', 'b', 'c'];

// In place of the machine's own section. The connections fit the usual limit of 1,024 descriptors.
const GLOBAL = 'global\n  log stderr format raw local0\n  maxconn 400\n';

async function isHealthy(listen) {
  try {
    const [response] = await once(get(`http://${listen}/healthz`, { agent: false }), 'response');
    return response.resume().statusCode === 200;
  } catch {
    return false;
  }
}

/** `listen` is a HOST:PORT, as is each of `nodes`, by name. Gives the running Program. */
export async function startHaproxy({ folder, listen, nodes }) {
  const configuration = readFileSync(new URL('../haproxy.cfg', import.meta.url), 'utf8')
    .replace(/^( *bind) \S+/m, `$1 ${listen}`)
    .replace(/^( *server (\w+)) \S+/gm, (_, start, name) => `${start} ${nodes[name]}`);
  const file = join(folder, 'haproxy.cfg');
  writeFileSync(file, GLOBAL + configuration);
  // Without -dR it would share its port with another HAProxy, and say nothing.
  const haproxy = new Program([haproxyProgram(), '-db', '-dR', '-f', file]);
  await haproxy.until(() => isHealthy(listen), 'HAProxy did not start');
  return haproxy;
}
