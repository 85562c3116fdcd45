// Every page, in each of its states, passes axe-core and can be walked with the Tab key. The screens,
// colour schemes and languages are spread over the cases.
import assert from 'node:assert/strict';
import { audit, unseenTabStops } from './support/axe.mjs';
import { openShaft } from './support/driller-player.mjs';
import { newRoom } from './support/new-room.mjs';
import { advanceClock, PHONE, scenario } from './support/scenario.mjs';
import { SrpgPlayer, winningActions } from './support/srpg-player.mjs';
import { eventually } from './support/visitor.mjs';

const DESKTOP = { viewport: { width: 1280, height: 720 } };
/** The desktop, at a zoom of 200%. */
const ZOOMED = { viewport: { width: 640, height: 360 } };
const DARK = { colorScheme: 'dark' };
const JAPANESE = { locale: 'ja-JP' };
const NOT_FOUND = { expectedFault: /status of 404/ };

/** Like `scenario`, with `check` and `walk`. All that they find is reported together, at the end. */
const pages = (name, play) =>
  scenario(name, async (world) => {
    const findings = [];
    /** Waits for `selector` to show, and audits the page. */
    async function check(visitor, selector) {
      await visitor.page.locator(selector).first().waitFor();
      const what = `${new URL(visitor.page.url()).pathname} with ${selector}`;
      findings.push(...(await audit(visitor, what)));
      const spill = await visitor.page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      if (spill > 0) findings.push(`${what} scrolls sideways`);
    }
    const walk = async (visitor) => findings.push(...(await unseenTabStops(visitor, visitor.page.url())));
    async function checkDialog(visitor, key) {
      await press(visitor, key);
      await check(visitor, 'dialog[open]');
      await visitor.page.keyboard.press('Escape');
    }
    await play({ ...world, check, walk, checkDialog });
    assert.deepEqual(findings, []);
  });

/** Presses a button by the key of its text, whatever the language. */
const press = ({ page }, key) =>
  page.locator(`button:has([data-text="${key}"]), button[data-label="${key}"]`).first().press('Enter');

async function openReplay(visitor, room) {
  await visitor.page.goto(`${room.link}/replay`);
  await visitor.page.locator('.replay .stage[aria-busy=false]').waitFor();
}

pages('the front page', async ({ server, visit, check, walk }) => {
  const visitor = await visit({ ...DESKTOP, ...NOT_FOUND });
  await visitor.page.goto(server.url);
  await check(visitor, '.poster canvas');

  const host = await visit({ ...PHONE, ...DARK, ...JAPANESE });
  await host.open((await newRoom(server, 'tank', {}, { listed: true })).seatLink('blue', 'red'));
  await visitor.page.reload();
  await visitor.page.getByRole('textbox', { name: 'Room code or link' }).fill('nonsense');
  await visitor.page.keyboard.press('Enter');
  await check(visitor, '.lobby .room-list li');
  await walk(visitor);

  for (const game of ['tank', 'driller', 'srpg']) {
    await host.page.goto(`${server.url}/#${game}`);
    await check(host, `.unfinished ~ * .chosen[data-game=${game}]`);
  }
  await walk(host);
});

pages('Tank Change: the room, its dialogs and its chat', async (world) => {
  const { server, visit, check, walk, checkDialog } = world;
  const room = await newRoom(server, 'tank');
  const [host, guest] = [await visit(DESKTOP), await visit({ ...PHONE, ...DARK, ...JAPANESE })];
  await host.open(room.seatLink('blue'));
  await check(host, 'dialog[open]');
  await host.page.keyboard.press('Escape');
  await check(host, '.notice');
  await checkDialog(host, 'tank.give_up');

  await guest.open(room.link);
  await check(guest, '.stage');
  await guest.open(room.seatLink('red'));
  await host.sees('.seat[data-seat=red]', /online/);
  for (const key of ['invite.button', 'carry.button', 'name.change', 'leave.button'])
    await checkDialog(guest, key);

  await press(host, 'tank.hint');
  await check(guest, '.notice.ask');
  await walk(guest);
  await host.choose([0, 0], [6, 0]);
  await check(host, '.tank-status[data-tone=bad]');
  await host.page.keyboard.press('l');
  await check(host, '.board-words:focus');

  // On the desktop the chat has opened by itself.
  await press(guest, 'chat.title');
  for (const visitor of [host, guest]) {
    await visitor.page.locator('.chat input[type=text]').fill('Good luck');
    await visitor.page.keyboard.press('Enter');
  }
  await guest.page.locator('.chat summary').press('Enter');
  await check(guest, '.chat .line.mine');
  await check(host, '.chat .line:not(.mine)');
  await walk(host);
});

pages('Tank Change: both ends of a round, and the replay', async (world) => {
  const { server, visit, check, walk, checkDialog } = world;
  const room = await newRoom(server, 'tank', { distance: 1 });
  const [player, spectator] = [await visit({ ...ZOOMED, ...DARK }), await visit({ ...PHONE, ...JAPANESE })];
  await player.open(room.seatLink('blue', 'red'));
  await player.press('Give up');
  await player.press('Show the solution');
  await check(player, '.round-end');
  await walk(player);

  await player.press('Play again');
  await player.isTold(/^Move 1 /);
  await player.press('Hint');
  await check(player, '.tank-status[data-tone=hint]');
  const { tanks, turn, rows } = (await player.room()).state;
  const goalRow = turn === 'blue' ? rows - 1 : 0;
  const last = tanks.find(({ side, at }) => side === turn && at[0] !== goalRow);
  await player.choose(
    last.at,
    last.safe.find(([row]) => row === goalRow),
  );
  await check(player, '.tank-finish');
  await spectator.open(room.link);
  await check(spectator, '.round-end');

  await openReplay(spectator, room);
  await check(spectator, '.replay');
  await checkDialog(spectator, 'replay.share');
  await openReplay(player, room);
  await player.page.keyboard.press('End');
  await check(player, '.replay');
  await walk(player);
  await checkDialog(player, 'replay.keys');
});

pages('SRPG: exploring, the editor and My maps', async ({ server, visit, check, walk, checkDialog }) => {
  const player = await visit({ ...PHONE, ...JAPANESE, expectedFault: /status of 400/ });
  await player.open((await newRoom(server, 'srpg')).seatLink('player'));
  await check(player, '.srpg-legend');
  await checkDialog(player, 'srpg.menu');
  await press(player, 'srpg.edit.open');
  await check(player, '.editor-verdict[data-tone=good]');
  await walk(player);
  await press(player, 'editor.menu');
  await check(player, '.editor-menu');
  await press(player, 'editor.paste');
  await player.page.locator('.srpg-paste').fill('9');
  await check(player, '.srpg-paste[aria-invalid]');

  await player.page.setViewportSize(DESKTOP.viewport);
  await player.page.goto(`${server.url}/editor?new=battle`);
  await player.page.locator('.srpg-map').press('5');
  // Water under the knight, and an enemy selected.
  for (const key of ['u', 'Enter', 'e', 'u', 'Enter']) await player.page.keyboard.press(key);
  await check(player, '.editor-verdict[data-tone=bad]');
  await press(player, 'level.duel.name');
  await press(player, 'invite.button');
  await check(player, 'dialog form');
  await player.page.keyboard.type('Ford');
  await player.page.keyboard.press('Enter');
  const link = await player.page.locator('.copy-field input').inputValue();
  await player.page.goto(`${server.url}/maps`);
  await check(player, '.map-card');
  await player.page.goto(link);
  await check(player, '.shared-map');
});

pages('SRPG: a battle, its end, its replay, and the leaderboards', async (world) => {
  const { server, visit, check, walk, checkDialog } = world;
  const room = await newRoom(server, 'srpg', { mode: 'battle' }, { listed: true });
  const [visitor, spectator] = [await visit(DESKTOP), await visit({ ...PHONE, ...DARK, ...JAPANESE })];
  const player = new SrpgPlayer(visitor);
  await visitor.open(room.seatLink('player'));
  await check(visitor, '.srpg-inspector');
  await checkDialog(visitor, 'srpg.end_turn');
  await player.keys('n', 't');
  await check(visitor, '.srpg-forecast');
  await player.keys('l');
  await check(visitor, '.board-words:focus');
  await player.keys('Escape', 'Escape');
  await walk(visitor);
  await spectator.open(room.link);
  await spectator.page.locator('.srpg-map').press('Enter');
  await check(spectator, '.srpg-stats');
  await spectator.page.goto('about:blank');

  for (const action of winningActions(1)) {
    await player.order(action);
    await player.settled();
  }
  await check(visitor, '.round-end.ask');
  await spectator.open(room.link);
  await check(spectator, '.srpg-finish');
  await openReplay(spectator, room);
  await check(spectator, '.replay');
  await walk(spectator);

  for (const reader of [visitor, spectator]) {
    await reader.page.goto(`${server.url}/leaderboards?game=srpg&scenario=1#${room.room}`);
    await check(reader, 'tr.linked');
  }
  await walk(visitor);
  await spectator.page.locator('.chooser a[href*="day="]').press('Enter');
  await check(spectator, '.days');
  await walk(spectator);
});

pages('Driller: before, in and after a round, and its replay', async (world) => {
  const { server, visit, check, walk, checkDialog } = world;
  const room = await newRoom(server, 'driller', { field: openShaft(9) });
  const [player, spectator] = [await visit({ ...PHONE, ...JAPANESE }), await visit({ ...DESKTOP, ...DARK })];
  await player.open(room.seatLink('player'));
  await check(player, '.driller-card');
  await walk(player);
  await spectator.open(room.link);
  await check(spectator, '.driller-hud');

  await press(player, 'driller.start');
  await eventually(async () => assert.equal((await player.room()).state.status, 'playing'));
  await advanceClock(server, 1000);
  await check(player, '.driller-hud');
  await press(player, 'driller.pause');
  await check(player, '.driller-card');
  await checkDialog(player, 'driller.restart');
  // Standing still, the miner runs out of air. On a machine that stalls, P has to be pressed more than once.
  await eventually(async () => {
    if (await player.page.locator('.driller-card').isVisible()) await player.page.keyboard.press('p');
    await advanceClock(server, 400_000);
    assert.equal((await player.room()).state.status, 'lost');
  });
  for (const visitor of [player, spectator]) await check(visitor, '.round-end');

  await openReplay(spectator, room);
  await check(spectator, '.replay');
  await walk(spectator);
  await spectator.page.goto(`${server.url}/leaderboards`);
  await check(spectator, '.board .note');
});

pages('the pages that say what went wrong', async ({ server, visit, check }) => {
  const room = await newRoom(server, 'tank');
  const [desktop, phone] = [
    await visit({ ...DESKTOP, ...DARK, ...NOT_FOUND }),
    await visit({ ...PHONE, ...JAPANESE, ...NOT_FOUND }),
  ];
  await phone.page.goto(`${server.url}/r/0000000000`);
  await check(phone, '.placard.missing');
  await desktop.page.goto(`${server.url}/r/0000000000/replay`);
  await check(desktop, '.placard.no_room');
  await phone.page.goto(`${room.link}/replay?round=9`);
  await check(phone, '.placard.no_round');

  await desktop.page.route('**/api/**/leaderboards/**', (route) => route.abort());
  await desktop.page.goto(`${server.url}/leaderboards`);
  await check(desktop, 'button:has([data-text="boards.retry"])');

  await phone.open(room.link);
  await phone.page.routeWebSocket(/./, (socket) => socket.close());
  await phone.page.reload();
  await check(phone, '.placard.unreachable');
});
