// The server against the tests' own model, on random fields with random steering: every update, and
// what somebody who arrives between two updates is shown.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { entriesOf, entry, PAUSE, replayFile, RESUME, steer } from '../support/driller-actions.mjs';
import { DIRECTIONS, DrillerModel, normalized } from '../support/driller-model.mjs';
import { assertReplays, playLive } from '../support/driller-rooms.mjs';
import { seeded } from '../support/random.mjs';
import { needsBinary, scenario } from '../support/scenario.mjs';

const SEED = Number(process.env.GRIDHALL_SEED ?? 1);
const WANDERER = {
  heights: [5, 10, 16, 24],
  steering: [...DIRECTIONS, 'left', 'right', 'down', null, null],
  ticks: 900,
};
const MIXES = ['rrggbbyyxo..', 'rrrgggo...', 'rgbyxo......', 'xxxxxxrg.', 'rrggxxoo...', 'rgb.'];
const STYLES = [
  ...Array.from({ length: 24 }, (_, index) => ({ ...WANDERER, letters: MIXES[index % MIXES.length] })),
  // Drilling through hard blocks is the quick way to run out of air, and of lives.
  { letters: 'xxxxxxxxxxxxr', heights: [44], steering: ['down'], ticks: 3000 },
];
const RULES = [
  'a chain',
  'a cracked block falling',
  'a fifth hit',
  'a hook',
  'a revival',
  'a step refused under a falling block',
  'catching a capsule',
  'death: air',
  'death: crushed',
  'hard blocks vanishing',
  'lost',
  'stepping to a falling capsule',
  'stepping to a still capsule',
  'sticking',
  'waiting for a block below',
  'won',
];

function randomField(random, { letters, heights }) {
  const height = random.pick(heights);
  const rows = Array.from({ length: height }, () => Array.from({ length: 7 }, () => random.pick(letters)));
  // An empty row sets all above it loose at once, which is where groups hook into each other.
  if (random.below(3) === 0) rows[height - 2].fill('.');
  rows[random.below(Math.min(height - 1, 14))][random.below(7)] = '@';
  return rows.map((row) => row.join(''));
}

/** Lets the model play a round. Gives its file, with the updates and the views that it must cause. */
function planRound(random, style) {
  const field = randomField(random, style);
  const model = new DrillerModel(field);
  const [entries, updates, views] = [[], [], new Map()];
  const show = (events) => updates.push(normalized({ events, state: model.view() }));
  const send = (action) => {
    entries.push(entry(model.tick, action));
    const events = model.apply(action);
    if (events.length > 0) show(events);
  };
  const ticksAnAction = random.pick([8, 25, 70]);
  show(model.apply(RESUME));
  while (model.tick < style.ticks && !model.isOver) {
    if (model.tick % 3 === 0 && random.below(200) === 0) [PAUSE, RESUME].forEach(send);
    while (random.below(ticksAnAction) === 0) send(steer(random.pick(style.steering)));
    if (random.below(150) === 0) views.set(model.tick, normalized({ state: model.view() }));
    const events = model.runTick();
    if (events.length > 0 || model.tick === updates.at(-1).state.tick + 60) show(events);
  }
  if (!model.isOver) send(PAUSE);
  views.set(model.tick, normalized({ state: model.view() }));
  const file = replayFile({ field }, model.tick, entries);
  return { ...file, visits: [...views.keys()], updates, views, met: model.met };
}

/** A round in each style, and then as many more as it takes to meet every rule. */
function planRounds(random) {
  const plans = STYLES.map((style) => planRound(random, style));
  const unmet = () => RULES.filter((rule) => !plans.some(({ met }) => met.has(rule)));
  for (let tries = 0; tries < 300 && unmet().length > 0; tries++) {
    const plan = planRound(random, random.pick(STYLES));
    if (unmet().some((rule) => plan.met.has(rule))) plans.push(plan);
  }
  assert.deepEqual(unmet(), [], 'the rounds are too tame');
  return plans;
}

/** A failure shows the parts that differ, a line each, which is easier to read than a diff of cells. */
function assertSame(actual, expected, { options }) {
  if (isDeepStrictEqual(actual, expected)) return;
  const [got, wanted] = [actual, expected].map((update) => ({ events: update?.events, ...update?.state }));
  const lines = Object.keys({ ...got, ...wanted })
    .filter((part) => !isDeepStrictEqual(got[part], wanted[part]))
    .map(
      (part) => `${part}\n  server ${JSON.stringify(got[part])}\n  model  ${JSON.stringify(wanted[part])}`,
    );
  assert.fail([`seed ${SEED}, tick ${wanted.tick}, field ${options.field}`, ...lines].join('\n'));
}

scenario('random rounds go as the model says, update for update', { clock: true }, async (hall) => {
  const plans = planRounds(seeded(SEED));
  const rounds = await playLive(hall, plans, async (round, tick) => {
    const { room, player, file: plan } = round;
    const watcher = await hall.join(room);
    assertSame(normalized(watcher.welcome), plan.views.get(tick), plan);
    assertSame(normalized(await hall.readRoom(room)), plan.views.get(tick), plan);
    if (round.watcher) await watcher.close();
    else round.watcher = watcher;
    if (tick < plan.ticks) return;
    await Promise.all([player.drain(), round.watcher.drain()]);
    assert.deepEqual(entriesOf(await hall.replay(room)), plan.log);
  });

  for (const { room, player, watcher, file: plan } of rounds) {
    for (let index = 0; index < Math.max(plan.updates.length, player.updates.length); index++) {
      const update = player.updates[index];
      assertSame(update && normalized(update), plan.updates[index], plan);
    }
    assert.deepEqual(watcher.updates, player.updates.slice(watcher.welcome.seq));
    if (!needsBinary.skip) await assertReplays(hall, room);
  }
});
