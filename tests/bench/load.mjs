// What the loads share. Each is a process of its own, which ends by printing one line of JSON.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const SET_UP_SECONDS = 180;

// Unlike the default, this runs the exit handlers, which end the servers and remove their folders.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

/** The command line's options, each of the type of its default, and the other arguments as `names`. */
export function readOptions(defaults) {
  const kinds = Object.entries(defaults).map(([name, value]) => [
    name,
    { type: typeof value === 'boolean' ? 'boolean' : 'string' },
  ]);
  const { values, positionals } = parseArgs({ allowPositionals: true, options: Object.fromEntries(kinds) });
  for (const name in values) {
    if (typeof defaults[name] !== 'number') continue;
    values[name] = Number(values[name]);
    if (!(values[name] >= 0)) quit(`--${name} takes a number`);
  }
  return { ...defaults, ...values, names: positionals };
}

export function quit(usage) {
  console.error(usage);
  process.exit(2);
}

/** Fails a run that lasts much longer than the `seconds` that it means to. */
export function limitTime(seconds) {
  const fail = () => {
    throw new Error('the run took too long');
  };
  setTimeout(fail, (seconds + SET_UP_SECONDS) * 1000).unref();
}

export function report(figures) {
  console.log(JSON.stringify(figures, (_, value) => (typeof value === 'number' ? +value.toFixed(2) : value)));
  process.exit(0);
}

/** Runs a load of this folder, and gives its figures. Switches are options that are true. */
export async function runLoad(script, names, options) {
  const flags = Object.entries(options).map(
    ([name, value]) => `--${name}${value === true ? '' : `=${value}`}`,
  );
  const args = [fileURLToPath(new URL(script, import.meta.url)), ...names, ...flags];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const end = () => child.kill();
  process.on('exit', end);
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  process.off('exit', end);
  if (status !== 0) throw new Error(`${[script, ...names, ...flags].join(' ')} failed`);
  return JSON.parse(output);
}
