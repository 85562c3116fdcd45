// The rates of a connection and of a room, at their defaults and as flags set them.
import assert from 'node:assert/strict';
import { answersTo, assertBucket, assertRetryWorks, isRefusal } from '../support/buckets.mjs';
import { LET_GO, PAUSE, RESUME } from '../support/driller-actions.mjs';
import { seated } from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { times } from '../support/many.mjs';
import { limited, scenario } from '../support/scenario.mjs';
import { act, BLUE_OPENS, HINT, move } from '../support/tank-actions.mjs';

const PING = { type: 'ping' };
const CHAT = { type: 'chat', text: 'Hello' };
const repeat = (client, count, message) => answersTo(client, Array(count).fill(message));

/** Each row is tried at its default, and with its flags. */
function eachSetting(name, defaults, moved, flags, body) {
  const title = ({ burst, rate }) => `${name}: ${rate} a second, in bursts of ${burst}`;
  scenario(title(defaults), limited(), (hall) => body(hall, defaults));
  scenario(`${title(moved)}, by flags`, limited(...flags), (hall) => body(hall, moved));
}

eachSetting(
  "a connection's messages",
  { burst: 120, rate: 60 },
  { burst: 10, rate: 2 },
  ['--message-burst', 10, '--message-rate', 2],
  async (hall, limit) => {
    const room = await hall.createRoom();
    for (const client of [await hall.connect(room), await hall.connect(room)]) {
      await assertBucket(limit, () => repeat(client, 2 * limit.burst, PING));
    }
  },
);

scenario(
  'a refused message does nothing, and retry_ms is long enough',
  limited('--message-burst', 5, '--message-rate', 4),
  async (hall) => {
    const { room, player } = await hall.solo();
    const answers = await repeat(player, 8, act(HINT));
    assert.equal((await hall.readRoom(room)).seq, answers.filter((answer) => !isRefusal(answer)).length);
    await assertRetryWorks(() => player.request(PING));
  },
);

scenario('a flood is closed with 1008 after twice the burst in refusals', limited(), async (hall) => {
  const { room, player } = await hall.solo();
  const flooder = await hall.join(room);
  // What is not even JSON counts too.
  for (let sent = 0; sent < 5000; sent++) flooder.send(sent % 2 ? PING : '?');
  assert.equal(await flooder.closed(), 1008);
  const refused = flooder.inbox.filter(({ code }) => code === 'rate_limited').length;
  assert.ok(refused >= 2 * 120 && flooder.inbox.length < 5000, `${refused} were refused`);
  await player.play(BLUE_OPENS);
});

eachSetting(
  "a room's updates and points",
  { burst: 40, rate: 10 },
  { burst: 6, rate: 1 },
  ['--update-burst', 6, '--update-rate', 1],
  async (hall, limit) => {
    for (const { room, player } of [await hall.solo(), await hall.solo()]) {
      const twin = await hall.join(room, { key: player.key });
      await assertBucket(limit, async () => [
        ...(await repeat(twin, limit.burst / 2, { type: 'point', at: [0, 0] })),
        ...(await repeat(player, limit.burst + 10, act(HINT))),
      ]);
    }
  },
);

scenario(
  'refused moves and questions use none of the updates',
  limited('--update-burst', 2, '--update-rate', 1),
  async (hall) => {
    const { room, player } = await hall.solo();
    const watcher = await hall.join(room);
    for (const answer of await repeat(player, 10, act(move([0, 0], [0, 1]))))
      assertHas(answer, { code: 'illegal_move' });
    for (const answer of await repeat(watcher, 10, act(HINT))) assertHas(answer, { code: 'not_seated' });
    await repeat(watcher, 10, { type: 'ask', query: {} });
    await player.play(HINT, HINT);
    await assertRetryWorks(() => player.request(act(HINT)));
  },
);

scenario(
  "a real-time game's actions are not counted as updates",
  limited('--update-burst', 2, '--update-rate', 1),
  async (hall) => {
    const { player } = await seated(hall, { seed: 1 });
    const answers = await answersTo(
      player,
      times(10, () => [RESUME, LET_GO, PAUSE])
        .flat()
        .map((action) => act(action)),
    );
    assert.deepEqual(answers.filter(isRefusal), []);
  },
);

eachSetting(
  "a connection's chat and changes to members",
  { burst: 5, rate: 1 },
  { burst: 8, rate: 2 },
  ['--chat-burst', 8, '--chat-rate', 2],
  async (hall, limit) => {
    const watcher = await hall.join(await hall.createRoom());
    await assertBucket(limit, () => repeat(watcher, 12, CHAT));
    for (const change of [
      (player, index) => player.joining({ name: `Name ${index}` }),
      (player, index) => ({ type: 'listing', listed: index % 2 === 0 }),
      (player, index) => ({ type: 'chat_mode', who: index % 2 ? 'all' : 'seats' }),
    ]) {
      const { player } = await hall.solo();
      // Past the limit, one that changes nothing is still accepted; so each is tried until it takes effect.
      await assertBucket({ ...limit, spent: 1 }, async () => {
        const answers = [];
        while (answers.length < 12) {
          answers.push(
            await player.request(change(player, answers.filter((answer) => !isRefusal(answer)).length)),
          );
        }
        return answers;
      });
    }
  },
);

eachSetting(
  "a room's chat, for spectators",
  { burst: 10, rate: 10 },
  { burst: 3, rate: 3 },
  ['--room-chat-rate', 3],
  async (hall, limit) => {
    const { room, player } = await hall.solo();
    const crowd = await Promise.all(times(8, () => hall.join(room)));
    const talk = async () => (await Promise.all(crowd.map((client) => repeat(client, 5, CHAT)))).flat();
    await assertBucket({ ...limit, spent: 1 }, talk);
    // They are refused first: the seats have a share of their own.
    assert.deepEqual((await repeat(player, 2, CHAT)).filter(isRefusal), []);
  },
);

scenario("the seats' chat has twice the room's burst", limited('--room-chat-rate', 3), async (hall) => {
  const { room, player } = await hall.solo();
  const twins = await Promise.all(times(4, () => hall.join(room, { key: player.key })));
  const talk = async () => (await Promise.all(twins.map((twin) => repeat(twin, 4, CHAT)))).flat();
  await assertBucket({ burst: 6, rate: 3, spent: 1 }, talk);
});

scenario(
  'a player gets back in, however much the room has chatted',
  limited('--room-chat-rate', 1),
  async (hall) => {
    const { room, player: first } = await hall.solo();
    for (let player = first, returns = 0; returns < 5; returns++) {
      await repeat(player, 3, CHAT);
      await player.close();
      player = await hall.join(room, { key: first.key });
      assert.deepEqual(player.seats, ['blue', 'red']);
    }
  },
);

scenario(
  'the test clock refills nothing',
  { ...limited('--update-burst', 3, '--update-rate', 1), clock: true },
  async (hall) => {
    const { player } = await hall.solo();
    await assertBucket({ burst: 3, rate: 1 }, async () => {
      const answers = await repeat(player, 3, act(HINT));
      await hall.advance(60_000);
      return [...answers, ...(await repeat(player, 3, act(HINT)))];
    });
  },
);

const LIFTED = [
  'message-burst',
  'update-burst',
  'chat-burst',
  'room-chat-rate',
  'request-burst',
  'rooms-a-minute',
  'actions-a-day',
  'work-share',
  'max-address-connections',
  'max-spectators',
];

scenario(
  '--no-rate-limits lifts them all, whatever their flags say',
  {
    flags: LIFTED.flatMap((name) => [`--${name}`, '1']).concat('--work-burst', '1ms', '--bytes-a-day', '1K'),
  },
  async (hall) => {
    for (const { room, player } of [await hall.solo(), await hall.solo()]) {
      await Promise.all(times(3, () => hall.join(room)));
      const answers = await answersTo(player, times(20, () => [act(HINT), CHAT]).flat());
      assert.deepEqual(answers.filter(isRefusal), []);
    }
  },
);
