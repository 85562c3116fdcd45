// A scratch PostgreSQL for one run, and what it costs. It ends with this process.
import { execute, startPostgres } from '../support/postgres.mjs';
import { cpuMicros, reapedCpuMicros, sum } from './meter.mjs';

export async function startDatabase() {
  const postgres = await startPostgres();
  const url = postgres.url();

  function allCpuMicros() {
    const { pids } = postgres;
    try {
      return sum(pids.map(cpuMicros)) + reapedCpuMicros(postgres.pid);
    } catch (error) {
      // A worker has ended meanwhile, and now counts as reaped.
      if (['ENOENT', 'ESRCH'].includes(error.code)) return allCpuMicros();
      throw error;
    }
  }

  return {
    flags: ['--database', url, '--node', 'a'],
    cpuMicros: allCpuMicros,
    walBytes: async () => Number(await execute(url, "SELECT pg_current_wal_lsn() - '0/0'")),
  };
}
