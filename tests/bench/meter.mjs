// What a process costs, as Linux counts it.
import { readdirSync, readFileSync } from 'node:fs';

const TICK_MICROS = 10_000;

const read = (pid, file) => readFileSync(`/proc/${pid}/${file}`, 'utf8');

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Of all its threads, in the kernel too. */
export const cpuMicros = (pid) =>
  sum(readdirSync(`/proc/${pid}/task`).map((thread) => parseInt(read(pid, `task/${thread}/schedstat`)))) /
  1000;

/** Of its children that have ended: cutime and cstime, in proc(5). */
export const reapedCpuMicros = (pid) =>
  sum(read(pid, 'stat').split(') ').at(-1).split(' ').slice(13, 15).map(Number)) * TICK_MICROS;

export const residentMib = (pid) => /VmRSS:\s+(\d+)/.exec(read(pid, 'status'))[1] / 1024;

export function median(numbers) {
  const sorted = [...numbers].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
