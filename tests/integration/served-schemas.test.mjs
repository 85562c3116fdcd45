// The schemas under /protocol/.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { scenario } from '../support/scenario.mjs';
import { gatherSchemas } from '../support/served-schemas.mjs';

const PROTOCOL = new URL('../../protocol/', import.meta.url);
const inTree = (name) => readFileSync(new URL(name, PROTOCOL), 'utf8');

async function textAt(hall, path) {
  const { status, bytes } = await hall.get(path);
  assert.equal(status, 200, path);
  return String(bytes);
}

scenario('every reference leads to a file that is served', async (hall) => {
  const files = await gatherSchemas(hall.url, (url) => textAt(hall, new URL(url).pathname));
  for (const { name } of (await hall.read('/api/games')).games) {
    assert.ok(files.has(`schemas/games/${name}/state.json`), name);
  }
});

scenario('each is served as it stands in the tree', async (hall) => {
  const under = (folder) =>
    readdirSync(new URL(folder, PROTOCOL), { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? under(`${folder}${entry.name}/`) : [folder + entry.name],
    );
  for (const name of ['asyncapi.yaml', ...under('schemas/')]) {
    assert.equal(await textAt(hall, `/protocol/${name}`), inTree(name), name);
  }
});

scenario('they have their types, are packed, and are cached until they change', async (hall) => {
  for (const [name, type] of [
    ['asyncapi.yaml', 'application/yaml'],
    ['schemas/server.json', 'application/schema+json'],
  ]) {
    const { headers, bytes } = await hall.get(`/protocol/${name}`, { 'Accept-Encoding': 'gzip' });
    assertHas(headers, { 'content-type': type, 'cache-control': 'no-cache', 'content-encoding': 'gzip' });
    assert.equal(String(gunzipSync(bytes)), inTree(name));
    const asking = { 'If-None-Match': headers.etag };
    assert.equal((await hall.get(`/protocol/${name}`, asking)).status, 304);
    assert.equal((await hall.get('/protocol/schemas/client.json', asking)).status, 200);
  }
});

scenario('nothing else is served there', async (hall) => {
  for (const name of ['', 'schemas', 'schemas/none.json', 'README.md', '../static/logo.svg', 'logo.svg']) {
    assertFailure(await hall.get(`/protocol/${name}`), 404, 'not_found', {}, name);
  }
});
