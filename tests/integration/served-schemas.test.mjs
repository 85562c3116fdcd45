// The schemas under /protocol/.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { run } from '../support/command.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { scenario } from '../support/scenario.mjs';
import { gatherSchemas } from '../support/served-schemas.mjs';
import { scratchFolder } from '../support/server.mjs';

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

test('those of a game of your own are built in beside them, until it is left out', async () => {
  const [folder, build] = [scratchFolder(), scratchFolder()];
  for (const [name, text] of Object.entries({
    'nim/server/nim.c': 'const Game GAME_TABLE;',
    'nim/protocol/game.json': '{ "$ref": "state.json" }',
    'nim/protocol/state.json': '{ "$ref": "../../common.json#/definitions/cell" }',
    'no-schemas/server/game.c': 'const Game GAME_TABLE;',
  })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  async function embeddedWith(games) {
    const table = join(build, 'schema_files.c');
    const make = ['-C', fileURLToPath(new URL('..', PROTOCOL)), `BUILD=${build}`, `GAMES=${games}`, table];
    const { status, stderr } = await run('make', make, { MAKEFLAGS: '' });
    assert.equal(status, 0, stderr);
    const files = await gatherSchemas(pathToFileURL(build).href, (url) => readFileSync(new URL(url), 'utf8'));
    assert.ok(JSON.parse(files.get('schemas/games.json')).allOf.length > 1);
    const name = 'schemas/games/nim/state.json';
    return [files.has(name), readFileSync(table, 'utf8').includes(`"${name}"`)];
  }
  assert.deepEqual(await embeddedWith(`${folder}/nim ${folder}/no-schemas`), [true, true]);
  assert.deepEqual(await embeddedWith(''), [false, false]);
});
