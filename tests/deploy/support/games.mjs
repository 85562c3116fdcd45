// Each game played to a win, on the real clock and within the rate limits. Each gives its room.
import assert from 'node:assert/strict';
import { act } from '../../support/actions.mjs';
import { QUIET, steer } from '../../support/driller-actions.mjs';
import * as driller from '../../support/driller-rooms.mjs';
import * as srpg from '../../support/srpg-actions.mjs';
import { alternate, GIVE_UP, move } from '../../support/tank-actions.mjs';

export async function winTankChange(hall) {
  const { player } = await hall.solo();
  const { solution } = (await player.play(GIVE_UP)).state;
  const pair = await hall.pair();
  await alternate(
    pair,
    solution.moves.map(({ from, to }) => move(from, to)),
  );
  assert.deepEqual([pair.blue.state.status, pair.red.state.status], ['solved', 'solved']);
  return pair.room;
}

export async function winDriller(hall) {
  const { room, player, watcher } = await driller.playing(hall, { field: QUIET });
  await player.accepted(act(steer('down')));
  await watcher.until(() => watcher.state.status === 'won');
  return room;
}

export async function winSrpg(hall) {
  const { options, log } = srpg.winningReplay(1);
  const { room, player } = await srpg.seated(hall, options);
  await player.play(...log.map(({ action }) => action));
  assert.equal(player.state.status, 'won');
  return room;
}
