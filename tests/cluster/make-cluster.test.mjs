// What `make cluster` runs.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Program } from '../../deploy/cluster/programs.mjs';
import { assertOneLine, run } from '../support/command.mjs';
import { Hall } from '../support/hall.mjs';
import { binary } from '../support/server.mjs';
import { BLUE_OPENS } from '../support/tank-actions.mjs';
import { within } from '../support/wait.mjs';

const MAIN = fileURLToPath(new URL('../../deploy/cluster/main.mjs', import.meta.url));

test('it serves a game, and a signal leaves no process and no folder', async () => {
  const main = new Program([process.execPath, MAIN, '127.0.0.102:0']);
  try {
    const url = () => /^listening on (\S+)$/m.exec(main.log)?.[1];
    await main.until(url, 'the cluster did not start');
    const { player } = await new Hall(url()).solo();
    assert.equal((await player.play(BLUE_OPENS)).seq, 1);
  } finally {
    await within(main.stop('SIGINT'), 'the cluster to stop');
  }
  assert.equal(main.process.exitCode, 0, main.log);
  const processes = main.log.match(/(?<=: process )\d+/g).map((pid) => `/proc/${pid}`);
  assert.equal(processes.length, 5);
  assert.deepEqual([...processes, /, in (\S+)/.exec(main.log)[1]].filter(existsSync), []);
});

test('an address that is not one of loopback is refused', async () => {
  assertOneLine(
    await run(process.execPath, [MAIN, 'loopback'], { GRIDHALL: binary }),
    1,
    /must be on loopback/,
  );
});
