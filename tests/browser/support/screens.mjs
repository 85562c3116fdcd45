// Every screen that has notices or main buttons. A row walks through some of them, and calls `check` at each.
import { Hall } from '../../support/hall.mjs';
import { smallDuel } from '../../support/levels.mjs';
import { Operator } from '../../support/operator.mjs';
import { SOLUTION } from './classic.mjs';
import { miner } from './driller-player.mjs';
import { newRoom } from './new-room.mjs';
import { advanceClock } from './scenario.mjs';
import { winningActions } from './srpg-player.mjs';
import { winningMoves } from './tank-solver.mjs';
import { eventually } from './visitor.mjs';

const INVITE = 'an-invite-for-this-one';
const ABSENCE_MS = 120_000;
const BOT_OFFERED_AFTER_MS = 10_000;
export const LONG_NAME = 'Wolfgang Amadeus W. Mozart-Weber';

/** Somebody with a seat and no page. */
export async function player(server, room, seat, fields) {
  const client = await new Hall(server.url).connect(room);
  await client.join({ seats: [seat], invite: INVITE, name: LONG_NAME, ...fields });
  return client;
}

/** Another device of the visitor's own, with no page. */
export async function twin(server, { page }, room) {
  const { key } = await page.evaluate(() => history.state.secrets);
  return player(server, room, undefined, { key, seats: undefined, name: undefined });
}

export const ask = (client, kind) => client.accepted({ type: 'act', action: { kind } });

/** The partner goes, and two minutes pass on the server's clock and on the page's, which must be installed. */
export async function abandon(server, visitor, partner) {
  await partner.close();
  await visitor.page.locator('.seat[data-presence=offline]').waitFor({ state: 'attached' });
  await advanceClock(server, ABSENCE_MS);
  await visitor.page.clock.fastForward(ABSENCE_MS);
}

async function dialog({ visitor, check }, button) {
  await visitor.press(button);
  await check(`the dialog of ${button}`, 'dialog');
  await visitor.page.keyboard.press('Escape');
}

/** What every game's room has. The visitor holds a seat, and the server is stopped at the end. */
async function leaveAndLoseLink({ server, visitor, check }) {
  await visitor.press('Leave seat');
  await check('leaving', 'dialog');
  await visitor.page.getByRole('dialog').getByRole('button', { name: 'Leave seat' }).click();
  await check('a free seat', /seat is free/);
  await server.stop();
  await check('no link', /Connection lost/);
  await server.start();
}

/** Each is given `{ server, visit, visitor, check }`. `check` waits for a selector, or for words among the notices. */
export const SCREENS = {
  async 'the pages around the rooms'({ server, visitor, check }) {
    const { room, link } = await newRoom(server, 'tank');
    await (
      await player(server, room, 'blue')
    ).play({ kind: 'move', from: SOLUTION[0][0], to: SOLUTION[0][1] });
    for (const [name, url, selector] of [
      ['the start page', server.url, '.modes'],
      ['a leaderboard', `${server.url}/leaderboards`, '#board-title'],
      ['a replay', `${link}/replay`, '.replay .stage'],
      ['no such room', `${server.url}/r/0000000000`, '.placard.missing'],
      ['no such page', `${server.url}/nowhere`, '.placard'],
    ]) {
      await visitor.page.goto(url);
      await check(name, selector);
    }
    await visitor.open(link);
    const operator = new Operator(['--data', server.data]);
    await operator.run('bar', await operator.playerNamed(''));
    await check('a bar', '.placard.barred');
  },

  async 'Tank Change with a friend'(world) {
    const { server, visitor, check } = world;
    const { room, seatLink } = await newRoom(server, 'tank');
    await visitor.page.clock.install();
    await visitor.open(seatLink('blue'));
    await check('the invite', 'dialog');
    await visitor.press('Close');
    await check('waiting', /Nobody is playing Red/);
    const partner = await player(server, room, 'red');
    await check('playing', /^$/);
    for (const button of ['Share', 'Change name', 'Other device']) await dialog(world, button);
    await ask(partner, 'restart');
    await check('an offer', /would like to restart/);
    await abandon(server, visitor, partner);
    await check('an offer from one who has gone', /would like to restart.*gone for 2 minutes/);
    await visitor.press('Hint');
    await check('a request to one who has gone', /Waiting for.*gone for 2 minutes/);
    await visitor.press('Play both sides');
    await visitor.isNotified(/^$/);
    await dialog(world, 'Give up');
    await (
      await twin(server, visitor, room)
    ).play(...SOLUTION.map(([from, to]) => ({ kind: 'move', from, to })));
    await check('the end', /round is over/);
    await leaveAndLoseLink(world);
  },

  async 'Tank Change’s puzzles'(world) {
    const { server, visitor, check } = world;
    await visitor.page.goto(server.url);
    await visitor.page.getByRole('radio', { name: 'Ladder' }).check();
    await visitor.page.getByRole('button', { name: /^Puzzle 1 of/ }).click();
    await check('the ladder', 'dialog');
    const { room, seatLink } = await newRoom(server, 'tank', { daily: true });
    await visitor.open(seatLink('blue', 'red'));
    await check('today’s puzzle', '.tank-lesson');
    const other = await twin(server, visitor, room);
    await other.play(...winningMoves(other.state));
    await check('its end', '.tank-finish');
    await dialog(world, 'Share result');
  },

  async 'A group'(world) {
    const { server, visit, device } = world;
    const { room, inviteLink } = await newRoom(server, 'duel');
    const rival = await player(server, room, 'red');
    const visitor = await visit({ ...device, isNewcomer: true });
    const check = (name, sign) => world.check(name, sign, visitor);
    await visitor.open(inviteLink);
    await check('the prompt for a name', '.room:has(.duel-ready[aria-disabled=false])');
    const guest = await player(server, room, undefined, { seats: undefined });
    await guest.accepted({ type: 'knock' });
    await rival.play({ kind: 'deploy', units: rival.state.suggested });
    await visitor.press('Ready');
    await visitor.isTold(/Turn 1/);
    await ask(rival, 'resign');
    await check('a request at the end', /You win.*asks for a seat/);
    await dialog({ visitor, check }, 'Next game');
    await visitor.page.locator('.audience').click();
    await check('the guests', 'dialog');
    await visitor.page.getByRole('dialog').getByRole('button', { name: 'Give my seat' }).click();
    await visitor.press('Ask for a seat');
    await check('asking', /You have asked/);
    const { member } = await rival.until(() => rival.members.guests.find(({ asks }) => asks));
    await rival.accepted({ type: 'admit', member, hand_over: true });
    await guest.accepted({ type: 'next', game: 'tank' });
    await check('the next game', /Next up: Tank Change/);
  },

  async 'Tank Change with a stranger'({ server, visitor, check }) {
    await visitor.page.clock.install();
    await visitor.start('Find a partner');
    await check('seeking', /Looking for/);
    await visitor.page.clock.fastForward(BOT_OFFERED_AFTER_MS);
    await check('seeking for long', /Still looking/);
    const key = 'the-key-of-a-stranger';
    const { room } = await new Hall(server.url).match(key, LONG_NAME);
    await check('found', /Partner found/);
    const partner = await player(server, room, 'red', { key });
    await visitor.play(SOLUTION.slice(0, 1));
    await visitor.isTold(/^Move 2 /);
    await partner.accepted({ type: 'leave' });
    await check('deserted', /has left/);
    await (await twin(server, visitor, room)).play({ kind: 'give_up' });
    await check('deserted at the end', /round is over.*has left/);
  },

  async Driller({ server, visit, check, device }) {
    const visitor = await miner({ server, visit }, {}, { browser: device });
    const world = { server, visitor, check: (name, sign) => check(name, sign, visitor) };
    await world.check('the start', '.driller-card');
    await visitor.begin();
    await visitor.pass(100);
    await visitor.page.keyboard.press('p');
    await world.check('the pause', '.driller-card.paused');
    await visitor.begin();
    await visitor.page.keyboard.down('ArrowDown');
    await eventually(async () => {
      await visitor.skip(60_000);
      // A machine that stalls makes the server pause.
      const { status } = await visitor.state();
      if (status === 'paused') await visitor.begin();
      if (status !== 'lost') throw new Error(status);
    });
    await visitor.page.keyboard.up('ArrowDown');
    await visitor.page.clock.resume();
    await world.check('the end', /Good for No\. 1/);
    await visitor.page.getByRole('checkbox', { name: 'Listed publicly' }).check();
    await world.check('the end, listed', /No\. 1 on the leaderboard!/);
    await leaveAndLoseLink(world);
  },

  async Race({ server, visitor, check }) {
    const { room, inviteLink } = await newRoom(server, 'race', { stages: 1, bots: 1 });
    const rival = await player(server, room, 'p1');
    await visitor.open(inviteLink);
    await ask(rival, 'ready');
    await check('the waiting room', '.race-waiting');
    await visitor.press('Ready!');
    await check('the start', '.driller-banner.count');
    await visitor.press('Resign');
    await visitor.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await check('watching', '.race-stage[data-phase=watching]');
    await advanceClock(server, 600_000);
    await check('the podium', '.race-podium');
  },

  async SRPG(world) {
    const { server, visitor, check } = world;
    const { room, seatLink } = await newRoom(server, 'srpg', { mode: 'battle', scenario: 1 });
    await visitor.open(seatLink('player'));
    await check('a battle', '.srpg-map');
    await visitor.press('Next unit');
    await visitor.page.locator('.srpg-map').press('Enter');
    await check('a move that is tried out', '.srpg-command.primary');
    await dialog(world, 'Menu');
    await (await twin(server, visitor, room)).play(...winningActions(1));
    await check('a victory', /Good for No\. 1/);
    await leaveAndLoseLink(world);
  },

  async 'The editor and My maps'({ server, visitor, check }) {
    const { page } = visitor;
    await page.goto(`${server.url}/editor?new=duel`);
    await check('the editor', '.editor-verdict[data-tone=good]');
    await page.getByRole('textbox', { name: 'Title' }).fill(LONG_NAME);
    await page.goto(`${server.url}/editor?new=battle`);
    await check('which map', 'dialog');
    await page.keyboard.press('Escape');
    await dialog({ visitor, check }, 'Menu');
    await visitor.press('Share');
    await page.goto(await page.getByRole('textbox', { name: 'Link to the map' }).inputValue());
    await check('a map’s page', '.shared-map');
    await page.goto(`${server.url}/maps`);
    await check('My maps', '.map-card');
  },

  async 'Duel with a friend'(world) {
    const { server, visitor, check } = world;
    const { room, seatLink } = await newRoom(server, 'duel');
    await visitor.open(seatLink('blue'));
    await visitor.press('Close');
    await check('waiting', /Nobody is playing Red/);
    const rival = await player(server, room, 'red');
    await check('deploying', '.duel-ready[aria-disabled=false]');
    await rival.play({ kind: 'deploy', units: rival.state.suggested });
    await visitor.press('Ready');
    await visitor.press('Next unit');
    await check('a turn', '.srpg-inspector[data-shows=blue]');
    await dialog(world, 'Menu');
    await ask(rival, 'draw');
    await check('an offer', /draw/);
    await ask(rival, 'resign');
    await check('the end', /You win/);
    await ask(rival, 'restart');
    await check('a rematch', /wants a rematch/);
    await leaveAndLoseLink(world);
    await visitor.page.goto(`${server.url}/r/${room}/replay?at=4`);
    await check('the replay', '.replay .stage[aria-busy=false]');
  },

  async 'Duel with a stranger'({ server, visitor, check }) {
    const match = async (key) =>
      (await new Hall(server.url).post('/api/match', { game: 'duel', key })).body.room;
    const [own, key] = ['the-key-of-the-visitor', 'the-key-of-a-stranger'];
    const room = await match(own);
    await visitor.page.clock.install();
    await visitor.open(`${server.url}/r/${room}#key=${own}`);
    await visitor.page.clock.fastForward(BOT_OFFERED_AFTER_MS);
    await check('seeking for long', /Still looking/);
    await match(key);
    const rival = await player(server, room, 'red', { key });
    await ask(rival, 'resign');
    await check('the end', /New opponent/);
    await ask(rival, 'restart');
    await abandon(server, visitor, rival);
    await check('a rematch from one who has gone', /wants a rematch.*gone for 2 minutes/);
  },

  async 'A level with a long title'({ server, visitor, check }) {
    const level = smallDuel({ title: 'W'.repeat(60), bot: 'red' });
    await visitor.open((await newRoom(server, 'duel', level)).seatLink('blue'));
    await check('deploying', '.duel-ready[aria-disabled=false]');
  },

  async 'Duel at one screen'({ server, visitor, check }) {
    await visitor.open((await newRoom(server, 'duel')).seatLink('blue', 'red'));
    await check('the cover', '.duel-cover');
  },
};
