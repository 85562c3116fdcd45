// A page that looks for a partner, beside people who leave or never come.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { Hall } from '../support/hall.mjs';
import { SOLUTION } from './support/classic.mjs';
import { assertFits } from './support/fit.mjs';
import { advanceClock, PHONE, scenario } from './support/scenario.mjs';
import { eventually } from './support/visitor.mjs';

const ARRIVAL_MS = 15_000;
const LOOKING = /Looking for a partner|Still looking/;

const roomOf = ({ page }) => new URL(page.url()).pathname.split('/').at(-1);
const readRoom = async (server, room) => (await fetch(`${server.url}/api/rooms/${room}`)).json();

async function ghost(server) {
  const body = JSON.stringify({ game: 'tank', key: randomUUID(), name: 'Ghost' });
  return (await fetch(`${server.url}/api/match`, { method: 'POST', body })).json();
}

async function seeker(visit, options) {
  const person = await visit(options);
  await person.start('Find a partner');
  return person;
}

const untilOffline = (server, room) =>
  eventually(async () => assert.equal((await readRoom(server, room)).members.seats.blue.online, false));

async function assertTogether(one, other) {
  await eventually(() => assert.equal(roomOf(one), roomOf(other)));
  for (const person of [one, other]) {
    await person.sees('.seats', /you/);
    await person.isNotified(/^$/);
  }
}

scenario(
  'one who has gone Back gets no stranger, and is paired on coming Forward',
  async ({ server, visit }) => {
    const first = await seeker(visit);
    const room = roomOf(first);
    await first.page.goBack({ waitUntil: 'commit' });
    await untilOffline(server, room);
    await advanceClock(server, 3000);
    const second = await seeker(visit);
    assert.notEqual(roomOf(second), room);

    await first.page.goForward({ waitUntil: 'commit' });
    await assertTogether(first, second);
  },
);

scenario('a partner who never comes is given up, with nothing to press', async ({ server, visit }) => {
  const first = await seeker(visit, PHONE);
  await ghost(server);
  await first.isNotified(/Partner found/);
  await first.reload();
  await first.isNotified(/Partner found/);
  await assertFits(first, '.notices');
  await first.play(SOLUTION.slice(0, 1));
  await first.isTold(/^Move 2 /);
  await advanceClock(server, ARRIVAL_MS);
  await first.isNotified(LOOKING);
  await first.isTold(/^Move 1 /);

  await ghost(server);
  await first.isNotified(/Partner found/);
  const second = await seeker(visit);
  await second.isNotified(LOOKING);
  await advanceClock(server, ARRIVAL_MS);
  await assertTogether(first, second);
});

scenario('a move while waiting does not end the search', async ({ visit }) => {
  const first = await seeker(visit);
  await first.isTold(/once your partner is here/);
  await first.choose(...SOLUTION[0]);
  await first.sees('.toast', /begins when your partner is here/);
  await assertTogether(first, await seeker(visit));
});

scenario('one who comes too late for their seat looks again', async ({ server, visit }) => {
  const first = await seeker(visit);
  const [link, room] = [first.page.url(), roomOf(first)];
  await first.page.goto('about:blank');
  await untilOffline(server, room);
  const second = await seeker(visit);
  await second.isNotified(/Partner found/);
  await advanceClock(server, ARRIVAL_MS);
  await second.isNotified(LOOKING);
  await first.open(link);
  await assertTogether(first, second);
});

/** The visitor, who has made the first move of a match on that board, and the stranger, who has no page. */
async function matched({ server, visit }, options) {
  const hall = new Hall(server.url);
  const key = randomUUID();
  const { room } = (await hall.post('/api/match', { game: 'tank', key, options })).body;
  const stranger = await hall.join(room, { key, name: 'Ren' });
  const stayer = await visit();
  await stayer.open(`${server.url}/r/${room}#seats=red`);
  await stayer.sees('.seat[data-seat=red]', /you/);
  return { hall, room, stranger, stayer };
}

scenario('one whose partner leaves in mid-game is told, and can finish it', async (world) => {
  const { stranger, stayer } = await matched(world);
  await stranger.play({ kind: 'move', from: SOLUTION[0][0], to: SOLUTION[0][1] });
  await stranger.accepted({ type: 'leave' });
  await stayer.isNotified(
    /^Ren has left\. Nobody is playing Blue now\. Find another partner Play both sides$/,
  );
  await stayer.press('Play both sides');
  await stayer.play(SOLUTION.slice(1, 3), 2);
  await stayer.isTold(/^Move 4 /);
});

for (const when of ['in mid-game', 'after the round']) {
  scenario(`another partner is looked for on the same board, ${when}`, async (world) => {
    const options = { board: 'dudeney' };
    const { hall, room, stranger, stayer } = await matched(world, options);
    const {
      at: from,
      safe: [to],
    } = stranger.state.tanks.find(({ safe }) => safe.length);
    await stranger.play({ kind: 'move', from, to });
    if (when === 'after the round') {
      await stranger.accepted({ type: 'act', action: { kind: 'give_up' } });
      await stayer.press('Agree');
      await stayer.isNotified(/round is over/);
    }
    const { seq } = await hall.readRoom(room);
    await stranger.accepted({ type: 'leave' });
    await stayer.press('Find another partner');
    await stayer.isNotified(LOOKING);
    assert.notEqual(roomOf(stayer), room);
    assert.equal((await hall.readRoom(room)).seq, seq);
    const next = await hall.post('/api/match', { game: 'tank', key: randomUUID(), options });
    assert.equal(next.body.room, roomOf(stayer));
  });
}

scenario('a partner has joined only once they are online', async ({ server, visit }) => {
  const first = await seeker(visit);
  const [hall, key] = [new Hall(server.url), randomUUID()];
  const { room } = await hall.match(key, 'Ren');
  await first.isNotified(/Partner found/);
  assert.equal(await first.page.locator('.toast').count(), 0);
  await hall.join(room, { key });
  await first.sees('.toast', /Ren has joined/);
});
