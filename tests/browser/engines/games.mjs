// A row for each game: `start` leads from the start page into a room, and `play` to a result on the screen.
import assert from 'node:assert/strict';
import { GOAL } from '../support/classic.mjs';
import { winningActions } from '../support/srpg-player.mjs';
import { eventually } from '../support/visitor.mjs';

/** Runs in the page: where a cell of a map is, measured from the cursor. */
function spotOf(row, col) {
  const cursor = document.querySelector('.srpg-cursor');
  const { left, top, width } = cursor.getBoundingClientRect();
  const [cursorRow, cursorCol] = cursor.dataset.cell.split(',');
  return [left + (col - cursorCol + 0.5) * width, top + (row - cursorRow + 0.5) * width].map(Math.round);
}

async function clickCell({ driver }, cell) {
  const spot = await eventually(async () => {
    assert.equal(await driver.run(() => document.querySelector('.stage').ariaBusy), 'false');
    return driver.run(spotOf, ...cell);
  });
  await driver.click(...spot);
}

/** @type {Record<string, Record<'start' | 'play', (person: import('./person.mjs').Person) => Promise<void>>>} */
export const GAMES = {
  tank: {
    async start(person) {
      await person.focus('[data-game=tank] select[aria-label=Practice]');
      await person.keys('2');
      await person.press('Play both sides');
    },
    async play(person) {
      // Two moves from the goal, each side has one tank to bring to its one free place.
      for (const move of [1, 2]) {
        await person.sees('.status [role=status]', new RegExp(`^Move ${move} `));
        const { turn, tanks } = await person.state();
        const cells = tanks.filter(({ side }) => side === turn).map(({ at }) => String(at));
        const goal = GOAL[turn].split(' ');
        await person.click(`[data-cell="${cells.find((cell) => !goal.includes(cell))}"]`);
        await person.click(`[data-cell="${goal.find((cell) => !cells.includes(cell))}"]`);
      }
      await person.sees('.status [role=status]', /^Solved in 2 moves/);
    },
  },

  duel: {
    start: (person) => person.click('[data-game=duel] button', 'Easy bot'),
    async play(person) {
      await person.press('Ready');
      const { units } = await eventually(async () => {
        const state = await person.state();
        assert.equal(state.to_move, 'blue');
        return state;
      });
      await person.sees('.status [role=status]', /Choose a unit|Your turn/);
      const { id, at, range } = units.find((unit) => unit.side === 'blue' && unit.range.length > 1);
      for (const cell of [at, range[1].at]) await clickCell(person, cell);
      await person.press('Wait here');
      await person.sees('.narrator', new RegExp(`row ${range[1].at[0] + 1}, column ${range[1].at[1] + 1}`));
      await eventually(async () => {
        assert.deepEqual((await person.state()).units.find((unit) => unit.id === id).at, range[1].at);
      });
    },
  },

  driller: {
    async start(person) {
      await person.click('[data-game=driller] input');
      await person.keys('1');
      await person.press('New game');
    },
    async play(person) {
      await person.press('START');
      await eventually(async () => {
        // A machine that stalls makes the server pause.
        if (/Paused/i.test(await person.read('.driller-card'))) await person.click('.driller-card .primary');
        await person.keys('ArrowDown');
        assert.ok(parseInt(await person.read('[data-reading=depth] dd')) >= 3);
      });
      assert.ok((await person.state()).score > 0);
    },
  },

  race: {
    start: (person) => person.press('Race the bots now'),
    async play(person) {
      await person.press('Ready!');
      await eventually(async () => {
        // A machine that stalls makes the server pause.
        if (/paused/.test(await person.read('.race-waiting'))) await person.press('Ready!');
        await person.keys('ArrowDown');
        assert.ok(parseInt(await person.read('[data-reading=depth] dd')) >= 2);
      });
      await person.press('Resign');
      await person.click('dialog .danger');
      await person.sees('.race-tab', /Resigned.*Hard bot.*Medium bot.*Easy bot/);
    },
  },

  srpg: {
    start: (person) => person.click('[data-game=srpg] button', 'Battle'),
    async play(person) {
      const [{ unit, to, target }] = winningActions(1);
      const unitOf = async (wanted) => (await person.state()).units.find(({ id }) => id === wanted);
      const victim = await unitOf(target);
      for (const cell of [(await unitOf(unit)).at, to, victim.at]) await clickCell(person, cell);
      await person.press('Attack');
      await person.sees('.narrator', /strikes|hits/);
      const { hp } = await unitOf(target);
      assert.ok(hp < victim.hp);
      await clickCell(person, victim.at);
      await person.sees('.srpg-inspector', new RegExp(`\\b${hp} ?/ ?${victim.max_hp}\\b`));
    },
  },
};
