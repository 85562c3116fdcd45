// Runs a test with a server and browser profiles of its own, and fails it on any error in any of its pages.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { chromium } from 'playwright-core';
import { startServer } from '../../support/server.mjs';
import { PATIENCE_MS, Visitor } from './visitor.mjs';

/** A name for the loopback server that the browser does not treat as secure, like an address on a LAN. */
export const LAN_HOST = 'lan.test';

export const PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

/** Frames are slow to draw without a GPU, so pages get reduced motion unless a test asks for this. */
export const ANIMATED = { reducedMotion: 'no-preference' };

const CHROMIUM_FLAGS = [
  '--no-proxy-server',
  `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  // An emulated GPU, and pages of the browser's own in every window, would double the time the tests take.
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,' +
    'HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate',
];

const CONSOLE_FAULT = /Content Security Policy|responded with a status of/i;

/** The headless shell takes about a quarter less CPU than the whole browser does. */
function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const found = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(found, 'no Chromium on PATH: install it, or name it in CHROMIUM');
  return found;
}

/** Long enough for the next test to begin. Node 18 has no hook that runs while Chromium keeps it alive. */
const KEEP_CHROMIUM_MS = 500;
let launched;
let closing;

/** Starting Chromium takes longer than many a test, so tests that follow each other share one. */
function borrowChromium() {
  clearTimeout(closing);
  return (launched ??= chromium.launch({
    executablePath: findChromium(),
    // People's browsers keep a page for the Back button, with its scripts and its socket.
    args: [...CHROMIUM_FLAGS, '--enable-bfcache'],
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  }));
}

async function giveBack(browser) {
  await Promise.all(browser.contexts().map((context) => context.close()));
  closing = setTimeout(() => {
    launched = undefined;
    browser.close();
  }, KEEP_CHROMIUM_MS);
}

/** Runs in the page, which may have no storage. */
function wasAskedForName() {
  try {
    localStorage['gridhall.name_asked'] = 'true';
  } catch {
    // Then it is asked.
  }
}

/** Calls `play` with `visit`, which opens a browser profile that shares nothing, for the server at `url`. */
export async function withChromium(url, play) {
  const browser = await borrowChromium();
  const faults = [];

  /**
   * `expectedFault` matches a line that the console may show, such as a refusal that the test asks for.
   * Only with `isNewcomer` has the visitor yet to be asked for a name.
   */
  async function visit({ expectedFault, isNewcomer, ...options } = {}) {
    const context = await browser.newContext({
      locale: 'en-US',
      reducedMotion: 'reduce',
      viewport: { width: 960, height: 600 },
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    if (!isNewcomer) await context.addInitScript(wasAskedForName);
    context.on('weberror', (report) => faults.push(report.error().stack));
    context.on('console', (message) => {
      const fault = `${message.text()} ${message.location().url}`;
      if (CONSOLE_FAULT.test(fault) && !expectedFault?.test(fault)) faults.push(fault);
    });
    return Visitor.open(context, url, options.hasTouch);
  }

  try {
    await play(visit);
  } finally {
    await giveBack(browser);
    assert.deepEqual(faults, [], 'a page reported an error');
  }
}

/** The same with a server, which gets the test clock and those `flags`, and with `limits` its rate limits. */
export async function withBrowser(play, { flags = [], limits = false } = {}) {
  const server = await startServer({ flags: ['--test-clock', ...flags], limits });
  try {
    await withChromium(server.url, (visit) => play({ server, visit }));
  } finally {
    // A test that failed while its server was down should show its own error.
    if (!server.process.killed) await server.stop();
  }
}

export const scenario = (name, play, settings) => test(name, () => withBrowser(play, settings));

/** Moves the rooms' clock on. */
export async function advanceClock(server, ms) {
  const response = await fetch(`${server.url}/api/test/advance`, {
    method: 'POST',
    body: JSON.stringify({ ms }),
  });
  assert.equal(response.status, 200, await response.text());
}

/**
 * A host in the blue seat and a guest in the red one, who came by the invite link.
 * With `choices`, even empty, the host comes by the start page.
 */
export async function twoPlayers(visit, choices, hostOptions = {}) {
  const [host, guest] = await Promise.all([visit(hostOptions), visit()]);
  await (choices ? host.start('Play with a friend', choices) : host.sitDown('blue'));
  const links = await host.links();
  await guest.open(links.invite);
  await host.sees('.seat[data-seat=red]', /online/);
  return { host, guest, links };
}
