// A group that goes from game to game on one invite link.
import assert from 'node:assert/strict';
import { Hall } from '../support/hall.mjs';
import { SOLUTION } from './support/classic.mjs';
import { newRoom } from './support/new-room.mjs';
import { goesBy, isIn, pickNext, roomOf, sitsAt, watches } from './support/people.mjs';
import { PHONE, scenario } from './support/scenario.mjs';
import { player, twin } from './support/screens.mjs';
import { winningActions } from './support/srpg-player.mjs';
import { eventually } from './support/visitor.mjs';

scenario(
  'four people play three games on one link, and a fifth finds them late',
  async ({ server, visit }) => {
    const [aoi, ren, mio, sho] = await Promise.all([visit(), visit(PHONE), visit(), visit(PHONE)]);
    await Promise.all(
      Object.entries({ Aoi: aoi, Ren: ren, Mio: mio, Sho: sho }).map(([name, one]) => goesBy(one, name)),
    );
    const all = [aoi, ren, mio, sho];
    await aoi.sitDown('blue');
    const { invite, watch } = await aoi.links();
    await ren.open(invite);
    await sitsAt(ren, 'red');
    await Promise.all([mio.open(invite), sho.open(invite)]);
    await aoi.sees('.audience', /2 watching: (Mio, Sho|Sho, Mio)/);
    await aoi.play(SOLUTION.slice(0, 1));
    await ren.play(SOLUTION.slice(1, 2), 2);
    await ren.press('Give up');
    await aoi.press('Agree');

    await ren.isNotified(/round is over/);
    await Promise.all([
      pickNext(ren, 'Duel', { Arena: 'River', Clock: '3 min + 10 s' }),
      mio.sees('.toast', /group has gone on to Duel/),
    ]);
    await sitsAt(ren, 'red');
    await mio.isNotified(/^The players are on their way\.$/);
    await aoi.isNotified(/Next up: Duel/);
    await aoi.press('Go there');
    await isIn('Duel', ...all);
    await sitsAt(aoi, 'blue');
    const duel = await aoi.room();
    assert.deepEqual([duel.state.arena_name, duel.time_control], ['river', { base_s: 180, increment_s: 10 }]);
    await sho.sees('.seats', /Aoi.*Ren/);
    assert.equal(await aoi.button('Next game').count(), 0, 'a contest is on');
    await mio.press('Ask for a seat');
    await mio.isNotified(/You have asked/);
    for (const one of [aoi, ren]) await one.press('Ready');
    await ren.isTold(/Turn 1/);
    await (await twin(server, ren, duel.room)).play({ kind: 'resign' });
    await ren.isNotified(/Aoi wins.*Mio asks for a seat/);
    await ren.press('Give my seat');
    await sitsAt(mio, 'red');

    await pickNext(mio, 'Driller');
    await sitsAt(mio, 'player');
    await aoi.press('Go there');
    await isIn('Driller', ...all);
    await aoi.isNotified(/already taken, so you are watching/);
    await sho.press('Ask for a seat');
    await mio.press('Give my seat');
    await sitsAt(sho, 'player');
    await sho.press('START');
    await aoi.sees('.seat', /Sho/);

    const late = await visit();
    await goesBy(late, 'Yui');
    await late.page.goto(invite);
    await isIn('Driller', late);
    assert.deepEqual(new Set([...all, late].map(roomOf)), new Set([roomOf(sho)]));
    await watches(late);
    await sho.sees('.audience', /^4 watching: (?=.*Aoi)(?=.*Ren)(?=.*Mio)(?=.*Yui)/);

    await late.page.goBack();
    assert.equal(late.page.url(), 'about:blank');
    const stranger = await visit();
    await stranger.open(watch);
    await stranger.isNotified(/^The round is over. Watch replay Ask for a seat$/);
  },
);

scenario('a late opener takes a seat only in the last room', async ({ server, visit }) => {
  const { room, inviteLink } = await newRoom(server, 'tank');
  const host = await player(server, room, 'blue', { key: 'the-key-of-the-host' });
  await host.accepted({ type: 'next', game: 'tank', options: { board: 'dudeney' } });
  const next = host.inbox.find(({ type }) => type === 'next').room;
  const late = await visit();
  await late.open(`${inviteLink}ComeAndPlay`);
  await sitsAt(late, 'blue');
  assert.equal(roomOf(late), next);
  assert.equal((await new Hall(server.url).readRoom(room)).members.seats.red, null);
});

scenario('both sides, and the bot, go along to the next game', async ({ server, visit }) => {
  const visitor = await visit();
  await visitor.sitDown('blue', 'red');
  await pickNext(visitor, 'Duel');
  await sitsAt(visitor, 'blue', 'red');

  await visitor.open((await newRoom(server, 'tank', { bot: 'red' })).seatLink('blue'));
  await pickNext(visitor, 'Duel');
  await sitsAt(visitor, 'blue');
  await visitor.sees('.seat[data-seat=red]', /Bot/);
});

scenario(
  'the next scenario takes a spectator along, and so does another after Back',
  async ({ server, visit }) => {
    const { room, link, seatLink } = await newRoom(server, 'srpg', { mode: 'battle', scenario: 1 });
    const [commander, spectator] = await Promise.all([visit(), visit()]);
    await Promise.all([commander.open(seatLink('player')), spectator.open(link)]);
    await (await twin(server, commander, room)).play(...winningActions(1));
    const bothSee = (number) =>
      eventually(async () => {
        assert.equal((await commander.room()).state?.scenario, number);
        assert.equal(spectator.page.url(), commander.page.url());
        for (const { page } of [commander, spectator]) await page.locator('.room').waitFor();
      });
    await commander.press('Next scenario');
    await bothSee(2);

    await commander.page.goBack({ waitUntil: 'commit' });
    await commander.isNotified(/Next up: SRPG/);
    await pickNext(commander, 'SRPG', { Scenario: '4. Mountain Pass' });
    await bothSee(4);
    await sitsAt(commander, 'player');
  },
);
