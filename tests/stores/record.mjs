// Plays on a new store, and keeps it here with what the server says of it. Run it once for each new layout.
// Usage: node tests/stores/record.mjs
import { RESTART } from '../support/actions.mjs';
import { duelBetweenTwo, RESIGN } from '../support/contests.mjs';
import { RESUME, steer } from '../support/driller-actions.mjs';
import { tickOf } from '../support/driller-rooms.mjs';
import { Hall } from '../support/hall.mjs';
import { goOn, remove, wonBattle } from '../support/people.mjs';
import { contender, winner, WINS } from '../support/results.mjs';
import { startServer } from '../support/server.mjs';
import { BLUE_OPENS, RED_REPLIES } from '../support/tank-actions.mjs';
import { keepStore } from './keep.mjs';

const server = await startServer({ flags: ['--test-clock'] });
const hall = new Hall(server.url, server);
const key = 'the-key-of-a-stored-seat';
const invite = 'the-invite-of-a-stored-room';

const tank = await hall.createRoom({ seed: 1 }, { invite });
const both = await hall.join(tank, { key, invite, seats: ['blue', 'red'], name: '<あおい> 🎲' });
await both.play(BLUE_OPENS, RED_REPLIES, RESTART, BLUE_OPENS);
await both.accepted({ type: 'leave', seats: ['red'] });
await both.accepted({ type: 'chat_mode', who: 'seats' });

const driller = await contender(hall, 'driller', { seed: 7 }, { name: 'Digger' });
await driller.player.play(RESUME);
await tickOf(driller.player, steer('down'));
await hall.advance(3000);

const srpg = await winner(hall, WINS[0], { name: 'Winner' });
const duel = await duelBetweenTwo(hall, { seed: 1 });
await hall.advance(4000);
await duel.red.play(RESIGN);
const group = {
  player: 'the-player-of-a-stored-seat',
  removed: 'the-player-of-a-removed-guest',
  room: duel.room,
};
await duel.blue.join({ player: group.player });
await duel.blue.accepted(remove(await hall.join(duel.room, { player: group.removed })));
group.next = await goOn(duel.blue);
const own = { player: 'the-player-of-a-stored-map' };
await wonBattle(hall, own.player, 1, { listed: false });
await hall.saveMap(own.player, { game: 'srpg', options: { map: ['000', '010'] } });
Object.assign(own, { stars: await hall.stars(own.player), maps: await hall.maps(own.player) });
const match = await hall.match(key, 'Seeker');
await hall.restart();

const paths = [
  ...[tank, driller.room, srpg.room].flatMap((room) => [`/api/rooms/${room}`, `/api/rooms/${room}/replay`]),
  `/api/rooms/${tank}/replay?round=1`,
  `/api/rooms/${duel.room}/replay`,
  '/api/leaderboards/srpg?scenario=1',
];
const answers = {};
for (const path of paths) answers[path] = await hall.read(path);
const { outcome, names, score, clock } = await hall.readRoom(duel.room);
answers[`/api/rooms/${duel.room}`] = { outcome, names, score, clock };
group.list = await hall.me(group.player);
hall.hangUp();
await server.stop();

await keepStore(server.data, '', { key, invite, tank, match, group, own, answers });
