// Battles and duels of one's own in their rooms: stored, replayed, passed on and matched.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { replayedState } from '../support/command.mjs';
import { createDuel, deploy, deployedDuel, RESIGN } from '../support/contests.mjs';
import { assertHas } from '../support/expect.mjs';
import {
  battleOn,
  DOOMED_BATTLE,
  foe,
  largestBattle,
  own,
  plain,
  rowOf,
  smallDuel,
} from '../support/levels.mjs';
import { goOn, next } from '../support/people.mjs';
import { scenario } from '../support/scenario.mjs';
import { ask, createRoom, END_TURN, move, RESTART, seated, unitOf } from '../support/srpg-actions.mjs';

const BOT_PAUSE_MS = 700;

const FORD = battleOn(
  ['11511111111111', '10000000000001'],
  [
    foe('archer', [0, 13], { stance: 'wait', advances_on: 2 }),
    own('rider', [1, 0], { leader: true }),
    foe('knight', [0, 12], { stance: 'wait' }),
  ],
  { title: '浅瀬 <b>', objective: { kind: 'seize', at: [0, 3] } },
);

scenario('a battle says when losses have left no way to win it', async (hall) => {
  const player = await hall.join(await createRoom(hall, DOOMED_BATTLE), { seats: ['player'] });
  assertHas(player.state, { hopeless: undefined });
  assertHas((await player.play(END_TURN)).state, { status: 'playing', losses: 1, hopeless: true });
  assertHas((await player.play(RESTART)).state, { hopeless: undefined });
});

scenario('a battle outlives a kill, replays, and counts for nothing', { own: true }, async (hall) => {
  const room = await createRoom(hall, FORD);
  const secret = newSecret();
  const player = await hall.join(room, { seats: ['player'], player: secret });
  const start = player.state;
  assertHas(start, { title: FORD.title, scenario: null, scenario_name: null, objective: FORD.objective });
  assertHas(unitOf(start, 0), { side: 'player', leader: true, max_hp: 24 });
  assertHas(unitOf(start, 1), { stance: 'wait', advances_on: 2 });
  assertHas(unitOf(start, 2), { stance: 'wait', advances_on: undefined });
  const { state } = await player.play(END_TURN, END_TURN);
  assert.deepEqual([unitOf(state, 1).stance, unitOf(state, 2).stance], ['advance', 'wait']);

  await hall.killAndStart();
  const again = await hall.join(room, { key: player.key, player: secret });
  assert.deepEqual(again.state, state);
  const won = await again.play(move(0, [0, 3]));
  assertHas(won.events.at(-1), { kind: 'won', cause: 'seized', turns: 3, losses: 0 });
  assert.deepEqual(await replayedState(await hall.replay(room)), won.state);
  assert.deepEqual(
    [won.award, await hall.result(room), await hall.stars(secret), await hall.leaderboard('srpg')],
    [undefined, null, [], []],
  );
  const [listed] = (await hall.me(secret)).rooms;
  assertHas(listed, { own_level: true });
  assert.deepEqual(listed.options, { mode: 'battle', title: FORD.title });
  assert.deepEqual((await again.play(RESTART)).state, start);
});

scenario('a battle on two cells ends by a rout, or by a leader', async (hall) => {
  for (const [leader, cause] of [
    [false, 'rout'],
    [true, 'leader_fell'],
  ]) {
    const units = [own('knight', [0, 0]), foe('archer', [0, 1], { leader })];
    const { player } = await seated(hall, battleOn(['11'], units));
    let update;
    while (player.state.status === 'playing') update = await player.play(move(0, [0, 0], 1));
    assertHas(update.events.at(-1), { kind: 'won', cause });
  }
});

scenario('the largest battle is played, and each of its frames is served', async (hall) => {
  const { room, player } = await seated(hall, largestBattle());
  const { events, state } = await player.play(END_TURN);
  assert.equal(events.filter(({ kind }) => kind === 'unit_moved').length, 19);
  const { cells } = await ask(player, { kind: 'threats' });
  assert.equal(new Set(cells.flatMap(({ by }) => by)).size, 19);
  assert.deepEqual((await hall.frames(room, { from: 1 })).frames[0].state, state);
});

scenario('a duel outlives a kill, and replays', { own: true }, async (hall) => {
  const zones = { blue: rowOf(2, 5).reverse(), red: [...rowOf(0, 5), [1, 0]] };
  const { room, blue, red } = await deployedDuel(hall, smallDuel({ zones, title: 'Yard', clock: false }));
  assertHas(blue.state, { title: 'Yard', arena: null, arena_name: null, flags: [[1, 2]] });
  assert.deepEqual(blue.state.zones, { ...zones, blue: rowOf(2, 5) });
  const { id } = blue.state.units.find(({ side, at }) => side === 'blue' && at[1] === 2);
  const { state } = await blue.play(move(id, [1, 2]), END_TURN);

  await hall.killAndStart();
  const again = await hall.join(room, { key: red.key });
  assert.deepEqual(again.state, state);
  const scored = await again.play(END_TURN);
  assert.deepEqual(scored.state.points, { blue: 1, red: 0 });
  assert.deepEqual(await replayedState(await hall.replay(room)), scored.state);
});

scenario('the bot deploys where few armies fit, round after round', { clock: true }, async (hall) => {
  const options = smallDuel({ map: ['55455', '11111', '45555'], bot: 'red', strength: 'hard' });
  const blue = await hall.join(await createDuel(hall, options), { seats: ['blue'] });
  for (let round = 1; round <= 3; round++) {
    await hall.advance(BOT_PAUSE_MS);
    await blue.drain();
    const { state } = await deploy(blue);
    assertHas(state, { status: 'playing', map: options.map });
    await blue.play(RESIGN, RESTART);
  }
});

scenario('a group goes on to a level, or is told the cell that is wrong with it', async (hall) => {
  const { player } = await seated(hall, FORD);
  const wrong = next('duel', smallDuel({ flags: [[0, 1]] }));
  await player.refused(wrong, 'bad_options', { reason: 'flag_in_zone', field: 'flags', at: [0, 1] });
  const made = await hall.readRoom(await goOn(player, 'duel', smallDuel({ map: '11111\n11111\n11111' })));
  assert.deepEqual(made.options, smallDuel());
});

scenario('a match pairs only those who ask for the same level, however large', async (hall) => {
  const half = (first) => Array.from({ length: 15 }, (_, row) => rowOf(first + row, 32)).flat();
  const large = { map: plain(32, 32), zones: { blue: half(17), red: half(0) }, flags: [[16, 0]] };
  async function seek(options) {
    const key = newSecret();
    const { room } = await hall.match(key, '', { game: 'duel', options });
    await hall.join(room, { key });
    return room;
  }
  const rooms = [await seek(large), await seek({}), await seek({ ...large, flags: [[16, 1]] })];
  assert.equal(new Set(rooms).size, rooms.length);
  assert.equal(await seek({ ...large, map: large.map.join('\n') }), rooms[0]);
});
