// My maps: the levels that a player keeps and shares.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { assertFailure } from '../support/hall.mjs';
import { limited, scenario } from '../support/scenario.mjs';

const MOST = 50;
const strip = (length) => ({ game: 'srpg', options: { map: ['0'.repeat(length)] } });
const idsOf = async (hall, player) => (await hall.maps(player)).map(({ id }) => id).sort();
const fill = (hall, player, first = 1) =>
  Promise.all(Array.from({ length: MOST }, (_, index) => hall.saveMap(player, strip(first + index))));

scenario(
  'a map is kept in its plain form, outlives a kill, and opens for anybody',
  { own: true },
  async (hall) => {
    const player = newSecret();
    const saved = await hall.saveMap(player, { game: 'srpg', options: { map: '0,1,0\r\n0,0,0\r\n\r\n' } });
    assert.deepEqual(saved.options, { map: ['010', '000'] });
    await hall.server.kill();
    await hall.server.start();

    const { own, ...shown } = saved;
    assert.equal(own, true);
    assert.deepEqual((await hall.post('/api/me/maps', { player })).body, { maps: [saved], most: MOST });
    assert.deepEqual(await hall.read(`/api/maps/${saved.id.toLowerCase()}`), shown);
    assert.deepEqual((await hall.post(`/api/me/maps/${saved.id}`, { player })).body, saved);
    assert.deepEqual((await hall.post(`/api/me/maps/${saved.id}`, { player: newSecret() })).body, shown);
    assert.deepEqual(await hall.maps(newSecret()), []);
  },
);

scenario('only its player changes or deletes a map, and its link stays the same', async (hall) => {
  const [player, other] = [newSecret(), newSecret()];
  const { id } = await hall.saveMap(player, strip(2));
  assertFailure(await hall.post('/api/maps', { player: other, id, ...strip(3) }), 404, 'not_found');
  assertFailure(await hall.post(`/api/maps/${id}/delete`, { player: other }), 404, 'not_found');
  assertFailure(await hall.post(`/api/maps/${id}/delete`, {}), 400, 'bad_message', { field: 'player' });
  assert.deepEqual((await hall.read(`/api/maps/${id}`)).options, strip(2).options);

  assert.equal((await hall.saveMap(player, { id, ...strip(4) })).id, id);
  assert.deepEqual((await hall.read(`/api/maps/${id}`)).options, strip(4).options);
  assert.equal((await hall.post(`/api/maps/${id}/delete`, { player })).status, 200);
  assertFailure(await hall.get(`/api/maps/${id}`), 404, 'not_found');
  assertFailure(await hall.post('/api/maps', { player, id, ...strip(3) }), 404, 'not_found');
  assert.deepEqual(await hall.maps(player), []);
});

scenario('saving the same level twice makes one map, for each player', async (hall) => {
  const player = newSecret();
  const [one, again] = await Promise.all([hall.saveMap(player, strip(2)), hall.saveMap(player, strip(2))]);
  assert.deepEqual([again.id], await idsOf(hall, player));
  assert.equal(again.id, one.id);
  assert.notEqual((await hall.saveMap(newSecret(), strip(2))).id, one.id);
});

scenario('what is no playable level is refused, and the map stays as it was', async (hall) => {
  const player = newSecret();
  const saved = await hall.saveMap(player, strip(2));
  for (const [fields, code, field] of [
    [{ options: { map: ['0x'] } }, 'bad_options', 'map'],
    [{ options: {} }, 'bad_options', 'options'],
    [{ game: 'tank' }, 'bad_options', 'options'],
    [{ game: 'chess' }, 'unknown_game'],
    [{ id: 7 }, 'bad_message', 'id'],
    [{ player: 'short' }, 'bad_message', 'player'],
  ]) {
    const response = await hall.post('/api/maps', { player, id: saved.id, ...strip(3), ...fields });
    assertFailure(response, 400, code, field && { field }, JSON.stringify(fields));
  }
  assert.deepEqual(await hall.maps(player), [saved]);
});

scenario('a full list takes no new map, but its own can be changed, and absorb loses none', async (hall) => {
  const [player, second] = [newSecret(), newSecret()];
  const [first] = await fill(hall, player);
  const tooMany = () => hall.post('/api/maps', { player, ...strip(60) });
  assertFailure(await tooMany(), 403, 'forbidden', { reason: 'too_many_maps' });
  await hall.saveMap(player, { id: first.id, ...strip(61) });
  await hall.post(`/api/maps/${first.id}/delete`, { player });
  assert.equal((await tooMany()).status, 200);

  await fill(hall, second, 5);
  const all = [...(await idsOf(hall, player)), ...(await idsOf(hall, second))].sort();
  await hall.me(player, { absorb: second });
  await hall.me(player, { absorb: player });
  assert.equal(all.length, 2 * MOST);
  assert.deepEqual(await idsOf(hall, player), all);
  assert.deepEqual(await hall.maps(second), []);
});

scenario('a saved map counts as a new room', limited('--rooms-a-minute', '1'), async (hall) => {
  await hall.saveMap(newSecret(), strip(2));
  const response = await hall.post('/api/maps', { player: newSecret(), ...strip(2) });
  assertFailure(response, 429, 'rate_limited', { reason: 'new_rooms' });
});
