import assert from 'node:assert/strict';
import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { scratchFolder } from '../support/server.mjs';
import { assignments, BUILD, outputOf, TOP } from './support/files.mjs';

/** `make install` and `make uninstall` into a new DESTDIR, of the binary as it stands. */
function staging(...variables) {
  const folder = scratchFolder();
  const options = ['-C', TOP, '--assume-old=all', `BUILD=${BUILD}`, `DESTDIR=${folder}`, ...variables];
  return {
    folder,
    make: (target) => outputOf(['env', '-u', 'MAKEFLAGS', 'make', ...options, target]),
    files: async () => (await outputOf(['find', folder, '-type', 'f', '-printf', '/%P\n'])).split('\n'),
    read: (path) => readFileSync(folder + path, 'utf8'),
  };
}

for (const [prefix, ...variables] of [['/usr/local'], ['/opt/games', 'PREFIX=/opt/games']]) {
  test(`make install puts all under ${prefix}, and the files name each other there`, async () => {
    const { folder, make, files, read } = staging(...variables);
    await make('install');
    const installed = await files();
    assert.deepEqual(
      installed.filter((path) => !path.startsWith(`${prefix}/`)),
      [],
    );
    assert.equal(statSync(`${folder}${prefix}/etc/default/gridhall`).mode & 0o777, 0o600);
    assert.match(await outputOf([`${folder}${prefix}/bin/gridhall`, '--version']), /^gridhall \d/);
    assert.match(await outputOf([`${folder}${prefix}/sbin/gridhall-admin`, '--help']), /^Usage/);

    await outputOf([
      'diff',
      '-r',
      '-x',
      '*.m[dk]',
      '-x',
      'node_modules',
      '-x',
      '__pycache__',
      `${TOP}/protocol`,
      `${folder}${prefix}/share/gridhall/protocol`,
    ]);

    const [server, backup, admin] = [
      'lib/systemd/system/gridhall.service',
      'lib/systemd/system/gridhall-backup.service',
      'sbin/gridhall-admin',
    ].map((path) => assignments(read(`${prefix}/${path}`)));
    const named = [server, backup].flatMap((unit) => [unit.ExecStart, unit.EnvironmentFile]);
    for (const value of [...named, admin.PROGRAM, admin.CONFIGURATION]) {
      assert.ok(installed.includes(value.match(/\/\S+/)[0]), value);
    }
  });
}

test("installing again keeps the operator's settings, and uninstalling leaves only them", async () => {
  const { folder, make, files, read } = staging('PREFIX=/usr');
  await make('install');
  appendFileSync(`${folder}/etc/default/gridhall`, 'GRIDHALL_NO_CHAT=yes\n');
  await make('install');
  await make('uninstall');
  assert.deepEqual(await files(), ['/etc/default/gridhall']);
  assert.equal(assignments(read('/etc/default/gridhall')).GRIDHALL_NO_CHAT, 'yes');
});
