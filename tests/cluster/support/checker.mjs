// Judges a room's history against what is stored at the end. It knows nothing of nodes or faults.
// Each finding begins with its kind: forked, lost, doubled or gap.
import { isDeepStrictEqual } from 'node:util';

/** A save is due each second, and may be a second late before the game pauses. */
const TICKS_LOST_AT_MOST = 120;
const SERVER_STOPS = 1012;

const text = JSON.stringify;
const isOk = ({ answer }) => answer?.type === 'ok';

/** A running Driller game's welcome shows the current tick, which changes these and no more. */
function timeless({ status, stage, depth, score, lives, top, rows, player }) {
  return { status, stage, depth, score, lives, top, rows, at: player.at };
}

function agree(one, other, game) {
  const bothUpdates = one.events && other.events;
  const part = game === 'driller' && !bothUpdates && one.state.status === 'playing' ? timeless : (all) => all;
  const gist = ({ round, state, events }) => [round, part(state), bothUpdates && events];
  return isDeepStrictEqual(gist(one), gist(other));
}

function* checkViews({ connections, game }, stored) {
  const bySeq = new Map();
  for (const view of [...connections.flatMap(({ views }) => views), stored.view]) {
    const earlier = bySeq.get(view.seq) ?? [];
    if (!earlier.every((other) => agree(view, other, game))) yield `forked: seq ${view.seq} had two states`;
    bySeq.set(view.seq, [...earlier, view]);
  }
  for (const { views, heardBefore } of connections) {
    if (views[0]?.seq < heardBefore) yield `lost: a welcome at seq ${views[0].seq}, after ${heardBefore}`;
    const gap = views.find(({ seq }, index) => seq !== views[0].seq + index);
    if (gap) yield `gap: seq ${gap.seq} came out of turn`;
  }
}

/** In a turn-based room each action makes one update, so the logs of all rounds line up with seq. */
function* checkTurns({ attempts, confirmed }, { rounds, view }) {
  const story = rounds
    .flatMap(({ log }) => [{ kind: 'restart' }, ...log.map(({ action }) => action)])
    .slice(1);
  if (story.length !== view.seq) yield `gap: ${story.length} actions are stored for seq ${view.seq}`;
  const taken = new Set();
  for (const { seq, action } of confirmed) {
    if (taken.has(seq)) yield `doubled: two actions were confirmed after seq ${seq}`;
    taken.add(seq);
    if (text(story[seq]) !== text(action)) yield `lost: ${text(action)}, confirmed after seq ${seq}`;
  }
  const possible = attempts.filter((attempt) => isOk(attempt) || !attempt.answer);
  const sent = new Set(possible.map(({ seq, action }) => text([seq, action])));
  for (const [seq, action] of story.entries()) {
    if (!sent.has(text([seq, action]))) yield `doubled: ${text(action)} is stored after seq ${seq}, unasked`;
  }
}

/** A crash may take a round back a little, but an orderly stop may not, and nothing undoes its end. */
function* checkSetbacks(stays) {
  for (const [index, { views }] of stays.slice(1).entries()) {
    const [before, now] = [stays[index].views.at(-1), views[0]];
    const isFinal = stays[index].closeCode === SERVER_STOPS || ['won', 'lost'].includes(before.state.status);
    const ticks = now.round === before.round ? before.state.tick - now.state.tick : 0;
    if (now.round < before.round) yield `lost: round ${before.round}`;
    if (ticks > (isFinal ? 0 : TICKS_LOST_AT_MOST)) yield `lost: ${ticks} ticks before seq ${before.seq}`;
  }
}

function takeOne(list, test) {
  const index = list.findIndex(test);
  return index >= 0 && list.splice(index, 1);
}

/** A confirmed steer is written behind: it may be missing only if its player was shown the round set back. */
function* checkSteers(stays, { rounds }) {
  const unexplained = rounds.flatMap(({ log }, index) =>
    log.filter(({ action }) => action.kind === 'steer').map((entry) => ({ ...entry, round: index + 1 })),
  );
  const [excused, unanswered] = [[], []];
  for (const [index, { attempts }] of stays.entries()) {
    for (const { action, round, answer, status } of attempts) {
      if (action.kind !== 'steer') continue;
      const isAlike = (entry) => entry.round === round && entry.action.dir === action.dir;
      if (!answer) unanswered.push(isAlike);
      if (!isOk({ answer }) || status !== 'playing') continue;
      const isIt = (entry) => isAlike(entry) && entry.tick === answer.tick;
      const setsBack = ({ views: [welcome] }) => welcome.round === round && welcome.state.tick <= answer.tick;
      if (stays.slice(index + 1).some(setsBack)) excused.push(isIt);
      else if (!takeOne(unexplained, isIt)) yield `lost: a steer at tick ${answer.tick} of round ${round}`;
    }
  }
  for (const test of [...excused, ...unanswered]) takeOne(unexplained, test);
  for (const { tick, round } of unexplained) yield `doubled: a steer at tick ${tick} of round ${round}`;
}

/** `stored` has the room's final `view`, and the replay file of each of its `rounds`. */
export function findings(history, stored) {
  const found = [...checkViews(history, stored)];
  if (stored.view.seq < history.heard) found.push(`lost: all after seq ${stored.view.seq}`);
  if (history.game !== 'driller') return [...found, ...checkTurns(history, stored)];
  const stays = history.connections.filter(({ isSeated, views }) => isSeated && views.length);
  return [...found, ...checkSetbacks(stays), ...checkSteers(stays, stored)];
}

/** What a node has stored of a room in which nobody plays any more. */
export async function readStored(hall, room) {
  const view = await hall.readRoom(room);
  const rounds = [];
  while (rounds.length < view.round) rounds.push(await hall.replay(room, rounds.length + 1));
  return { view, rounds };
}
