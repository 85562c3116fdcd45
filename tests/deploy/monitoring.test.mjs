import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scenario } from '../support/scenario.mjs';
import { eventually } from '../support/wait.mjs';
import { outputOf, shipped, shippedPath, TOP, unpacked } from './support/files.mjs';
import { winTankChange } from './support/games.mjs';

const ALERTS = 'prometheus/gridhall-alerts.yml';
const CASES = join(TOP, 'tests/deploy/alert-cases.yml');
const METRIC = /\b(?:gridhall|process)_[a-z_]+/g;

const promtool = (args, input) => outputOf([unpacked('promtool'), ...args], input);
const distinct = (matches) => [...new Set(matches)].sort();

test('promtool accepts the scrape example and the alerts', async () => {
  await promtool(['check', 'config', shippedPath('prometheus/prometheus.yml')]);
  await promtool(['check', 'rules', '--lint-fatal', shippedPath(ALERTS)]);
});

test('each alert fires when it should, and not before', async () => {
  await promtool(['test', 'rules', CASES]);
  const alertsIn = (text) => distinct(text.match(/\bGridhall[A-Z]\w+/g));
  assert.deepEqual(alertsIn(readFileSync(CASES, 'utf8')), alertsIn(shipped(ALERTS)));
});

async function scrape({ server }) {
  const url = () => server.log.match(/metrics on (\S+)/)?.[1];
  await eventually(url, "the metrics' address");
  return (await fetch(url())).text();
}

const METRICS = { flags: ['--metrics', '127.0.0.1:0'] };

scenario(
  'promtool accepts the live metrics, and the hosting page lists just those',
  METRICS,
  async (hall) => {
    await winTankChange(hall);
    await hall.get('/nothing');
    const metrics = await scrape(hall);
    await promtool(['check', 'metrics'], metrics);
    const page = readFileSync(join(TOP, 'docs/hosting.md'), 'utf8');
    assert.deepEqual(distinct(page.match(METRIC)), distinct(metrics.match(/(?<=^# TYPE )\w+/gm)));
  },
);

// increase() misses the first event of a series that only then appears.
scenario('what the alerts use exists from the start', METRICS, async (hall) => {
  const series = (await scrape(hall)).match(/^\w+(\{.*\})?/gm);
  for (const name of shipped(ALERTS).match(METRIC)) {
    assert.ok(
      series.some((line) => line.split('{')[0] === name),
      name,
    );
  }
  for (const reason of shipped(ALERTS)
    .match(/reason=~"(.*?)"/)[1]
    .split('|')) {
    assert.ok(series.includes(`gridhall_dropped_connections_total{reason="${reason}"}`), reason);
  }
});
