// Duels that are played to their end through the page.
import assert from 'node:assert/strict';
import { Hall } from '../support/hall.mjs';
import { audit } from './support/axe.mjs';
import { blunder, BOT_PAUSE_MS, hunt, letBotPlay, winnableRoom } from './support/duel-plans.mjs';
import { DuelPlayer } from './support/duel-player.mjs';
import { assertFits } from './support/fit.mjs';
import { asViewer } from './support/replay-viewer.mjs';
import { advanceClock, ANIMATED, PHONE, scenario } from './support/scenario.mjs';
import { player as seatHolder, twin } from './support/screens.mjs';
import { eventually } from './support/visitor.mjs';

/** The search for a game that can be won begins with a seed that has given one. */
const PROMISING_SEED = 4;

const armyOf = ({ units }, wanted) =>
  units
    .filter(({ side }) => side === wanted)
    .map((unit) => ({ class: unit.class, at: unit.at, leader: unit.leader }));

scenario(
  'two deploy, fight to a win and begin a rematch, through a reload and a crash',
  async ({ server, visit }) => {
    const [blue, red, spectator] = (await Promise.all([visit(), visit(), visit()])).map(
      (each) => new DuelPlayer(each),
    );
    await blue.page.goto(server.url);
    await blue.page.locator('.start-name input').fill('Aoi');
    await blue.page.getByRole('combobox', { name: 'Arena' }).selectOption('meadow');
    await blue.movesOn(() => blue.page.getByRole('button', { name: 'Challenge a friend' }).click());
    const links = await blue.visitor.links();
    await Promise.all([red.visitor.open(links.invite), spectator.visitor.open(links.watch)]);

    await red.visitor.isTold(/You are Red\. Press Ready/);
    const army = structuredClone(red.view.suggested);
    const archer = army.find((unit) => unit.class === 'archer');
    const vacant = red.view.zones.red.findLast((cell) => !army.some(({ at }) => String(at) === String(cell)));
    await red.drag(archer.at, vacant);
    await red.visitor.press('Crown it');
    for (const unit of army) unit.leader = unit === archer;
    archer.at = vacant;
    await red.visitor.reload();
    await red.deploy();
    await red.visitor.isTold(/Your army is ready.* Waiting for Blue/);
    await blue.visitor.isTold(/Red is ready/);
    await spectator.visitor.isTold(/Blue is still choosing/);
    assert.deepEqual(await spectator.unitsInWords(), []);
    await blue.deploy();
    assert.deepEqual(armyOf(await blue.state(), 'red'), army);
    await spectator.visitor.isTold(/Turn 1\/\d+ .* Blue’s turn/);

    await blue.playTurn(hunt);
    await red.playTurn(blunder);
    await blue.visitor.reload();
    await blue.visitor.sees('.srpg-inspector', /^Red’s last turn 1 unit moved/);

    await server.kill();
    await blue.visitor.isNotified(/Connection lost/);
    await server.start();
    for (const { page } of [blue, red, spectator]) await page.locator('.stage:not(.unplugged)').waitFor();
    for (let side; (side = (await blue.state()).to_move);) {
      await (side === 'blue' ? blue.playTurn(hunt) : red.playTurn(blunder));
      const { points } = await blue.state();
      await spectator.visitor.isTold(new RegExp(`Points: Blue ${points.blue}, Red ${points.red}`));
    }
    assert.deepEqual((await blue.visitor.room()).outcome, {
      ranks: { blue: 1, red: 2 },
      cause: 'leader_fell',
    });
    await blue.visitor.sees('.duel-end', /^Victory!$/);
    await red.visitor.sees('.duel-end', /^Defeat$/);
    await spectator.visitor.sees('.duel-end', /^Blue wins!$/);
    await spectator.visitor.isNotified(/Aoi wins! The leader of Red has fallen/);

    await red.visitor.press('Rematch');
    await blue.visitor.press('Accept rematch');
    await spectator.visitor.isTold(/Both are choosing/);
    await blue.deploy();
    await red.deploy();
    await red.visitor.isTold(/^Turn 1\/\d+ .* (Your turn|Choose a unit)/);
    await spectator.visitor.isTold(/^Turn 1\/\d+ .* Red’s turn/);
    assert.equal(await spectator.page.locator('.duel-end').count(), 0);
  },
);

scenario('on a phone, taps deploy, beat the bot and begin a rematch', async ({ server, visit }) => {
  const visitor = await visit(PHONE);
  const player = await DuelPlayer.seated(server, visitor, await winnableRoom(server, PROMISING_SEED));
  await visitor.isTold(/Press Ready/);
  await assertFits(visitor, '.status, .stage, .duel-classes .button, .actions .button');
  await player.deploy();
  await letBotPlay(server, player);
  await visitor.isTold(/go for the flags/);
  await visitor.reload();
  await visitor.isTold(/go for the flags/);
  while ((await player.state()).to_move) {
    await player.playTurn(hunt);
    await letBotPlay(server, player);
    assert.doesNotMatch(await player.page.locator('.status').innerText(), /go for the flags/);
  }
  await visitor.isNotified(/You win!/);
  await assertFits(visitor, '.duel-end, .notice .button');
  await visitor.press('Rematch');
  await visitor.isTold(/Press Ready/);
  assert.equal((await visitor.room()).round, 2);
});

scenario(
  'a point has its banner and its sound, and match point is a last chance',
  async ({ server, visit }) => {
    const visitor = await visit();
    await visitor.page.clock.install();
    const { room } = await DuelPlayer.seated(server, visitor, { arena: 1, clock: false }, ['red']);
    await visitor.press('Close');
    const [blue, red] = [await seatHolder(server, room, 'blue'), await twin(server, visitor, room)];
    await visitor.isTold(/Press Ready/);
    await visitor.stopClock();
    for (const side of [blue, red]) await side.play({ kind: 'deploy', units: side.state.suggested });
    const voices = () => visitor.page.evaluate(() => window.spy.voices);
    /** The page's clock stands, so a banner stays until the test lets it go. */
    async function showsBanner(pattern) {
      await eventually(async () => {
        await visitor.page.clock.runFor(50);
        assert.match(await visitor.page.locator('.srpg-overlay').innerText(), pattern);
      });
    }
    for (let points = 0; points < blue.state.points_to_win - 1;) {
      await blue.until(() => blue.state.to_move === 'blue');
      while (blue.state.to_move === 'blue') await blue.play(hunt(blue.state));
      await showsBanner(/Your turn$/);
      const heard = await voices();
      const { state } = await red.play({ kind: 'end_turn' });
      if (state.points.blue === points) continue;
      points++;
      await showsBanner(points < state.points_to_win - 1 ? /Blue scores!$/ : /Match point!$/);
      assert.ok((await voices()) > heard);
      assert.equal(await visitor.page.locator('.duel-pips[data-side=blue] .won').count(), points);
    }
    await blue.until(() => blue.state.to_move === 'blue');
    await blue.play({ kind: 'end_turn' });
    await showsBanner(/Last chance!$/);
    await visitor.isTold(/last chance! Draw level on flags, or Blue wins/);
  },
);

scenario('the picture catches up within a second once the player’s clock runs', async ({ server, visit }) => {
  const visitor = await visit(ANIMATED);
  await visitor.page.clock.install();
  const player = await DuelPlayer.seated(server, visitor, { bot: 'blue', seed: 1, arena: 1 }, ['red']);
  await visitor.isTold(/Press Ready/);
  await visitor.stopClock();
  await player.deploy();
  while ((await player.state()).to_move !== 'red') {
    const { seq } = await visitor.room();
    await advanceClock(server, BOT_PAUSE_MS);
    await eventually(() => assert.ok(player.seq > seq));
  }
  await visitor.page.locator('.seat[data-seat=red] .clock.running').waitFor();
  assert.equal(await visitor.page.locator('.stage').getAttribute('aria-busy'), 'true');
  await visitor.page.clock.runFor(1000);
  assert.equal(await visitor.page.locator('.stage').getAttribute('aria-busy'), 'false');
  await visitor.sees('.srpg-banner', /Your turn$/);

  await visitor.press('Last turn');
  await visitor.page.clock.runFor(100);
  await visitor.isTold(/Looking back/);
  await visitor.page.keyboard.press('Escape');
  await visitor.sees('.srpg-inspector', /^Blue’s last turn \d units? moved/);
  await player.settled();
});

scenario(
  'a replay has the deploying, the turns, the points, the clocks and the outcome',
  async ({ server, visit }) => {
    const hall = new Hall(server.url);
    const room = await hall.createRoom({ arena: 1 }, { game: 'duel' });
    const sides = {
      blue: await hall.join(room, { seats: ['blue'], name: 'Aoi' }),
      red: await hall.join(room, { seats: ['red'], name: 'Ren' }),
    };
    const { blue, red } = sides;
    await blue.play({ kind: 'deploy', units: blue.state.suggested });
    const viewer = asViewer(await visit({ expectedFault: /status of 403/ }));
    await viewer.page.goto(`${server.url}/r/${room}/replay`);
    await viewer.sees('.placard', /still a secret/);
    await red.play({ kind: 'deploy', units: red.state.suggested });
    await hall.advance(45_000);
    while (!(await hall.readRoom(room)).state.points.blue) {
      const { state } = await hall.readRoom(room);
      await sides[state.to_move].play(state.to_move === 'blue' ? hunt(state) : { kind: 'end_turn' });
    }
    const { clock } = await red.play({ kind: 'resign' });
    hall.hangUp();

    await viewer.watch(`${server.url}/r/${room}/replay`);
    await viewer.sees('.seat .clock', /^5:00 5:00$/);
    await viewer.slider.press('End');
    await viewer.sees('.replay-caption', /^.Aoi. wins! .Ren. resigned\.$/);
    await viewer.sees('.duel-score', /Points: Blue 1, Red 0/);
    const written = (ms) => `${Math.floor(ms / 60_000)}:${String((ms / 1000) % 60).padStart(2, '0')}`;
    await viewer.sees(
      '.seat .clock',
      new RegExp(`^${written(clock.left_ms.blue)} ${written(clock.left_ms.red)}$`),
    );
    await viewer.sees('.replay-moves', /Blue deploys .* Red deploys .* Blue scores/);
    const chapters = await viewer.page
      .locator('[data-chapter]')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.chapter));
    assert.deepEqual(chapters.slice(0, 2), ['Turn 1 · Blue’s turn', 'Turn 1 · Red’s turn']);
    assert.deepEqual(await audit(viewer, 'the replay'), []);
  },
);
