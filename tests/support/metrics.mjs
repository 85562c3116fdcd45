// Reads what a server that has --metrics says of itself.
import assert from 'node:assert/strict';
import { eventually } from './wait.mjs';

export const METRICS = ['--metrics', '127.0.0.1:0'];

export async function metricsUrl(server) {
  const find = () => [...server.log.matchAll(/metrics on (http:\/\/127\.0\.0\.1:\d+\/metrics)/g)].at(-1)?.[1];
  await eventually(find, 'the address of the metrics');
  return find();
}

/** Every sample, by its name with its labels. */
export async function scrape(server) {
  const response = await fetch(await metricsUrl(server));
  assert.equal(response.status, 200);
  const lines = (await response.text()).split('\n').filter((line) => line && !line.startsWith('#'));
  return Object.fromEntries(
    lines.map((line) => {
      const [, name, value] = /^(\w+(?:\{.*\})?) (\S+)$/.exec(line) ?? assert.fail(`not a sample: ${line}`);
      return [name, Number(value)];
    }),
  );
}

export const errors = (code) => `gridhall_errors_total{code="${code}"}`;
export const dropped = (reason) => `gridhall_dropped_connections_total{reason="${reason}"}`;

/** Waits until these samples have these values. */
export function untilMetrics(server, expected) {
  return eventually(async () => {
    const samples = await scrape(server);
    return Object.entries(expected).every(([name, value]) => samples[name] === value);
  }, JSON.stringify(expected));
}
