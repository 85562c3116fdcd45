// Rounds to replay, played straight over the WebSocket, and somebody who watches them.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { barePage } from './bare-page.mjs';
import { eventually } from './visitor.mjs';

/** '00-22 undo' as Tank Change's actions. */
export const tankSteps = (line) =>
  line.split(' ').map((word) => {
    const [from, to] = word.split('-').map((cell) => [...cell].map(Number));
    return to ? { kind: 'move', from, to } : { kind: word };
  });

/** Runs in the page. A number among the steps moves the test clock on. */
async function playInPage({ game, options, names, steps }) {
  const post = async (path, body) =>
    (await fetch(path, { method: 'POST', body: JSON.stringify(body) })).json();
  const { room } = await post('/api/rooms', { game, options });
  const seats = {};
  let turn, status, lastKind;
  for (const [seat, name] of Object.entries(names)) {
    const socket = new WebSocket(`ws://${location.host}/ws/${room}`);
    await new Promise((resolve) => (socket.onopen = resolve));
    seats[seat] = (message) =>
      new Promise((resolve, reject) => {
        socket.onmessage = ({ data }) => {
          const { id, type, state } = JSON.parse(data);
          if (state) ({ turn, status } = state);
          if (id) (type === 'error' ? reject : resolve)(new Error(data));
        };
        socket.send(JSON.stringify({ ...message, id: 1 }));
      });
    await seats[seat]({ type: 'join', v: 1, key: `the-key-of-the-${seat}`, seats: [seat], name });
  }
  const people = Object.values(seats);
  for (const action of steps) {
    // A machine that stalls makes the server pause Driller.
    if (status === 'paused' && lastKind && lastKind !== 'pause')
      await people[0]({ type: 'act', action: { kind: 'resume' } });
    lastKind = action.kind ?? lastKind;
    if (typeof action === 'number') await post('/api/test/advance', { ms: action });
    else if (action.kind === 'move' || people.length === 1)
      await (seats[turn] ?? people[0])({ type: 'act', action });
    else {
      // All who must agree ask in turn, until it is done.
      const seq = async () => (await (await fetch(`/api/rooms/${room}`)).json()).seq;
      const before = await seq();
      for (const send of people) if ((await seq()) === before) await send({ type: 'act', action });
    }
  }
  return room;
}

/** Plays `steps` in a new room, with a person of that name in each seat. Gives the room's address. */
export async function playRound(visitor, game, options, names, steps) {
  const page = await barePage(visitor);
  const room = await page.evaluate(playInPage, { game, options, names, steps });
  await page.close();
  return `${visitor.serverUrl}/r/${room}`;
}

/** Gives a visitor the ways of the replay page. */
export function asViewer(visitor) {
  const { page } = visitor;
  const slider = page.getByRole('slider', { name: /^(Position|再生位置)$/ });
  return Object.assign(visitor, {
    slider,

    async watch(url) {
      await page.goto(url);
      await visitor.settled();
    },

    settled: () => page.locator('.replay .stage[aria-busy=false]').waitFor(),

    async isAt(position) {
      await eventually(async () => assert.equal(await slider.getAttribute('aria-valuetext'), position));
      await visitor.settled();
    },

    /** What a screen reader was last told. */
    hears: (pattern) =>
      eventually(async () => assert.match(await page.locator('.narrator').textContent(), pattern)),

    async download() {
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('link', { name: 'Download' }).click(),
      ]);
      return {
        name: file.suggestedFilename(),
        content: JSON.parse(await readFile(await file.path(), 'utf8')),
      };
    },
  });
}
