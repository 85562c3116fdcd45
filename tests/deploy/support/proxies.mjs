// The real Caddy and nginx in front of a server. Of the shipped configurations only the domain, the
// addresses and the certificate are changed. Neither proxy contacts anyone but the server.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Server, scratchFolder } from '../../support/server.mjs';
import { eventually } from '../../support/wait.mjs';
import { assignments, outputOf, shipped, unpacked } from './files.mjs';
import { DOMAIN, PROXY_ADDRESS, ProxiedHall } from './proxied-hall.mjs';

async function freePort() {
  const listener = createServer().listen(0, PROXY_ADDRESS);
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

function write(folder, name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

function caddy({ folder, site, port, plainPort }) {
  const options = `{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    storage file_system ${folder}
    default_bind ${PROXY_ADDRESS}
    http_port ${plainPort}
    https_port ${port}
  }\n`;
  return {
    command: [unpacked('caddy'), 'run', '--config', write(folder, 'Caddyfile', options + site)],
    authority: join(folder, 'pki/authorities/local/root.crt'),
  };
}

async function nginx({ folder, site, port, plainPort, prefix }) {
  const [certificate, key] = ['fullchain.pem', 'privkey.pem'].map((name) => join(folder, name));
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${DOMAIN}`;
  await outputOf(['openssl', ...request.split(' '), '-out', certificate, '-keyout', key]);
  // The operator's own site, with a pattern that must not catch the client's files.
  const around = `server {
    listen 443 ssl http2;
    ssl_certificate ${certificate};
    ssl_certificate_key ${key};
    location ~ \\.js$ { return 410; }
    ${site}
  }`;
  const local = (prefix ? around : site)
    .replace(/listen \[::\].*/g, '')
    .replace('listen 80', `listen ${PROXY_ADDRESS}:${plainPort}`)
    .replace('listen 443', `listen ${PROXY_ADDRESS}:${port}`)
    .replaceAll(`/etc/letsencrypt/live/${DOMAIN}`, folder);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  const whole = `daemon off; master_process off; pid pid; events {}
    http { access_log off; ${paths.join(' ')}\n${local}\n}`;
  return {
    command: [unpacked('nginx'), '-e', 'stderr', '-p', folder, '-c', write(folder, 'nginx.conf', whole)],
    authority: certificate,
  };
}

export const SETUPS = [
  { file: 'caddy/Caddyfile', configure: caddy, prefix: '' },
  { file: 'caddy/Caddyfile.prefix', configure: caddy, prefix: '/games' },
  { file: 'nginx/gridhall.conf', configure: nginx, prefix: '' },
  { file: 'nginx/gridhall-prefix.conf', configure: nginx, prefix: '/games' },
];

/** Runs `body(hall)` on a server that has the shipped settings and these, behind the proxy. */
export async function behind({ file, configure, prefix }, settings, body) {
  const env = { ...assignments(shipped('gridhall.default')), ...settings };
  const server = await new Server({ limits: true, env }).start();
  const [folder, port, plainPort] = [scratchFolder(), await freePort(), await freePort()];
  const site = shipped(file)
    .replace(/(games|www)\.example\.com/g, DOMAIN)
    .replaceAll('127.0.0.1:8080', `127.0.0.1:${server.port}`);
  const { command, authority } = await configure({ folder, site, port, plainPort, prefix });

  const proxy = spawn(command[0], command.slice(1), {
    env: { HOME: folder },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const ended = once(proxy, 'close');
  let log = '';
  proxy.stderr.on('data', (text) => (log += text));
  const hall = new ProxiedHall({ port, plainPort, prefix }, server);
  try {
    await eventually(async () => {
      assert.equal(proxy.exitCode, null, 'the proxy has ended');
      hall.authority = existsSync(authority) && readFileSync(authority);
      return (await hall.get('/healthz').catch(() => null))?.status === 200;
    }, 'the proxy to answer');
    await body(hall);
    hall.hangUp();
    await server.stop();
  } catch (error) {
    console.log(
      `${file}: the proxy's log ends:\n${log.slice(-2000)}\nthe server's:\n${server.log.slice(-2000)}`,
    );
    throw error;
  } finally {
    server.process.kill('SIGKILL');
    proxy.kill('SIGKILL');
    await ended;
  }
}
