// The examples for Node, and the fixtures that docs/local-server.md lists.
import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { PYTHON, run } from '../support/command.mjs';
import { assertHas } from '../support/expect.mjs';
import { needsBinary, scenario } from '../support/scenario.mjs';
import { binary, scratchFolder } from '../support/server.mjs';

const inTree = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A copy borrows the tests' `ws`, so that nothing has to be installed beside the example. */
function copyOf(example) {
  const folder = scratchFolder();
  copyFileSync(inTree(`protocol/examples/${example}`), join(folder, example));
  symlinkSync(inTree('tests/node_modules'), join(folder, 'node_modules'));
  return join(folder, example);
}

scenario('the example client solves the puzzle in par', async (hall) => {
  const { status, stdout, stderr } = await run(process.execPath, [copyOf('solve.mjs'), hall.url]);
  assert.equal(status, 0, stderr);
  assert.match(stdout, /^solved in 18 moves; par is 18$/m);
  const { state } = await hall.readRoom(stdout.match(/\/r\/(\w+)/)[1]);
  assertHas(state, { status: 'solved', moves: 18 });
});

test('the example asks for the version of ws that it is tested with', () => {
  const manifest = (folder) => JSON.parse(readFileSync(inTree(`${folder}/package.json`)));
  assert.deepEqual(manifest('protocol/examples').dependencies, { ws: manifest('tests').devDependencies.ws });
});

const FIXTURES = [
  ['local-server.test.mjs', [process.execPath, '--test', '--test-reporter=tap'], /^# pass 1$/m],
  ['test_local_server.py', [PYTHON], /^Ran 1 test\b/m],
];

for (const [name, [program, ...flags], success] of FIXTURES) {
  test(`${name} passes as it is, and leaves nothing behind`, needsBinary, async () => {
    // With NODE_TEST_CONTEXT, Node would take itself for a part of this run.
    const env = { GRIDHALL: binary, TMPDIR: scratchFolder(), NODE_TEST_CONTEXT: undefined };
    const { status, stdout, stderr } = await run(program, [...flags, copyOf(name)], env);
    assert.equal(status, 0, stdout + stderr);
    assert.match(stdout + stderr, success);
    assert.deepEqual(readdirSync(env.TMPDIR), []);
  });

  test(`${name} fails if the server does not start`, needsBinary, async () => {
    const env = { GRIDHALL: binary, GRIDHALL_MAX_BODY: 'wrong', NODE_TEST_CONTEXT: undefined };
    const { status, stdout, stderr } = await run(program, [...flags, copyOf(name)], env);
    assert.equal(status, 1);
    assert.match(stdout + stderr, /the server did not start/);
  });
}

test("the page's listings are in the files that it names", () => {
  const page = readFileSync(inTree('docs/local-server.md'), 'utf8');
  const listings = [
    ...page.matchAll(/\(\.\.\/(protocol\/examples\/\S+)\)[^`]*^```(?:js|python)\n(.*?)^```/gms),
  ];
  assert.equal(listings.length, page.match(/^```(js|python)$/gm).length);
  for (const [, file, listing] of listings) {
    assert.ok(readFileSync(inTree(file), 'utf8').includes(listing), `${file} lacks:\n${listing}`);
  }
});
