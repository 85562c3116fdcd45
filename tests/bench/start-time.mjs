// Prints how long gridhall takes to its ready line on a copy of the folder --store: the median of a few starts.
import { Server } from '../support/server.mjs';
import { limitTime, quit, readOptions, report } from './load.mjs';
import { median } from './meter.mjs';
import { copyStore } from './stores.mjs';

const STARTS = 15;

const { store } = readOptions({ store: '' });
if (!store) quit('name a data folder with --store');
limitTime(0);

const server = new Server({ data: copyStore(store) });
const times = [];
while (times.length < STARTS) {
  const began = performance.now();
  await server.start();
  times.push(performance.now() - began);
  await server.stop();
}
report({ ready_ms: median(times) });
