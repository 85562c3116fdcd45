// WebKitGTK's MiniBrowser on a screen of its own, through plain WebDriver.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { eventually, PATIENCE_MS } from '../support/visitor.mjs';
import { bareEnvironment, deadEnd } from './driver.mjs';

const KEY_CODES = { Enter: '\uE007', Escape: '\uE00C', End: '\uE010', ArrowDown: '\uE015' };

/** The screen, the driver and the browser are one group. It ends when its input closes, so also if this process dies. */
function startDriver(port) {
  const script = `xvfb-run -a WebKitWebDriver --port=${port} & read -r _; kill 0`;
  const group = spawn('sh', ['-c', script], {
    detached: true,
    stdio: ['pipe', 'pipe', 'ignore'],
    env: { ...bareEnvironment(), WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' },
  });
  // They all share the output, which closes with the last of them.
  group.stdout.resume();
  const ended = once(group, 'close');
  return () => {
    group.stdin.end();
    return ended;
  };
}

/** @returns {Promise<import('./driver.mjs').Driver>} */
export async function startWebKit() {
  const [proxy, vacated] = [await deadEnd(), await deadEnd()];
  await vacated.close();
  const stopDriver = startDriver(vacated.port);
  const close = () => Promise.all([stopDriver(), proxy.close()]);

  async function call(path, body) {
    const request = {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    };
    const response = await fetch(`http://127.0.0.1:${vacated.port}/${path}`, request);
    const { value } = await response.json();
    assert.ok(response.ok, `WebKit: ${value?.error}: ${value?.message}`);
    return value;
  }

  async function startSession() {
    await eventually(() => call('status'));
    const nowhere = `127.0.0.1:${proxy.port}`;
    const alwaysMatch = {
      proxy: { proxyType: 'manual', httpProxy: nowhere, sslProxy: nowhere, noProxy: ['127.0.0.1'] },
    };
    return call('session', { capabilities: { alwaysMatch } });
  }

  const { sessionId } = await startSession().catch(async (error) => {
    await close();
    throw error;
  });
  const command = (path, body) => call(`session/${sessionId}/${path}`, body);
  const act = (type, ...actions) => command('actions', { actions: [{ type, id: type, actions }] });
  const run = (script, ...args) =>
    command('execute/sync', { script: `return (${script})(...arguments)`, args });
  const key = (type) => (name) => act('key', { type, value: KEY_CODES[name] ?? name });
  return {
    open: (url) => command('url', { url }),
    url: () => command('url'),
    run,
    click: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x, y, duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    keyDown: key('keyDown'),
    keyUp: key('keyUp'),
    async screenshot() {
      // It waits for the next paint, which a page at rest never makes.
      await run(() => void document.body.animate({ opacity: [1, 0.999] }, 2000));
      return Buffer.from(await command('screenshot'), 'base64');
    },
    close,
  };
}
