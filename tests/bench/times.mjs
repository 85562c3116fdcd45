// Times one request after another.
import { printTable, show } from './markdown.mjs';

/** The milliseconds of the first try, the median and the 99th percentile. */
export async function timesOf(work, samples) {
  const times = [];
  while (times.length < samples) {
    const began = performance.now();
    await work();
    times.push(performance.now() - began);
  }
  const [first] = times;
  times.sort((a, b) => a - b);
  return [first, times[Math.floor(samples / 2)], times[Math.ceil(samples * 0.99) - 1]];
}

export function printTimes(figures) {
  const row = ([request, times]) => [request, ...times.map((ms) => `${show(ms)} ms`)];
  printTable(['request', 'first', 'median', 'p99'], Object.entries(figures).map(row));
}
