// Remakes docs/images, or just those that are named: `node tests/browser/manual-pictures.mjs [NAME…]`, after `make`.
import { writeFileSync } from 'node:fs';
import png from 'upng-js';
import { FOUR, OwnBuild } from '../support/own-games.mjs';
import { startServer } from '../support/server.mjs';
import { SOLUTION } from './support/classic.mjs';
import { miner } from './support/driller-player.mjs';
import { letBotPlay, marchOnFlags } from './support/duel-plans.mjs';
import { DuelPlayer } from './support/duel-player.mjs';
import { extras } from './support/hall-extras.mjs';
import { MapMaker, REFUSED_LEVEL } from './support/map-maker.mjs';
import { newRoom } from './support/new-room.mjs';
import { racecourse } from './support/racers.mjs';
import { ANIMATED, twoPlayers, withBrowser, withChromium } from './support/scenario.mjs';
import { SrpgPlayer, winningActions } from './support/srpg-player.mjs';

const SCREEN = { viewport: { width: 1280, height: 800 } };
/** Too narrow for the chat to open beside a game for two. */
const NARROW = { viewport: { width: 1200, height: 660 } };
const MOVING = { browser: { ...ANIMATED, ...SCREEN } };

const LIVE_GAMES = [
  ['srpg', { mode: 'battle', scenario: 2 }, { player: 'Noor' }],
  ['driller', {}, { player: 'もぐら' }],
  ['tank', {}, { blue: 'Mika' }],
];

async function still(visitor, options) {
  await visitor.page.evaluate(() => scrollTo(0, 0));
  await visitor.atRest();
  return visitor.page.screenshot(options);
}

/** Each is given `{ server, visit }`, and returns its screenshot. */
const PICTURES = {
  async start({ server, visit }) {
    const visitor = await visit({ viewport: { width: 1280, height: 720 } });
    await visitor.page.goto(server.url, { waitUntil: 'networkidle' });
    return still(visitor);
  },

  async hall({ server, visit }) {
    const visitor = await visit(SCREEN);
    const join = await extras(visitor);
    for (const [game, options, names] of LIVE_GAMES) {
      const { room } = await newRoom(server, game, options, { invite: undefined, listed: true });
      for (const [seat, name] of Object.entries(names)) await join(room, { seats: [seat], name });
    }
    await visitor.start('Battle');
    await visitor.start('Play beside the bot');
    await visitor.page.goto(server.url, { waitUntil: 'networkidle' });
    await visitor.page.mouse.move(0, 0);
    return still(visitor, { fullPage: true });
  },

  async 'tank-change'({ visit }) {
    const { host, guest } = await twoPlayers(visit, {}, NARROW);
    const played = 6;
    for (const [i, move] of SOLUTION.slice(0, played).entries())
      await (i % 2 ? guest : host).play([move], i + 1);
    await host.isTold(/Choose a tank/);
    const [from, to] = SOLUTION[played];
    await host.choose(from);
    await host.place(to).hover();
    await host.page.locator('.toast').waitFor({ state: 'detached' });
    return still(host);
  },

  async driller(world) {
    const player = await miner(world, { seed: 3 }, MOVING);
    await player.begin();
    await player.page.keyboard.down('ArrowDown');
    await player.pass(1800, 50);
    return player.page.screenshot();
  },

  async srpg({ visit }) {
    const scenario = 2;
    const player = await SrpgPlayer.seated(await visit(SCREEN), { mode: 'battle', scenario });
    for (const action of winningActions(scenario)) {
      const mover = (await player.state()).units.find(({ id }) => id === action.unit);
      const walksAndAttacks = action.target !== undefined && Math.abs(mover.at[1] - action.to[1]) > 1;
      if (walksAndAttacks) {
        await player.prepare(action);
        break;
      }
      await player.order(action);
      await player.settled();
    }
    await player.page.locator('.srpg-forecast').waitFor();
    return still(player.visitor);
  },

  async duel({ server, visit }) {
    const player = await DuelPlayer.seated(server, await visit(SCREEN), { bot: 'red', arena: 2, seed: 3 });
    await player.deploy();
    await letBotPlay(server, player);
    for (let turns = 0; turns < 2; turns++) {
      await player.playTurn(marchOnFlags);
      await letBotPlay(server, player);
    }
    await player.page.mouse.move(0, 0);
    await player.page.locator('.srpg-banner', { hasText: 'Turn 3' }).waitFor();
    await player.page.locator('.srpg-banner').waitFor({ state: 'detached' });
    return still(player.visitor);
  },

  async race(world) {
    const race = await racecourse(world, { bots: 3, stages: 2, seed: 8 });
    const aoi = await race.enter('Aoi', MOVING);
    await aoi.page.getByRole('button', { name: 'Ready!' }).click();
    await aoi.page.locator('.driller-banner.count').waitFor();
    await aoi.page.keyboard.down('ArrowDown');
    await race.skipCountdown();
    await race.pass(2500, 100);
    return aoi.page.screenshot();
  },

  async editor({ visit }) {
    const visitor = await visit({ ...SCREEN, ...REFUSED_LEVEL });
    const maker = await MapMaker.at(visitor);
    await maker.page.getByRole('textbox', { name: 'Title' }).fill('The ford');
    await maker.page.getByRole('button', { name: 'Knight' }).first().click();
    await maker.drag([4, 3], [3, 4]);
    await maker.isTold(/cannot stand/);
    return still(visitor);
  },

  /** The tutorial's game needs a server of its own. */
  async four() {
    const build = new OwnBuild();
    build.make(FOUR);
    const server = await startServer({ command: [build.binary] });
    let picture;
    await withChromium(server.url, async (visit) => {
      const { seatLink } = await newRoom(server, 'four');
      const [blue, red] = await Promise.all([visit(NARROW), visit()]);
      await red.open(seatLink('red'));
      await blue.open(seatLink('blue'));
      for (const [i, column] of [...'34455656616'].entries()) {
        const mover = i % 2 ? red : blue;
        await mover.sees('.status strong', /^Your turn$/);
        await mover.page.getByRole('button', { name: `Column ${column}:` }).click();
      }
      await blue.isNotified(/You win/);
      await blue.page.mouse.move(0, 0);
      picture = await still(blue);
    }).finally(() => server.stop());
    return picture;
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES)) {
  await withBrowser(async (world) => {
    const image = png.decode(await PICTURES[name](world));
    // A palette of 256 colours makes the file a third of the size.
    const small = png.encode(png.toRGBA8(image), image.width, image.height, 256);
    writeFileSync(new URL(`../../docs/images/${name}.png`, import.meta.url), Buffer.from(small));
  });
}
