// Firefox, through Puppeteer.
import { execFileSync } from 'node:child_process';
import puppeteer from 'puppeteer-core';
import { bareEnvironment, deadEnd } from './driver.mjs';

/** @returns {Promise<import('./driver.mjs').Driver>} */
export async function startFirefox() {
  const program = process.env.FIREFOX ?? 'firefox-esr';
  const proxy = await deadEnd();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: execFileSync('sh', ['-c', 'command -v "$0"', program], { encoding: 'utf8' }).trim(),
    env: bareEnvironment(),
    defaultViewport: null,
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': proxy.port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': proxy.port,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.dns.disabled': true,
      'network.connectivity-service.enabled': false,
      'dom.ipc.processPrelaunch.enabled': false,
    },
  });
  const [page] = await browser.pages();
  return {
    open: (url) => page.goto(url),
    url: async () => page.url(),
    run: (script, ...values) => page.evaluate(script, ...values),
    click: (x, y) => page.mouse.click(x, y),
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
    screenshot: () => page.screenshot(),
    close: () => Promise.all([browser.close(), proxy.close()]),
  };
}
