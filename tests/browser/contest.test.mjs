// The frame that the room page gives every contest: clocks, endings, the score and the rematch.
import assert from 'node:assert/strict';
import { Hall } from '../support/hall.mjs';
import { newRoom } from './support/new-room.mjs';
import { advanceClock, scenario } from './support/scenario.mjs';
import { ask, player, twin } from './support/screens.mjs';
import { eventually } from './support/visitor.mjs';

const WEEK_MS = 7 * 24 * 3_600_000;

const voices = ({ page }) => page.evaluate(() => window.spy.voices);
const confirm = ({ page }) => page.locator('dialog .danger').click();

async function deploy(client) {
  await client.drain();
  await client.play({ kind: 'deploy', units: client.state.suggested });
}

/** Aoi, a visitor in the blue seat whose page's clock stands still, and Ren, who has no page, in the red one. */
async function contest({ server, visit }, options) {
  const { room, link, seatLink } = await newRoom(server, 'duel', options);
  const ren = await player(server, room, 'red', { name: 'Ren' });
  const aoi = await visit();
  await aoi.page.clock.install();
  await aoi.page.addInitScript(() => (localStorage['gridhall.name'] = '"Aoi"'));
  await aoi.open(seatLink('blue'));
  await aoi.hasTitle('● Your turn · Duel · gridhall');
  return { room, link, aoi, ren };
}

scenario('a clock runs while its seat is waited for, warns when low, and loses at zero', async (world) => {
  const { room, aoi, ren } = await contest(world, { clock: { base_s: 60, increment_s: 0 } });
  const { page } = aoi;
  await aoi.stopClock();
  await page.keyboard.press('Shift');
  await deploy(await twin(world.server, aoi, room));
  await aoi.hasTitle('Duel · gridhall');
  await page.clock.runFor(2500);
  await aoi.sees('.clock', /^1:00 0:57$/);
  await deploy(ren);
  await aoi.hasTitle('● Your turn · Duel · gridhall');
  await page.clock.runFor(44_500);
  await aoi.sees('.clock', /^0:15 1:00$/);
  assert.equal(await page.locator('.clock.low').count(), 0);

  const before = await voices(aoi);
  await page.clock.runFor(1000);
  await aoi.sees('.clock.running.low', /^0:14$/);
  await aoi.sees('[aria-live=assertive]', /^You have 15 seconds left\.$/);
  assert.ok((await voices(aoi)) > before);
  await page.clock.runFor(3000);
  await aoi.sees('[aria-live=assertive]', /15 seconds/);
  await page.clock.runFor(3050);
  await aoi.sees('.clock.running', /^0:08\.4$/);

  await advanceClock(world.server, 60_000);
  await page.clock.resume();
  await aoi.isNotified(/^Ren wins\. Aoi ran out of time\. Rematch Watch replay Next game$/);
  await aoi.sees('.clock', /^0:00\.0 1:00$/);
});

scenario(
  'a run of rematches has its score, and each end is told to players and spectators',
  async (world) => {
    const { link, aoi, ren } = await contest(world);
    const watcher = await world.visit();
    await watcher.open(link);
    const begun = (round) => ren.until(() => ren.round === round && ren.updates.at(-1).begun);

    await aoi.press('Resign');
    await aoi.sees('dialog', /Blue loses this round/);
    await confirm(aoi);
    await watcher.isNotified(/^Ren wins! Aoi resigned\. Watch replay Ask for a seat$/);
    await aoi.press('Rematch');
    await aoi.isNotified(/Rematch offered to Ren\. Watch replay Withdraw Next game$/);
    await watcher.isNotified(/Aoi wants a rematch/);
    await ask(ren, 'restart');
    await begun(2);
    await watcher.sees('.score', /0–1$/);

    await aoi.press('Offer a draw');
    await aoi.isNotified(/Draw offered/);
    await ren.accepted({ type: 'decline' });
    await aoi.sees('.toast', /Ren declined to call it a draw/);
    await ask(ren, 'draw');
    await aoi.press('Accept draw');
    await aoi.isNotified(/^A draw\. The players agreed to it\. Score: 0–1\./);
    assert.equal(await aoi.page.locator('.toast').count(), 0);
    await ask(ren, 'restart');
    await aoi.press('Accept rematch');
    await begun(3);

    // The question goes when there is nothing left to resign.
    await aoi.press('Resign');
    const before = await voices(aoi);
    await ask(ren, 'resign');
    await aoi.isNotified(/^You win! Ren resigned\. Score: 1–1\./);
    assert.equal(await aoi.page.locator('dialog[open]').count(), 0);
    assert.ok((await voices(aoi)) > before);

    await ren.accepted({ type: 'leave' });
    await player(world.server, (await aoi.room()).room, 'red', { name: 'A latecomer' });
    await watcher.reload();
    await watcher.isNotified(/^Aoi wins! Ren resigned\. Watch replay Ask for a seat$/);
  },
);

scenario('an army that crosses the other on the wire is still deployed', async ({ server, visit }) => {
  const { room, seatLink } = await newRoom(server, 'duel');
  const ren = await player(server, room, 'red');
  const aoi = await visit();
  await aoi.page.routeWebSocket(/\/ws\//, (page) => {
    const socket = page.connectToServer();
    page.onMessage(async (text) => {
      if (JSON.parse(text).type === 'act' && !ren.state.deployed.red) await deploy(ren);
      socket.send(text);
    });
  });
  await aoi.open(seatLink('blue'));
  await aoi.press('Ready');
  await ren.until(() => ren.state.status === 'playing');
});

scenario('leaving in mid-round is warned of, and calls off a round without a move', async (world) => {
  const { aoi } = await contest(world);
  await aoi.press('Leave seat');
  await aoi.sees('dialog', /You lose this round/);
  await confirm(aoi);
  await aoi.isNotified(/^The round is called off\. A player left.*Watch replay Take the seat$/);
});

scenario('with a clock, a round waits until both are online, and absence frees no seat', async (world) => {
  const { server, visit } = world;
  const { room, seatLink } = await newRoom(server, 'duel', { clock: { base_s: 600, increment_s: 0 } });
  const first = await player(server, room, 'red', { name: 'Ren' });
  await first.close();
  const aoi = await visit();
  await aoi.page.clock.install();
  await aoi.open(seatLink('blue'));
  await aoi.isNotified(/^Waiting for Ren\. The round begins when everybody is here\.$/);
  assert.ok(await aoi.button('Resign').isDisabled());

  const ren = await player(server, room, 'red', { key: first.key, name: 'Ren' });
  await aoi.isNotified(/^$/);
  await ren.close();
  await aoi.isNotified(/Ren is offline/);
  await advanceClock(server, 180_000);
  await aoi.page.clock.fastForward(180_000);
  await aoi.isNotified(/^Ren is offline\. Their clock keeps running\.$/);
});

scenario('with no clock, a round can be ended after a week without a move', async (world) => {
  const { room, aoi, ren } = await contest(world, { clock: false });
  assert.equal(await aoi.page.locator('.clock:visible').count(), 0);
  const other = await twin(world.server, aoi, room);
  await deploy(other);
  await deploy(ren);
  await ren.close();
  await other.play({ kind: 'end_turn' });
  await advanceClock(world.server, WEEK_MS);
  await aoi.reload();
  await aoi.isNotified(/^Ren has not moved for 7 days\./);
  await aoi.press('End the round');
  await aoi.isNotified(/^Aoi wins! Ren left the game\. Watch replay Invite a friend Next game$/);
});

scenario('whoever finds no stranger gets the bot, which takes no draw and any rematch', async (world) => {
  const { server, visit } = world;
  const [key, options] = ['the-key-of-one-who-seeks', { clock: { base_s: 90, increment_s: 0 } }];
  const { room } = (await new Hall(server.url).post('/api/match', { game: 'duel', key, options })).body;
  const aoi = await visit();
  await aoi.page.clock.install();
  await aoi.open(`${server.url}/r/${room}#key=${key}`);
  await aoi.isNotified(/Looking for an opponent/);
  await aoi.page.clock.fastForward(10_000);
  await aoi.press('Play the bot');
  await aoi.sees('.seat[data-seat=red]', /Bot.*1:(30|2\d)/);

  await aoi.press('Offer a draw');
  await aoi.sees('.toast', /Bot declined to call it a draw/);
  await aoi.press('Resign');
  await confirm(aoi);
  await aoi.isNotified(/^Bot wins\./);
  await aoi.press('Rematch');
  await eventually(async () => assert.equal((await aoi.room()).round, 2));
  await aoi.isNotified(/^$/);
});

scenario('after a match, a new opponent is looked for with the same clock', async ({ server, visit }) => {
  const hall = new Hall(server.url);
  const options = { clock: { base_s: 90, increment_s: 5 } };
  const match = async (key) => (await hall.post('/api/match', { game: 'duel', key, options })).body.room;
  const keys = ['the-key-of-the-first-one', 'the-key-of-the-second-one', 'the-key-of-the-third-one'];
  const room = await match(keys[0]);
  const ren = await hall.join(room, { key: keys[0] });
  await match(keys[1]);
  const aoi = await visit();
  await aoi.open(`${server.url}/r/${room}#key=${keys[1]}`);
  await ask(ren, 'resign');
  await aoi.press('New opponent');
  await aoi.isNotified(/Looking for an opponent/);
  assert.equal(await match(keys[2]), (await aoi.room()).room);
  assert.equal((await hall.readRoom(room)).members.seats.red, null);
});

scenario('at one screen, the seat that is waited for resigns', async ({ server, visit }) => {
  const { room, seatLink } = await newRoom(server, 'duel');
  const both = await visit();
  await both.page.addInitScript(() => (localStorage['gridhall.name'] = '"Aoi"'));
  await both.open(seatLink('blue', 'red'));
  await deploy(await twin(server, both, room));
  await both.page.locator('.seat[data-seat=blue]:not(.awaited)').waitFor();
  await both.press('Resign');
  await both.sees('dialog', /Red loses this round/);
  await confirm(both);
  await both.isNotified(/^Blue wins! Red resigned\. Rematch/);
});
