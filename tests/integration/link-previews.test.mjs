// What a chat program shows for a link, with no JavaScript.
import assert from 'node:assert/strict';
import { scenario } from '../support/scenario.mjs';

const TITLES = { tank: 'Tank Change', driller: 'Driller', srpg: 'SRPG', duel: 'Duel', race: 'Race' };

async function previewOf(hall, path, headers) {
  const page = String((await hall.get(path, headers)).bytes);
  const tags = [...page.matchAll(/property="og:(\w+)"[^>]* content="([^"]*)"/g)].map(([, ...pair]) => pair);
  return { ...Object.fromEntries(tags), pageTitle: /<title>(.*)<\/title>/.exec(page)[1] };
}

scenario('a room and its replay name their game, and each game has its own picture', async (hall) => {
  const pictures = new Set();
  for (const [game, name] of Object.entries(TITLES)) {
    const { room } = (await hall.post('/api/rooms', { game })).body;
    for (const [path, expected] of [
      [`/r/${room}`, `${name} · gridhall`],
      [`/r/${room}/replay?round=1`, `Replay: ${name} · gridhall`],
    ]) {
      const { title, pageTitle, description, image } = await previewOf(hall, path);
      assert.deepEqual([title, pageTitle], [expected, expected]);
      assert.match(description, /^\w.{30,}\.$/);
      assert.ok(image.startsWith(`${hall.url}/static/`), image);
      const { headers, bytes } = await hall.get(new URL(image).pathname);
      assert.deepEqual([headers['content-type'], bytes.readUInt16BE()], ['image/jpeg', 0xffd8]);
      pictures.add(image);
    }
  }
  assert.equal(pictures.size, Object.keys(TITLES).length);
  assert.match((await previewOf(hall, '/r/0000000000')).title, /^Small games/);
});

scenario(
  "the picture's address is the one that the visitor came by, and only ever an address",
  async (hall) => {
    const path = `/r/${await hall.createRoom()}`;
    const proxied = { Host: 'hall.test', 'X-Forwarded-For': '192.0.2.1' };
    for (const [headers, root] of [
      [
        { ...proxied, 'X-Forwarded-Proto': 'https', 'X-Forwarded-Prefix': '/games' },
        'https://hall.test/games/',
      ],
      [{ ...proxied, 'X-Forwarded-Proto': 'http' }, 'http://hall.test/'],
      [proxied, '../'],
      [{ Host: 'a"><b>' }, '../'],
      [{ 'X-Forwarded-Prefix': '/"><b>' }, '../'],
    ])
      assert.equal((await previewOf(hall, path, headers)).image.split('static/')[0], root);
  },
);
