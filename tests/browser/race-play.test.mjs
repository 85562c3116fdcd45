// Races between real pages: from the waiting room to the rematch, and what can come between.
import assert from 'node:assert/strict';
import { RESIGN } from '../support/contests.mjs';
import { Hall } from '../support/hall.mjs';
import { COUNTDOWN_MS, READY, untilStatus } from '../support/races.mjs';
import { audit } from './support/axe.mjs';
import { importInto } from './support/client-files.mjs';
import { middleOf, touchScreen } from './support/driller-player.mjs';
import { newRoom } from './support/new-room.mjs';
import { isIn, sitsAt, watches } from './support/people.mjs';
import { racecourse, shownLanes } from './support/racers.mjs';
import { advanceClock, PHONE, scenario } from './support/scenario.mjs';
import { player, twin } from './support/screens.mjs';
import { eventually } from './support/visitor.mjs';

const HAND = { ...PHONE, deviceScaleFactor: 1 };

const showsLanes = (visitor, ...seats) =>
  eventually(async () => assert.deepEqual(await shownLanes(visitor), seats));

const depthOn = async ({ page }) => parseInt(await page.locator('[data-reading=depth] dd').innerText());

/** Runs in the page. */
function noteLettering() {
  window.lettering = new Set();
  CanvasRenderingContext2D.prototype.fillText = (words) => window.lettering.add(words);
}

/** Runs in the page: whether company that fills the shaft covers a block that rests, one that shakes, and one that falls. */
function coveredBlocks({ Painter, piecesOf }) {
  const pen = Object.assign(document.createElement('canvas'), { width: 300, height: 400 }).getContext('2d');
  const shaft = {
    top: 0,
    rows: ['r.g.b..'],
    shaking: [{ until: 60, cells: [[0, 2]] }],
    falling: [{ since: 0, cells: [[0, 4]] }],
    cracked: [],
  };
  new Painter().paint(
    pen,
    { width: 300, height: 400, density: 1 },
    {
      state: { stage: 1, height: 100 },
      pieces: piecesOf(shaft),
      top: 0,
      tick: 0,
      pose: { x: 3.5, y: 8.5, act: 'idle', time: 0 },
      drawCompany: () => Object.assign(pen, { fillStyle: '#f0f' }).fillRect(0, 0, 7, 10),
    },
  );
  return [0, 2, 4].map((col) => pen.getImageData(30 + col * 40, 20, 1, 1).data.join() === '255,0,255,255');
}

scenario(
  'a keyboard races a touch screen on a slow link, to the podium and into the rematch',
  async (world) => {
    const race = await racecourse(world);
    const aoi = await race.enter('Aoi');
    await aoi.sees('.race-awaited', /It takes two/);
    const ren = await race.enter('Ren', { browser: HAND, roundTripMs: 150 });
    const yui = await race.enter('Yui', { url: race.link });
    const touch = await touchScreen(ren);
    const roundTrip = () => race.pass(150, 75);
    /** A page that leapt with a ping on its way would give its link up. */
    const leap = (ms) => roundTrip().then(() => race.skip(ms));

    await aoi.page.keyboard.press('Space');
    await roundTrip();
    await yui.sees('.race-waiting', /Aoi Ready .*Ren Not ready .*Waiting for Ren\./);
    await ren.press('Ready!');
    await roundTrip();
    await ren.sees('.race-overlay', /^3 /);
    await showsLanes(aoi, 'p1');
    await showsLanes(ren, 'p2');
    await showsLanes(yui, 'p1', 'p2');

    // What is held counts from the first tick, however slow the link. What was only tapped does not.
    await aoi.page.keyboard.press('ArrowLeft');
    await aoi.page.keyboard.down('ArrowDown');
    const down = await middleOf(ren.page.locator('[data-dir=down]'));
    await touch('touchStart', down);
    await race.pass(300, 75);
    await race.skip(2400);
    await race.pass(525, 75);
    const { racers } = await race.state();
    for (const { shaft } of racers) assert.deepEqual([shaft.player.at, shaft.busy.since], [[2, 3], 13]);

    await ren.page.evaluate(noteLettering);
    await touch('touchEnd');
    await race.pass(600, 150);
    const lettering = await ren.page.evaluate(() => [...window.lettering]);
    assert.deepEqual(
      [lettering.includes('Aoi'), lettering.includes('Ren')],
      [true, false],
      'rivals are named ghosts',
    );
    await yui.sees('.race-sign', /Aoi takes the lead/);
    await aoi.sees('.race-sign', /You take the lead/);
    const stopped = (await race.racer('p2')).depth;
    assert.equal(await depthOn(ren), stopped);
    // Ren's page shows a step before the server has heard of it.
    await touch('touchStart', down);
    await race.pass(50);
    assert.deepEqual([await depthOn(ren), (await race.racer('p2')).depth], [stopped + 1, stopped]);

    await aoi.page.keyboard.up('ArrowDown');
    await race.skipUntil(({ racers: [p1, p2] }) => p2.depth > p1.depth + 1);
    await race.skip(2500);
    await aoi.sees('.narrator', /Ren takes the lead/);
    await aoi.sees('[data-reading=place]', /2nd/);

    await leap(25_000);
    await race.skipUntil((state) => state.racers[1].finished, 3000);
    await roundTrip();
    await aoi.sees('.race-timer', /^(30|2\d) s left$/);
    await ren.sees('.race-lane.chosen .driller-banner', /^1st! \d:\d\d\.\d\d$/);
    const time = await ren.page.locator('.race-lane.chosen .driller-banner p').innerText();
    await touch('touchEnd');
    await race.skip(2500);
    await showsLanes(ren, 'p1');
    await ren.page.getByRole('button', { name: /Ren/ }).tap();
    await showsLanes(ren, 'p2');

    await leap(30_000);
    await roundTrip();
    await race.skip(2500);
    const { depth } = await race.racer('p1');
    await yui.sees('.race-podium', new RegExp(`^Ren wins! Ren 1st ${time} 1 Aoi 2nd ${depth} m 0$`));
    await ren.sees('.race-podium h2', /You win/);

    await ren.press('Race again');
    await race.pass(300, 75);
    await ren.sees(
      '.race-waiting',
      new RegExp(`Aoi Not ready 2nd ${depth} m 0 2 Ren you Ready 1st ${time} 1`),
    );
    // The others may look at the podium for a while longer, and need one press too.
    await aoi.sees('.race-podium', /Ren wins/);
    await aoi.page.keyboard.press('Enter');
    await roundTrip();
    for (const { page } of [aoi, ren, yui]) await page.locator('.driller-banner.count').waitFor();
    assert.deepEqual(
      (await race.state()).racers.map((racer) => racer.depth),
      [0, 0],
    );
  },
);

scenario('a race goes on through a reload and a pause, and seats a latecomer for the next', async (world) => {
  const { server, visit } = world;
  const race = await racecourse(world, { bots: 1 });
  const [aoi, late] = await Promise.all([visit(), visit({ ...HAND, colorScheme: 'dark' })]);
  const hasStatus = (status) => eventually(async () => assert.equal((await race.state()).status, status));
  await aoi.open(race.inviteLink);
  assert.deepEqual(await audit(aoi, 'the waiting room'), []);
  await aoi.press('Ready!');
  await hasStatus('countdown');
  await race.skipCountdown();

  await late.open(race.inviteLink);
  await late.isNotified(/began without you.*You get a seat for the next/);
  await watches(late);
  assert.deepEqual(await audit(late, 'a spectator’s race'), []);

  // With nobody seated online the race pauses.
  await aoi.reload();
  await late.sees('.race-waiting', /The race is paused.*Waiting for Racer 1/);
  await aoi.page.keyboard.press('Space');
  await hasStatus('countdown');
  await race.skipCountdown();

  // A window that loses the focus lets go, and stops nobody.
  await aoi.page.keyboard.down('ArrowDown');
  await eventually(async () => {
    await race.skip(200);
    assert.ok((await race.racer('p1')).depth > 0);
  });
  await aoi.page.evaluate(() => dispatchEvent(new Event('blur')));
  await eventually(async () => {
    await race.skip(400);
    assert.equal((await race.racer('p1')).shaft.busy, null);
  });
  await race.skipUntil(({ racers: [own] }) => own.out, 2500);
  const { shaft } = await race.racer('p1');
  const words = shaft.out.cause === 'air' ? /^Out of air! Back in \d+ s Pick up/ : /^Crushed! Back in \d s$/;
  await aoi.sees('.driller-banner.death', words);

  await aoi.press('Resign');
  await aoi.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await showsLanes(aoi, 'p1', 'p4');
  await race.skip(600_000);
  await sitsAt(late, 'p2');
  await late.sees('.race-podium', /^Easy bot wins!.*Racer 1 2nd Resigned/);
  assert.deepEqual(await audit(late, 'the podium'), []);

  await late.page.goto(`${server.url}/r/${race.room}/replay?at=5000`);
  await late.sees('.race-tab', /Racer 1.*Easy bot/);
  await late.page.getByRole('button', { name: /Racer 1/ }).tap();
  await showsLanes(late, 'p1');
  await late.page.locator('.replay-transport input').press('End');
  await late.sees('.race-podium', /^Easy bot wins!/);
});

scenario('the countdown closes what was open, but not what a racer opens during it', async (world) => {
  const race = await racecourse(world);
  const rival = await player(world.server, race.room, 'p1');
  const aoi = await race.enter('Aoi');
  const dialog = aoi.page.getByRole('dialog');
  await aoi.press('Ready!');
  await aoi.page.locator('.audience').click();
  await dialog.waitFor();
  await rival.play(READY);
  await aoi.sees('.driller-banner.count', /^3/);
  assert.equal(await dialog.count(), 0);

  await aoi.press('Resign');
  await dialog.waitFor();
  await race.skip(1100);
  await aoi.sees('.driller-banner.count', /^2/);
  assert.match(await dialog.innerText(), /Resign/);
});

scenario('a racer whose link breaks digs on when it is back, with the key still held', async (world) => {
  const race = await racecourse(world);
  const rival = await player(world.server, race.room, 'p1');
  const aoi = await world.visit();
  let socket;
  await aoi.page.routeWebSocket(/./, (route) => (socket = route.connectToServer()));
  await aoi.open(race.inviteLink);
  await aoi.press('Ready!');
  await rival.play(READY);
  await untilStatus(rival, 'countdown');
  await aoi.page.keyboard.down('ArrowDown');
  await race.skipCountdown();
  const digsBelow = (depth) =>
    eventually(async () => {
      await race.skip(200);
      assert.ok((await race.racer('p2')).depth > depth);
    });
  await digsBelow(0);

  await rival.drain();
  await socket.close();
  await rival.until(() => rival.inbox.some(({ members }) => members?.seats.p2.online === false));
  await digsBelow((await race.racer('p2')).depth + 1);
  await showsLanes(aoi, 'p2');

  // As when the server lets go for a silence that the link outlasts.
  await (
    await twin(world.server, aoi, race.room)
  ).accepted({ type: 'act', action: { kind: 'steer', dir: null } });
  await digsBelow((await race.racer('p2')).depth + 1);
});

scenario(
  'a newcomer races the bots: the controls first, advice on air, and another try at once',
  async (world) => {
    const { server, visit } = world;
    const race = await racecourse(world, { bots: 3 });
    const aoi = await visit(HAND);
    const { page } = aoi;
    const hasStatus = (status) => eventually(async () => assert.equal((await race.state()).status, status));
    await aoi.open(race.inviteLink);
    await aoi.sees('.race-waiting', /Hold a button.*It starts when you are ready/);
    await aoi.press('Ready!');
    await hasStatus('countdown');

    await aoi.press('Change name');
    await page.getByRole('dialog').getByRole('textbox').fill('Aoi');
    await page.keyboard.press('Enter');
    await aoi.sees('.toast', /new name shows after/);
    await page.evaluate(() => scrollTo(0, 0));
    const [toast, gauge] = await Promise.all(
      ['.toasts', '.driller-air'].map((one) => page.locator(one).boundingBox()),
    );
    assert.ok(toast.y + toast.height <= gauge.y + 1, 'a toast leaves the air in view');

    // Standing still, a full tank lasts 50 s.
    await advanceClock(server, COUNTDOWN_MS + 40_500);
    await aoi.sees('.race-sign', /Low air/);
    await advanceClock(server, 10_000);
    await aoi.sees('.driller-banner.death', /^Out of air! Back in 1\d s Pick up capsules/);
    await aoi.press('Resign');
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await aoi.button('Race again').waitFor();
    await aoi.reload();
    await aoi.press('Race again');
    await eventually(async () => {
      const { round, state, members } = await aoi.room();
      assert.deepEqual([round, state.status, members.seats.p1?.name], [2, 'countdown', 'Aoi']);
    });

    await aoi.open((await racecourse(world, { bots: 3 })).inviteLink);
    await page.locator('.driller-banner.count').waitFor();
  },
);

scenario(
  'a name that waits for the end outlasts a restart, and the next game takes back `ready`',
  async (world) => {
    const { server, visit } = world;
    const race = await racecourse(world);
    const { key } = await player(server, race.room, 'p1');
    const aoi = await visit({ ...HAND, expectedFault: /WebSocket|ERR_CONNECTION/ });
    await aoi.open(race.inviteLink);
    await sitsAt(aoi, 'p2');

    // A double tap gets ready. Its moment is timed as an animation, and so lasts while those stand still.
    const devTools = await aoi.page.context().newCDPSession(aoi.page);
    await aoi.button('Ready!').tap({ trial: true });
    await devTools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await aoi.press('Ready!');
    const { x, y } = await middleOf(aoi.button('Not yet'));
    await aoi.page.touchscreen.tap(x, y);
    await devTools.send('Animation.setPlaybackRate', { playbackRate: 1 });
    await (await new Hall(server.url).join(race.room, { key })).play(READY);
    await aoi.page.locator('.driller-banner.count').waitFor();
    await aoi.press('Change name');
    await aoi.page.getByRole('dialog').getByRole('textbox').fill('Aoi');
    await aoi.page.keyboard.press('Enter');
    await aoi.sees('.toast', /new name shows after/);
    await server.stop();
    await server.start();
    await aoi.reload();

    const rival = await new Hall(server.url).join(race.room, { key });
    await rival.play(RESIGN);
    await (await twin(server, aoi, race.room)).play(RESIGN);
    await rival.until(() => rival.members.seats.p2.name === 'Aoi');

    await aoi.press('Race again');
    await rival.until(() => rival.state.status === 'waiting' && rival.state.ready.includes('p2'));
    await rival.accepted({ type: 'next', game: 'tank' });
    await rival.until(() => !rival.state.ready.length);
  },
);

scenario('friends who had to watch the game before get seats in a race', async ({ server, visit }) => {
  const { room, inviteLink } = await newRoom(server, 'tank');
  const host = await player(server, room, 'blue');
  await player(server, room, 'red');
  const friends = await Promise.all([visit(HAND), visit(HAND)]);
  await Promise.all(friends.map((friend) => friend.open(inviteLink)));
  await Promise.all(friends.map((friend) => friend.isNotified(/already taken/)));
  await host.accepted({ type: 'next', game: 'race' });
  await isIn('Race', ...friends);
  await eventually(async () => {
    const { seats } = (await friends[0].room()).members;
    assert.deepEqual(
      Object.keys(seats).filter((seat) => seats[seat]),
      ['p3', 'p4'],
    );
  });
});

scenario('a ghost never hides a block that is loose', async ({ server, visit }) => {
  const { page } = await visit(HAND);
  await page.goto(server.url);
  const art = await importInto(
    page,
    "export * from './games/driller/art/painter.js'; export * from './games/driller/art/pieces.js'",
  );
  assert.deepEqual(await art.evaluate(coveredBlocks), [true, false, false]);
});

scenario('the rail shows the bots’ names whole', async (world) => {
  const race = await racecourse(world, { bots: 3 });
  const aoi = await race.enter('Aoi');
  await aoi.press('Ready!');
  await aoi.page.locator('.driller-banner.count').waitFor();
  await race.skipCountdown();
  const wholeNames = () =>
    aoi.page
      .locator('.race-rail bdi')
      .evaluateAll(
        (names) => names.filter((name) => name.clientWidth && name.scrollWidth <= name.clientWidth).length,
      );
  for (const [width, height] of [
    [1280, 720],
    [1280, 760],
    [1366, 850],
  ]) {
    await aoi.page.setViewportSize({ width, height });
    await eventually(async () => assert.equal(await wholeNames(), 4, `${width}x${height}`));
  }
});
