// The part of tank-catalogue.mjs that opens the boards. It says when it begins, and then how long each hint took.
import { catalogue, timeHint } from './tank-levels.mjs';

process.send('begun');
const times = [];
for (const board of catalogue) times.push(await timeHint(Number(process.argv[2]), board));
process.send(times);
