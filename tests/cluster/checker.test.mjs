// The checker finds each kind of damage, when it is done to the record of real games.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Hall } from '../support/hall.mjs';
import { startServer } from '../support/server.mjs';
import { eventually } from '../support/wait.mjs';
import { findings, readStored } from './support/checker.mjs';
import { Games } from './support/games.mjs';
import { History } from './support/history.mjs';

const isSteer = ({ action }) => action.kind === 'steer';
const longestLog = ({ rounds }) => rounds.map(({ log }) => log).sort((a, b) => b.length - a.length)[0];
const staysOf = ({ connections }) => connections.filter(({ isSeated, views }) => isSeated && views.length);

/** A player's return to the room, as it was at `view`. */
const comeBack = (history, view) =>
  history.saw(history.connection(['player']), { ...view, events: undefined });

/** By the kind of finding: ways to change a history and what is stored. */
const ANY_GAME = {
  forked: (history) => (staysOf(history)[0].views[1].state.status = 'another'),
  gap: (history) => staysOf(history)[0].views.splice(1, 1),
  lost: (history, stored) => (stored.view = staysOf(history).at(-1).views.at(-2)),
};
const TURN_BASED = {
  lost: (history, stored) => (longestLog(stored)[0].action = { kind: 'hint' }),
  doubled: (history, stored) => longestLog(stored).push(longestLog(stored).at(-1)),
};
const REAL_TIME = {
  lost: (history, stored) => longestLog(stored).splice(longestLog(stored).findIndex(isSteer), 1),
  doubled: (history, stored) => longestLog(stored).push(longestLog(stored).find(isSteer)),
};
const SET_BACK = { lost: (history) => comeBack(history, staysOf(history)[0].views[0]) };

test('the checker passes real games, and finds what is then done to them', async () => {
  const server = await startServer({ flags: ['--keep-rounds', '0'] });
  const hall = new Hall(server.url);
  try {
    const games = await Games.play(hall, (playing) =>
      eventually(() => playing.all.every(({ history }) => history.confirmed.length > 15), 'some play'),
    );
    for (const { history } of games.all) {
      const stored = await readStored(hall, history.room);
      assert.deepEqual(findings(history, stored), []);
      const damages = [ANY_GAME, SET_BACK, history.game === 'driller' ? REAL_TIME : TURN_BASED];
      for (const [kind, damage] of damages.flatMap(Object.entries)) {
        const copies = [
          Object.assign(new History(), structuredClone({ ...history })),
          structuredClone(stored),
        ];
        damage(...copies);
        assert.match(
          findings(...copies).join('\n'),
          new RegExp(`^${kind}: `, 'm'),
          `${history.game}: ${damage}`,
        );
      }
    }
  } finally {
    await server.stop();
  }
});
