// Tank Change by ear: with the keyboard, and nothing to read but the accessibility tree.
import assert from 'node:assert/strict';
import { assertFits } from './support/fit.mjs';
import { Listener } from './support/listener.mjs';
import { newRoom } from './support/new-room.mjs';
import { advanceClock, PHONE, scenario, twoPlayers } from './support/scenario.mjs';

const PLACE = /row \d, column \d/g;
const DIAGONALS = [-1, 1].flatMap((down) => [-1, 1].map((right) => [down, right]));
const OTHER = { Blue: 'Red', Red: 'Blue' };

const placesIn = (words) => words.match(PLACE);

/** A shortest solution, worked out from the rules and from places by their spoken names. */
function solve(places, start, goal) {
  const raysFrom = (place) => {
    const [row, col] = place.match(/\d/g).map(Number);
    return DIAGONALS.map(([down, right]) =>
      [1, 2, 3, 4]
        .map((steps) => `row ${row + down * steps}, column ${col + right * steps}`)
        .filter((other) => places.includes(other)),
    );
  };
  const rays = new Map(places.map((place) => [place, raysFrom(place)]));
  const keyOf = ({ Blue, Red }) => `${[...Blue].sort()}|${[...Red].sort()}`;
  const queue = [{ tanks: start, side: 'Blue', moves: [] }];
  const seen = new Set();
  for (const { tanks, side, moves } of queue) {
    if (keyOf(tanks) === keyOf(goal)) return moves;
    const covered = tanks[OTHER[side]].flatMap((enemy) => rays.get(enemy).flat());
    for (const from of tanks[side]) {
      for (const ray of rays.get(from)) {
        for (const to of ray) {
          if (tanks.Blue.includes(to) || tanks.Red.includes(to)) break;
          const after = { ...tanks, [side]: tanks[side].map((at) => (at === from ? to : at)) };
          if (covered.includes(to) || seen.has(side + keyOf(after))) continue;
          seen.add(side + keyOf(after));
          queue.push({ tanks: after, side: OTHER[side], moves: [...moves, { side, from, to }] });
        }
      }
    }
  }
  assert.fail('the board as described has no solution');
}

/** Presses N or M until the focus is on that place. */
async function jump(listener, key, place) {
  for (let presses = 0; presses < 12; presses++) {
    await listener.press(key);
    if ((await listener.focus()).name.startsWith(place)) return;
  }
  assert.fail(`${key} does not lead to ${place}`);
}

async function drive(listener, from, to) {
  await jump(listener, 'n', from);
  await listener.ask('Enter', new RegExp(`^In reach: [^.]*${to}[^.]*\\.$`));
  await jump(listener, 'm', to);
  await listener.press('Enter');
}

async function atTheBoard(visitor) {
  const listener = await Listener.at(visitor);
  await listener.tabTo(/^row \d/);
  return listener;
}

async function hotseat(visit, options) {
  const visitor = await visit(options);
  await visitor.sitDown('blue', 'red');
  return atTheBoard(visitor);
}

scenario('Tank Change is solved by keyboard, from the accessibility tree alone', async ({ visit }) => {
  const listener = await hotseat(visit);
  const board = await listener.find('application', /^Board$/);
  assert.match(board.description, /N goes to a tank/);
  const places = board.children.map(({ name }) => placesIn(name)[0]);
  const bySide = (lines) => Object.fromEntries(lines.map((line) => [line.match(/\w+/)[0], placesIn(line)]));
  const tanks = bySide(await listener.listUnder(/^Tanks$/));
  const goal = bySide((await listener.listUnder(/^Places and goals$/)).slice(1));

  const moves = solve(places, tanks, goal);
  assert.equal(moves.length, 18);
  for (const [i, { side, from, to }] of moves.entries()) {
    await drive(listener, from, to);
    const arrival = goal[side].includes(to) ? ' It is on a goal.' : '';
    const next = i < 17 ? `Move ${i + 2}: ${OTHER[side]}’s turn.` : 'Solved in 18 moves. Par is 18.';
    await listener.hears(
      new RegExp(`^${side} drives from ${from} to ${to}.${arrival} ${next}${i < 17 ? '$' : ''}`),
    );
  }
  assert.deepEqual(bySide(await listener.listUnder(/^Tanks$/)), goal);
  await listener.isOn('region', /^Perfect!$/);
  assert.ok(await listener.find('image', /^3 of 3 stars$/));

  await listener.tabTo(/^Play again$/);
  await listener.ask('Enter', /A new round begins\. Blue: row 1, column 1; .* Move 1: Blue’s turn\.$/);
  await listener.isOn('button', /^row \d/);
});

scenario('the words do not give the safe places away, until the lines of fire are on', async ({ visit }) => {
  const listener = await hotseat(visit);
  const [from, exposed] = ['row 5, column 1', 'row 2, column 4'];
  await jump(listener, 'n', from);
  await listener.ask('Enter', `In reach: row 1, column 5; ${exposed}; row 3, column 3; row 4, column 2.`);
  assert.equal((await listener.focus()).pressed, 'true');
  await jump(listener, 'm', exposed);
  assert.equal((await listener.focus()).name, `${exposed}; in reach`);
  assert.deepEqual(await listener.listUnder(/lines of fire/), []);

  await listener.ask('f', /^Red’s lines of fire: .*From row 5, column 7 to row 1, column 3\./);
  assert.equal((await listener.focus()).name, `${exposed}; in reach; in Red’s line of fire`);
  assert.equal((await listener.listUnder(/lines of fire/)).length, 4);
  await listener.press('z');
  await listener.isOn('button', /^row 3, column 3; in reach$/);
  await listener.press('e');

  const shot = `Blue drives from ${from} to ${exposed}. Shot from row 5, column 7! It goes back. Move 1: Blue’s turn.`;
  await listener.ask('Enter', shot);
  await listener.ask('Enter', 'No tank there. Choose one of Blue’s.');
  await listener.ask('u', 'Undo: not possible now.');
  await listener.ask('r', shot);
  await listener.ask(
    'b',
    /^Move 1 · Blue’s turn\. Blue: row 1, column 1; row 3, column 1; row 5, column 1\. Red: /,
  );
});

scenario('a partner and a spectator hear each move once, and consent keeps the focus', async ({ visit }) => {
  const { host, guest, links } = await twoPlayers(visit);
  const spectator = await visit({ locale: 'ja-JP' });
  await spectator.open(links.watch);
  const [blue, red] = [await atTheBoard(host), await atTheBoard(guest)];
  const onlooker = await Listener.at(spectator);

  await drive(blue, 'row 1, column 1', 'row 3, column 3');
  const moved = 'Blue drives from row 1, column 1 to row 3, column 3.';
  await blue.hears(`${moved} Move 2: Red’s turn.`);
  await red.hears(`${moved} Move 2: your turn, Red.`);
  await onlooker.hears('青軍、1行1列から3行3列へ。 2手目、赤軍の番です。');

  await blue.press('u');
  await red.hears(/undo a move/);
  await red.tabTo(/^Agree$/);
  const undone = 'Undone: Blue goes back from row 3, column 3 to row 1, column 1.';
  await red.ask('Enter', `${undone} Move 1: Blue’s turn.`);
  await red.isOn('button', /^row \d/);

  await host.page.close();
  await red.hears(/Waiting for Blue to come back\.$/);
});

scenario('the bot’s moves, a hint and the solution are read out', async ({ server, visit }) => {
  const visitor = await visit();
  await visitor.open((await newRoom(server, 'tank', { bot: 'red' })).seatLink('blue'));
  const listener = await atTheBoard(visitor);
  const [from, to] = placesIn(await listener.ask('h', /^Hint: Blue from [^.]+\. 18 moves to go\.$/));
  await drive(listener, from, to);
  await listener.hears(/^Blue drives [^.]+\. Move 2: Red’s turn\.$/);
  await advanceClock(server, 700);
  await listener.hears(/^Red drives [^.]+\. Move 3: your turn, Blue\.$/);
  await listener.ask('u', /^Undone: Red [^.]+\. Undone: Blue [^.]+\. Move 1: your turn, Blue\.$/);

  await listener.tabTo(/^Give up$/);
  await listener.press('Enter');
  await listener.tabTo(/^Show the solution$/);
  await listener.ask('Enter', /^The round is given up\. A solution of 18 moves is playing\./);
  await listener.isOn('button', /^row \d/);
  assert.equal((await listener.listUnder(/^Solution$/))[0], `From ${from} to ${to}.`);
  await listener.tabTo(/^Next$/);
  await listener.ask('Enter', /Solution · move \d+ of 18\. (Blue|Red) drives from/);
});

scenario('L shows the board in words and the keys, and Escape leads back', async ({ visit }) => {
  const visitor = await visit();
  await visitor.sitDown('blue', 'red');
  const listener = await atTheBoard(visitor);
  const width = async () => (await visitor.page.locator('.board-words').boundingBox()).width;
  await listener.press('ArrowDown', 'l');
  await listener.isOn('region', /^The board in words$/);
  assert.ok((await width()) > 300);
  await listener.press('Escape');
  await listener.isOn('button', /^row 2, column 2$/);
  assert.equal(await width(), 1);
  await listener.press('Tab');
  await listener.isOn('button', /^Hint$/);
});

for (const locale of ['en-US', 'ja-JP']) {
  scenario(`on a short phone, in ${locale}, a notice leaves the rules on the first screen`, async (world) => {
    const visitor = await world.visit({ ...PHONE, locale });
    await visitor.open((await newRoom(world.server, 'tank')).seatLink('blue'));
    await visitor.page.locator('dialog').press('Escape');
    await assertFits(visitor, '.notice, .rules li, [data-cell]');
    assert.ok(
      (await visitor.place([0, 0]).boundingBox()).width >= 44,
      'a place stays large enough for a finger',
    );
  });
}
