// Runs a command beside a scratch PostgreSQL, which the servers of its tests then use as their store.
// Usage: node on-postgres.mjs COMMAND...
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from './postgres.mjs';

// No test cuts this server's power, so the disk is not waited for.
const postgres = await startPostgres({ fsync: 'off' });
const env = { ...process.env, GRIDHALL_TEST_DATABASE: await postgres.freshDatabase() };
const [program, ...args] = process.argv.slice(2);
const child = spawn(program, args, { stdio: 'inherit', env });
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
const [status] = await once(child, 'exit');
await postgres.stop();
process.exitCode = status ?? 1;
