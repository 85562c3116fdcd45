// The example client of the protocol guide.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { run } from '../support/command.mjs';
import { assertHas } from '../support/expect.mjs';
import { scenario } from '../support/scenario.mjs';
import { scratchFolder } from '../support/server.mjs';

const inTree = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

scenario('the example client solves the puzzle in par', async (hall) => {
  // A copy borrows the tests' `ws`, so that nothing has to be installed beside the example.
  const folder = scratchFolder();
  copyFileSync(inTree('protocol/examples/solve.mjs'), join(folder, 'solve.mjs'));
  symlinkSync(inTree('tests/node_modules'), join(folder, 'node_modules'));

  const { status, stdout, stderr } = await run(process.execPath, [join(folder, 'solve.mjs'), hall.url]);
  assert.equal(status, 0, stderr);
  assert.match(stdout, /^solved in 18 moves; par is 18$/m);
  const { state } = await hall.readRoom(stdout.match(/\/r\/(\w+)/)[1]);
  assertHas(state, { status: 'solved', moves: 18 });
});

test('the example asks for the version of ws that it is tested with', () => {
  const manifest = (folder) => JSON.parse(readFileSync(inTree(`${folder}/package.json`)));
  assert.deepEqual(manifest('protocol/examples').dependencies, { ws: manifest('tests').devDependencies.ws });
});
