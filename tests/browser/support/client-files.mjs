// The client's own files, as they are written.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '../../support/server.mjs';

const CLIENT = new URL('../../../client-web/', import.meta.url);
const BUNDLE = fileURLToPath(new URL('../../../server/app/bundle-client.sh', import.meta.url));

export const clientSource = (path) => readFileSync(new URL(path, CLIENT), 'utf8');

/** The paths with that ending, from the top of the client. */
export function clientFiles(ending, folder = '') {
  return readdirSync(new URL(folder, CLIENT), { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory())
      return entry.name === 'vendor' ? [] : clientFiles(ending, `${folder}${entry.name}/`);
    return entry.name.endsWith(ending) ? [folder + entry.name] : [];
  });
}

const bundled = (source) =>
  execFileSync('esbuild', ['--bundle', '--format=esm'], { cwd: CLIENT, input: source });

/** Runs a module here, with all that it imports from the client, none of which may need a page. */
export const importClient = (source) =>
  import(`data:text/javascript;base64,${bundled(source).toString('base64')}`);

/** Runs a module in the page, with all that it imports from the client, and gives a handle to what it exports. */
export async function importInto(page, source) {
  const script = bundled(source);
  await page.route('**/static/probe.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: script }),
  );
  return page.evaluateHandle(() => import('/static/probe.js'));
}

/** Serves the page a script that is built with one source file edited. `name` is such as `room.driller`. */
export async function serveEdited(page, name, path, edit) {
  const [source, built] = [scratchFolder(), scratchFolder()];
  cpSync(CLIENT, source, { recursive: true });
  const edited = edit(clientSource(path));
  assert.notEqual(edited, clientSource(path), `the edit no longer fits ${path}`);
  writeFileSync(join(source, path), edited);
  execFileSync('sh', [BUNDLE, source, built]);
  const script = readdirSync(built).find((file) => file.startsWith(`${name}-`) && file.endsWith('.js'));
  await page.route(`**/static/${name}-*.js`, (route) => route.fulfill({ path: join(built, script) }));
}
