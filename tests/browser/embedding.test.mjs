// The build drops comments and indentation from the client's files, and must change nothing else.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { tokenizer } from 'acorn';
import { clientFiles, clientSource } from './support/client-files.mjs';
import { scenario } from './support/scenario.mjs';

const EMBED = fileURLToPath(new URL('../../server/app/embed-client.sh', import.meta.url));

const tokensOf = (code) =>
  [...tokenizer(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true })].map(
    ({ start, end, loc }) => `${loc.start.line} ${code.slice(start, end)}`,
  );

/** Runs in the page. A value with `var()` in it keeps its white space. */
function rulesOf(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return [...sheet.cssRules].map(({ cssText }) => cssText.replace(/\n\s+/g, '\n'));
}

scenario(
  'each served script has its source’s tokens, and each style its rules',
  async ({ server, visit }) => {
    const { page } = await visit();
    const meanings = { '.js': tokensOf, '.css': (css) => page.evaluate(rulesOf, css) };
    for (const [ending, meaningOf] of Object.entries(meanings)) {
      for (const path of clientFiles(ending)) {
        const [source, served] = [
          clientSource(path),
          await (await fetch(`${server.url}/static/${path}`)).text(),
        ];
        assert.ok(served.length < source.length, `${path} is served with its comments`);
        assert.deepEqual(await meaningOf(served), await meaningOf(source), path);
      }
    }
  },
);

test('a string of several lines is embedded unharmed', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'gridhall-embed-'));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const string of ['`a\n  // b\n  /* c */\n`', "'a\\\n  // b'"]) {
    writeFileSync(join(folder, 'a.js'), `/**\n * Gone.\n */\n  // Gone.\n  say(${string});\n`);
    const [, bytes] = /FILE_1\[\] = \{([^}]*)0\}/.exec(execFileSync('sh', [EMBED, folder]));
    assert.equal(String.fromCharCode(...bytes.match(/\d+/g)), `\n\n\n\nsay(${string});\n`);
  }
});
