// The version that a source gives its builds.
import assert from 'node:assert/strict';
import { appendFileSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from '../support/server.mjs';
import { outputOf, TOP } from './support/files.mjs';

const LONG_AGO = '2020-02-03 04:05:06Z';

/** The source as a tarball gives it: with no git, and one time for all files. */
async function unpacked() {
  const folder = scratchFolder();
  const copy = `tar -C "$0" --mtime='${LONG_AGO}' -c Makefile server client-web protocol deploy docs | tar -C "$1" -x`;
  await outputOf(['sh', '-c', copy, TOP, folder]);
  const path = (name) => join(folder, name);
  async function version() {
    const make = ['make', '-C', folder, 'BUILD=build', 'build/version.c'];
    await outputOf(['env', '-u', 'MAKEFLAGS', '-u', 'SOURCE_DATE_EPOCH', ...make]);
    return readFileSync(path('build/version.c'), 'utf8').match(/VERSION\[\] = "(.+)"/)[1];
  }
  return { path, version };
}

const assertUpgrade = (older, newer) => outputOf(['dpkg', '--compare-versions', older, 'lt', newer]);

test('one source has one version, which a touch does not change', async () => {
  const [one, other] = [await unpacked(), await unpacked()];
  const version = await one.version();
  assert.match(version, /^\d+\.\d+\.\d+\+20200203\.040506\.[0-9a-f]{8}$/);
  assert.equal(await other.version(), version);
  await assertUpgrade('0.1.0', version);

  const written = () => statSync(one.path('build/version.c')).mtimeMs;
  const before = written();
  utimesSync(one.path('deploy/gridhall-admin'), new Date(), new Date(before + 1000));
  assert.equal(await one.version(), version);
  assert.equal(written(), before);
});

test('each change to what is shipped is an upgrade to apt, in a new build folder too', async () => {
  const { path, version } = await unpacked();
  let last = await version();
  for (const change of [
    () => (appendFileSync(path('server/app/main.c'), '\n'), rmSync(path('build'), { recursive: true })),
    () => appendFileSync(path('client-web/games/index.js'), '\n'),
    () => appendFileSync(path('deploy/gridhall-admin'), '\n'),
    () => rmSync(path('deploy/haproxy.cfg')),
  ]) {
    change();
    const next = await version();
    await assertUpgrade(last, next);
    last = next;
  }
});

test('a checkout has the time of its commit, whenever it was made', async () => {
  const { path, version } = await unpacked();
  const git = ['git', '-C', path('.'), '-c', 'user.name=test', '-c', 'user.email=test@example.org'];
  await outputOf([...git, 'init']);
  await outputOf([...git, 'add', '.']);
  await outputOf(['env', 'GIT_COMMITTER_DATE=2021-01-01T00:00:00Z', ...git, 'commit', '-qm', 'Test']);
  assert.match(await version(), /\+20210101\.000000\./);
});
