// Builds a C file of this folder into a library that the server is started with.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from './server.mjs';

const libraries = {};

function build(name) {
  const library = join(scratchFolder(), `${name}.so`);
  const source = fileURLToPath(new URL(`${name}.c`, import.meta.url));
  execFileSync('cc', ['-shared', '-fPIC', '-D_GNU_SOURCE', '-o', library, source, '-ldl']);
  return library;
}

/** The environment that preloads these. */
export function preload(...names) {
  // ASan refuses to start behind another library unless it is told not to mind.
  const options = [process.env.ASAN_OPTIONS, 'verify_asan_link_order=0'].filter(Boolean);
  const paths = names.map((name) => (libraries[name] ??= build(name)));
  return { LD_PRELOAD: paths.join(':'), ASAN_OPTIONS: options.join(':') };
}
