// Usage: duel-opponents.mjs PORT ROOMS, as a child of duel-bots.mjs
// Sits opposite a `hard` bot in each room and answers at once, so that the bots are always to move. It also
// drives the test clock, at the speed that its parent sends, and answers with the bots' actions since the last.
import { setTimeout as sleep } from 'node:timers/promises';
import { acting, END_TURN, move, RESTART } from '../support/srpg-actions.mjs';
import { createRoom, joinRoom, post } from './wire.mjs';

const TICK_MS = 14;
const BOT_PAUSE_MS = 700;

const [port, rooms] = process.argv.slice(2).map(Number);
const advance = (ms) => post(port, '/api/test/advance', { ms: Math.round(ms) });
let speed = 0;
let botActions = 0;

/** Marches on the flags and strikes what it meets, which gives the bot a fight to think about. */
function choose({ units, flags }) {
  const unit = units.find(({ side, acted }) => side === 'blue' && !acted);
  if (unit.leader) return END_TURN;
  const [attack] = unit.attacks;
  if (attack) return move(unit.id, attack.from[0], attack.target);
  const [row, col] = flags[unit.id % flags.length];
  const way = ({ at }) => Math.abs(at[0] - row) + Math.abs(at[1] - col);
  return move(unit.id, unit.range.reduce((best, step) => (way(step) < way(best) ? step : best)).at);
}

function answer({ state, over, waits_for: waitsFor }) {
  if (over) return RESTART;
  if (String(waitsFor) !== 'blue') return null;
  if (state.status === 'playing') return choose(state);
  return { kind: 'deploy', units: state.suggested.sort((a, b) => a.leader - b.leader) };
}

async function openRoom(seed) {
  const options = { bot: 'red', strength: 'hard', clock: false, seed };
  let isBotToMove = false;
  const joined = joinRoom(port, await createRoom(port, 'duel', options), 'blue', async (message) => {
    if (message.type !== 'update') return;
    if (isBotToMove) botActions++;
    isBotToMove = message.state.to_move === 'red';
    const action = answer(message);
    if (action) (await joined).send(JSON.stringify(acting(action)));
  });
  await joined;
}

// Spread over one pause, as rooms are that nobody started together.
for (let room = 0; room < rooms; room++) {
  await openRoom(room);
  await advance(BOT_PAUSE_MS / rooms);
}

process.on('message', (wanted) => {
  speed = wanted;
  process.send(botActions);
  botActions = 0;
});
process.on('disconnect', () => process.exit());
process.send('ready');

for (let last = performance.now(); ; await sleep(TICK_MS / Math.max(speed, 1))) {
  const passed = performance.now() - last;
  last += passed;
  if (speed) await advance(passed * speed);
}
