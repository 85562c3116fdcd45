// The life of the package on one machine. The steps build on each other.
import assert from 'node:assert/strict';
import { appendFileSync, copyFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { Postgres } from '../../deploy/cluster/postgres.mjs';
import { assertOneLine } from '../support/command.mjs';
import { assertFailure } from '../support/hall.mjs';
import { scratchFolder } from '../support/server.mjs';
import { DebianRoot } from './support/debian-root.mjs';
import { attempt, BUILD, outputOf } from './support/files.mjs';
import { winDriller, winSrpg, winTankChange } from './support/games.mjs';

const PACKAGE = join(
  BUILD,
  readdirSync(BUILD).find((name) => name.endsWith('.deb')),
);
const INSTALL = 'apt-get install -y --no-install-recommends --reinstall /tmp/gridhall.deb';
const SETTINGS = '/etc/default/gridhall';
const BACKUPS = '/var/lib/gridhall-backups';

describe('the Debian package', () => {
  const root = new DebianRoot();
  const postgres = new Postgres();
  /** The rooms that were played, as the server gave them. */
  let played;

  const contentsOf = ({ room, round, seq, state }) => ({ room, round, seq, state });
  const readAll = (hall, rooms) => Promise.all(rooms.map((room) => hall.readRoom(room).then(contentsOf)));
  const assertGamesKept = async (hall) =>
    assert.deepEqual(
      await readAll(
        hall,
        played.map(({ room }) => room),
      ),
      played,
    );
  const assertPrivate = async () =>
    assert.equal(
      await root.shell(`find /var/lib/gridhall ${BACKUPS} ! -user gridhall -o -type d -perm /077`),
      '',
    );
  const backups = () => readdirSync(root.path(BACKUPS)).sort();

  before(async () => {
    await root.create();
    copyFileSync(PACKAGE, root.path('/tmp/gridhall.deb'));
  });
  after(() => postgres.stop());

  it('has no errors or warnings by lintian', () =>
    outputOf([
      'env',
      `TMPDIR=${scratchFolder()}`,
      'lintian',
      '--allow-root',
      '--fail-on',
      'error,warning',
      PACKAGE,
    ]));

  it('installs with its dependencies, which include no compiler, and enables its units', async () => {
    await root.shell(INSTALL);
    assert.equal(await root.shell('for tool in cc gcc clang make; do command -v $tool || true; done'), '');
    const states = await root.shell('systemctl is-enabled gridhall.service gridhall-backup.timer');
    assert.equal(states, 'enabled\nenabled');
    const version = await root.shell("dpkg-query --show --showformat='${Version}' gridhall");
    assert.equal(await root.shell('gridhall --version'), `gridhall ${version}`);
  });

  it('has settings that only root can read, and that gridhall-admin does not do without', async () => {
    assert.equal(await root.shell(`stat -c '%U %a' ${SETTINGS}`), 'root 600');
    assertOneLine(await root.attempt('runuser -u gridhall gridhall-admin backup'), 1, /as root/);
  });

  it('has units that systemd accepts, with an exposure of 1.5 or lower', async (t) => {
    const verify = 'systemd-analyze verify --man=no --recursive-errors=no /lib/systemd/system/gridhall*';
    assert.deepEqual(await root.attempt(verify), { status: 0, stdout: '', stderr: '' });
    for (const unit of ['gridhall.service', 'gridhall-backup.service']) {
      const report = await root.shell(
        `systemd-analyze security --offline=true --threshold=15 /lib/systemd/system/${unit}`,
      );
      t.diagnostic(report.match(/Overall exposure.*: [\d.]+/)[0]);
    }
  });

  it("plays all three games with the unit's command, user and settings", async () => {
    // The shipped port may be taken on this machine.
    appendFileSync(root.path(SETTINGS), 'GRIDHALL_LISTEN=127.0.0.1:0\n');
    played = await root.serving(async (hall) =>
      readAll(hall, await Promise.all([winTankChange(hall), winDriller(hall), winSrpg(hall)])),
    );
    assert.deepEqual(readdirSync(root.path('/var/lib/gridhall')), ['gridhall.db', 'reserve']);
  });

  it('keeps only the newest backups, and files that are not its own', async () => {
    appendFileSync(root.path(SETTINGS), 'BACKUP_COPIES="3"\n');
    const old = [1, 2, 3, 4].map((day) => `gridhall-2020010${day}T040000Z.db`);
    const first = await root.shell('gridhall-admin backup');
    await root.shell(
      `cd ${BACKUPS}; for name in mine.db ${old.join(' ')}; do cp -p ${first} $name; done; rm ${first}`,
    );
    await root.shell(`touch -d yesterday ${first}.draft-cutOff`);
    const copy = await root.serving(() => root.shell('gridhall-admin backup'));
    assert.deepEqual(backups(), [old[2], old[3], copy.slice(BACKUPS.length + 1), 'mine.db']);
    await assertPrivate();
  });

  it('removes no backup when it cannot make one', async () => {
    const kept = backups();
    assertOneLine(await root.attempt('BACKUP_COPIES=1 GRIDHALL_DATA=/tmp gridhall-admin backup'), 1);
    assertOneLine(await root.attempt('BACKUP_COPIES=0 gridhall-admin backup'), 2, /BACKUP_COPIES/);
    assert.deepEqual(backups(), kept);
  });

  it("restores the timer's backup of a running server, also over a store with a journal", async () => {
    await root.shell(`sed -i /^BACKUP_COPIES/d ${SETTINGS}`);
    const later = await root.serving(async (hall) => {
      await outputOf(await root.commandOf('gridhall-backup.service', 'ExecCondition'));
      const copy = await outputOf(await root.commandOf('gridhall-backup.service'));
      await root.shell(`install -m 600 ${copy} /root/copy.db`);
      assertOneLine(await root.attempt('gridhall-admin restore /root/copy.db'), 1, /stop it first/);
      const room = await hall.createRoom();
      await root.shell('cp -a /var/lib/gridhall /root/as-after-a-crash');
      return room;
    });
    await root.shell(
      'cp -a /root/as-after-a-crash/. /var/lib/gridhall; test -s /var/lib/gridhall/gridhall.db-wal',
    );
    await root.shell('cd /root; gridhall-admin restore copy.db');
    await root.serving(async (hall) => {
      await assertGamesKept(hall);
      assertFailure(await hall.get(`/api/rooms/${later}`), 404, 'no_such_room');
    });
    await root.shell('test -s /var/lib/gridhall/replaced-*/gridhall.db-wal');
    await assertPrivate();
  });

  it('refuses to restore a copy that is empty, cut short or no store, and changes nothing', async () => {
    const look = () => root.shell('cd /var/lib/gridhall; ls -AR; sha256sum gridhall.db');
    const store = await look();
    for (const source of ['true', 'head -c 10000 /root/copy.db', 'cat /etc/passwd']) {
      const { status, stderr } = await root.attempt(`${source} | gridhall-admin restore -`);
      assert.equal(status, 1, source);
      assert.match(stderr, /nothing has changed/);
    }
    assert.equal(await look(), store);
  });

  it('removes a room from the running service', async () => {
    await root.serving(async (hall) => {
      const { room, player } = await hall.solo();
      await root.shell(`gridhall-admin remove https://games.example.com/r/${room}`);
      assert.equal(await player.closed(), 4404);
      assertOneLine(await root.attempt(`gridhall-admin remove ${room}`), 1);
    });
    await assertPrivate();
  });

  it("keeps the operator's settings over an upgrade and a removal", async () => {
    const settings = root.read(SETTINGS);
    await root.shell(`${INSTALL}; apt-get remove -y gridhall`);
    assert.ok(!existsSync(root.path('/usr/bin/gridhall')));
    await root.shell(INSTALL);
    assert.equal(root.read(SETTINGS), settings);
    await root.serving(assertGamesKept);
  });

  it('keeps the store and the backups over a purge', async () => {
    const kept = backups();
    await root.shell('apt-get purge -y gridhall');
    assert.equal(await root.shell("find /etc /usr -name '*gridhall*'"), '');
    await root.shell(`${INSTALL}; echo GRIDHALL_LISTEN=127.0.0.1:0 >>${SETTINGS}`);
    assert.deepEqual(backups(), kept);
    await root.serving(assertGamesKept);
  });

  it('says what it lacks for a database: the setting, and then libpq5, which it recommends', async () => {
    assertOneLine(await root.attempt('gridhall-admin copy'), 2, /GRIDHALL_DATABASE/);
    await postgres.start();
    appendFileSync(root.path('/etc/hosts'), `${postgres.address} database.test\n`);
    const url = postgres.url().replace(postgres.address, 'database.test');
    appendFileSync(root.path(SETTINGS), `GRIDHALL_DATABASE=${url}\nGRIDHALL_NODE=a\n`);
    assertOneLine(await attempt(await root.commandOf('gridhall.service')), 1, /libpq5/);
    await root.shell("apt-get install -y $(dpkg-query --show --showformat='${Recommends}' gridhall)");
  });

  it('copies the store to the database, and serves and removes rooms there', async () => {
    assert.match(await root.shell('gridhall-admin copy'), /^copied and checked/);
    await root.shell('rm /var/lib/gridhall/gridhall.db');
    await root.serving(async (hall) => {
      await assertGamesKept(hall);
      await root.shell(`gridhall-admin remove ${played[0].room}`);
      assertFailure(await hall.get(`/api/rooms/${played[0].room}`), 404, 'no_such_room');
    });
  });

  it("skips the timer's backup with a database, and names PostgreSQL's tools", async () => {
    const condition = await attempt(await root.commandOf('gridhall-backup.service', 'ExecCondition'));
    assert.equal(condition.status, 1);
    assert.match(condition.stdout, /pg_dump/);
    assertOneLine(await root.attempt('gridhall-admin backup'), 1, /pg_dump/);
    assertOneLine(await root.attempt('gridhall-admin restore /root/copy.db'), 1, /pg_restore/);
  });
});
