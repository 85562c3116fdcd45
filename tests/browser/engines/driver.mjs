// What Firefox and WebKit have in common: the driver that each gives, and how it is kept to itself.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { scratchFolder } from '../../support/server.mjs';

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} open
 * @property {() => Promise<string>} url
 * @property {(script: Function, ...values: unknown[]) => Promise<any>} run in the page
 * @property {(x: number, y: number) => Promise<unknown>} click
 * @property {(key: string) => Promise<unknown>} keyDown
 * @property {(key: string) => Promise<unknown>} keyUp
 * @property {() => Promise<Uint8Array>} screenshot
 * @property {() => Promise<unknown>} close
 */

/** A home of its own, and no way to the desktop's screen, sound or buses. */
export function bareEnvironment() {
  const home = scratchFolder();
  return {
    PATH: process.env.PATH,
    LANG: 'C.UTF-8',
    HOME: home,
    TMPDIR: home,
    XDG_RUNTIME_DIR: home,
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${home}/none`,
    DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${home}/none`,
    JACK_DEFAULT_SERVER: 'none',
    PULSE_SERVER: `unix:${home}/none`,
  };
}

/** A port on loopback that hangs up on everyone. As a browser's proxy, it gets all that is not for loopback. */
export async function deadEnd() {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: server.address().port, close: () => once(server.close(), 'close') };
}
