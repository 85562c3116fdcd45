// People who need no page of their own, and ways to read what a page shows.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import readQr from 'jsqr';
import png from 'upng-js';
import { binary } from '../../support/server.mjs';
import { barePage } from './bare-page.mjs';

/** Markup, quotes, a placeholder, runs of spaces, right-to-left text, an override that is never ended, an emoji. */
export const AWKWARD = '<b>"&lt;\'  {name} שלום\u202e! 👩‍🚀';

/** A console line for a room that the start page asked about, and that is not there. */
export const NO_SUCH_ROOM = /404.*\/api\/rooms\/\w+$/;

/** The replay file of a win in that scenario. */
export const srpgWin = (scenario) =>
  JSON.parse(readFileSync(new URL(`../../replays/srpg-${scenario}.json`, import.meta.url)));

/** Gives `join(room, fields)`, which gives `send(message)`. Both fail on a refusal. */
export async function extras(visitor) {
  const page = await barePage(visitor);
  let count = 0;

  async function exchange({ room, key, message }) {
    const socket = (window[key] ??= new WebSocket(`ws://${location.host}/ws/${room}`));
    if (socket.readyState === socket.CONNECTING) await new Promise((resolve) => (socket.onopen = resolve));
    if (!message) return socket.close();
    socket.send(JSON.stringify({ ...message, id: 1 }));
    return new Promise((resolve) => {
      socket.onmessage = ({ data }) => JSON.parse(data).id && resolve(JSON.parse(data));
    });
  }

  return async (room, fields) => {
    const key = `the-key-of-extra-${++count}`;
    async function send(message) {
      const answer = await page.evaluate(exchange, { room, key, message });
      assert.notEqual(answer?.type, 'error', JSON.stringify(answer));
    }
    await send({ type: 'join', v: 1, key, ...fields });
    return Object.assign(send, { hangUp: () => send() });
  };
}

/** What a camera would read from the QR code of that name. */
export async function scan({ page }, name) {
  const image = png.decode(await page.getByRole('img', { name }).screenshot());
  return readQr(new Uint8ClampedArray(png.toRGBA8(image)[0]), image.width, image.height)?.data;
}

/** Fails unless that element shows the words with every space, and keeps their direction to itself. */
export async function assertAsTyped(locator, words) {
  const shown = await locator.evaluate((element) => ({
    tag: element.localName,
    words: element.innerText,
    children: element.childElementCount,
    inline: getComputedStyle(element).display === 'inline',
  }));
  assert.deepEqual(shown, { tag: 'bdi', words, children: 0, inline: false });
}

/** As the operator does. */
export const removeRoom = ({ data }, room) => promisify(execFile)(binary, ['remove', '--data', data, room]);
