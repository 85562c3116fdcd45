// The client's own files, as they are written.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

const CLIENT = new URL('../../../client-web/', import.meta.url);

export const clientSource = (path) => readFileSync(new URL(path, CLIENT), 'utf8');

/** The paths with that ending, from the top of the client. */
export function clientFiles(ending, folder = '') {
  return readdirSync(new URL(folder, CLIENT), { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory())
      return entry.name === 'vendor' ? [] : clientFiles(ending, `${folder}${entry.name}/`);
    return entry.name.endsWith(ending) ? [folder + entry.name] : [];
  });
}

/** Runs a module in the page, with all that it imports from the client, and gives a handle to what it exports. */
export async function importInto(page, source) {
  const script = execFileSync('esbuild', ['--bundle', '--format=esm'], { cwd: CLIENT, input: source });
  await page.route('**/static/probe.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: script }),
  );
  return page.evaluateHandle(() => import('/static/probe.js'));
}
