// Builds a server with games of one's own, from folders outside the tree.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { binary, scratchFolder } from './server.mjs';

export const TREE = fileURLToPath(new URL('../../', import.meta.url));
export const FOUR = join(TREE, 'docs/tutorial/four');
export const HANDS = join(TREE, 'tests/games/hands');

/**
 * A copy of a game in a new folder with that name. Each edit is by a file's path: its whole text, a pair of what
 * to replace and with what, or null to remove it.
 */
export function copyGame(game, name = basename(game), edits = {}) {
  const folder = join(scratchFolder(), name);
  cpSync(game, folder, { recursive: true });
  for (const [path, edit] of Object.entries(edits)) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    if (edit === null) rmSync(file, { recursive: true });
    else if (typeof edit === 'string') writeFileSync(file, edit);
    else {
      const text = readFileSync(file, 'utf8');
      assert.ok(text.includes(edit[0]), `the edit no longer fits ${path}`);
      writeFileSync(file, text.replace(...edit));
    }
  }
  return folder;
}

/** Runs make in the tree, free of any make that runs the tests. */
export function make(...words) {
  const env = { ...process.env, MAKEFLAGS: '', GAMES: '' };
  return spawnSync('make', ['--no-print-directory', '-j2', 'WERROR=1', ...words], {
    cwd: TREE,
    env,
    encoding: 'utf8',
  });
}

/** A build folder that begins with the objects of the server under test, and is sanitized if that is. */
export class OwnBuild {
  constructor() {
    const isSanitized = basename(dirname(binary)) === 'sanitized';
    this.folder = scratchFolder();
    this.binary = join(this.folder, isSanitized ? 'sanitized' : '', 'gridhall');
    const objects = isSanitized ? 'server' : 'objects/server';
    const how = { recursive: true, preserveTimestamps: true };
    cpSync(join(dirname(binary), objects), join(dirname(this.binary), objects), how);
  }

  /** Returns what make printed. */
  make(...games) {
    const { status, stdout, stderr } = make(`BUILD=${this.folder}`, `GAMES=${games.join(' ')}`, this.binary);
    assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
    return stdout;
  }
}
