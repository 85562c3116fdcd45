// Letting another site's pages in.
import assert from 'node:assert/strict';
import { assertFailure } from '../support/hall.mjs';
import { scenario } from '../support/scenario.mjs';

const FRIENDS = ['https://one.example', 'http://two.example:8000', 'https://three.example'];
const STRANGERS = [
  'http://one.example',
  'https://one.example:8443',
  'https://one.example.test',
  'https://sub.one.example',
  'http://two.example',
  'null',
];
const OPEN = { flags: ['--allow-origin', `${FRIENDS[0]}, ${FRIENDS[1]}`, '--allow-origin', FRIENDS[2]] };

const allowed = ({ headers }) => headers['access-control-allow-origin'];
const postRoom = (hall, Origin) => hall.post('/api/rooms', { game: 'tank' }, { Origin });
const preflight = (hall, Origin) =>
  hall.http('OPTIONS', '/api/rooms', {
    headers: {
      Origin,
      'Access-Control-Request-Method': 'POST',
      'Access-Control-Request-Headers': 'content-type',
    },
  });

scenario('an allowed site may play, post, and read answers and failures', OPEN, async (hall) => {
  const room = await hall.createRoom();
  for (const origin of FRIENDS) {
    await (await hall.connect(room, { origin })).join();
    const get = (path) => hall.get(path, { Origin: origin });
    const responses = [
      await postRoom(hall, origin),
      await get(`/api/rooms/${room}/replay`),
      await get('/api/rooms/0'),
    ];
    assert.deepEqual(
      responses.map(({ status }) => status),
      [201, 200, 404],
    );
    for (const response of responses) {
      assert.equal(allowed(response), origin);
      assert.match(response.headers.vary, /\borigin\b/i);
      assert.equal(response.headers['access-control-allow-credentials'], undefined);
    }
  }
  assert.equal((await postRoom(hall, hall.url)).status, 201);
});

scenario('its preflight is answered', OPEN, async (hall) => {
  const response = await preflight(hall, FRIENDS[0]);
  assert.ok([200, 204].includes(response.status), `${response.status}`);
  assert.equal(allowed(response), FRIENDS[0]);
  assert.match(response.headers['access-control-allow-methods'], /\bPOST\b/);
  assert.match(response.headers['access-control-allow-headers'], /\bcontent-type\b/i);
});

scenario('a site that is only like an allowed one gets nothing', OPEN, async (hall) => {
  const room = await hall.createRoom();
  for (const origin of STRANGERS) {
    await assert.rejects(hall.connect(room, { origin }), /response: 403/, origin);
    const refusal = await postRoom(hall, origin);
    assertFailure(refusal, 403, 'forbidden', {}, origin);
    const others = [await preflight(hall, origin), await hall.get(`/api/rooms/${room}`, { Origin: origin })];
    for (const response of [refusal, ...others]) assert.equal(allowed(response), undefined, origin);
  }
});
