// The client uses nothing that browsers of late 2023 lack, and the check would notice if it did.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { clientFiles, clientSource } from '../browser/support/client-files.mjs';
import { scratchFolder } from '../support/server.mjs';
import { checkScripts, CLIENT_SCRIPTS } from './old-browsers/scripts.mjs';
import { checkStyles } from './old-browsers/styles.mjs';

const assertNone = (found) =>
  assert.ok(
    !found.length,
    found.map(({ file, line, complaint }) => `\n${file}:${line}: ${complaint}`).join(''),
  );

test('the stylesheets work in the oldest browsers', () => {
  const sheets = clientFiles('.css');
  assert.ok(sheets.length > 10);
  assertNone(sheets.flatMap((file) => checkStyles(clientSource(file)).map((each) => ({ file, ...each }))));
});

test('the scripts work in the oldest browsers', () => {
  assert.ok(CLIENT_SCRIPTS.length > 100);
  assertNone(checkScripts(CLIENT_SCRIPTS));
});

/** Each of `tooNew` is complained of, and none of `oldEnough`. */
function assertTellsApart(check, tooNew, oldEnough) {
  const lines = [...tooNew, ...oldEnough];
  const numbers = new Set(check(lines.join('\n')).map(({ line }) => line));
  assert.deepEqual(
    lines.filter((_, i) => numbers.has(i + 1)),
    tooNew,
  );
}

test('styles that are too new are found', () => {
  const tooNew = [
    'a { --ink: light-dark(#000, #fff) }',
    'a { color: rgb(from red r g b) }',
    'a { width: round(1.5px, 1px) }',
    'a { height: 1rcap }',
    'a { field-sizing: content }',
    'a { white-space-collapse: preserve }',
    'a { display: ruby }',
    'a { user-select: none }',
    'a { user-select: none; -webkit-user-select: text }',
    'a { backdrop-filter: blur(1px) }',
    'a { mask: none }',
    'a:popover-open { top: 0 }',
    'a { b { top: 0 } }',
    'a { @media (hover) { & b, i { top: 0 } } }',
    '@starting-style { a { top: 0 } }',
    '@container style(--on: 1) { a { top: 0 } }',
    '@media (prefers-reduced-transparency) { a { top: 0 } }',
  ];
  const oldEnough = [
    'a { user-select: none; -webkit-user-select: none }',
    'a:has(b) { & i { height: calc(1svh + 1px) } }',
    '@media (min-width: 1px) { a { color: color-mix(in srgb, red, blue) } }',
  ];
  assertTellsApart(checkStyles, tooNew, oldEnough);
});

test('scripts that are too new are found', () => {
  const pen = "document.createElement('canvas').getContext('2d')";
  const tooNew = [
    `${pen}.filter = 'blur(1px)';`,
    `Object.assign(${pen}, { letterSpacing: '1px' });`,
    `const { fontKerning } = ${pen};`,
    'document.body.checkVisibility();',
    'document.body.focus({ focusVisible: true });',
    "document.body.style.zoom = '2';",
    "document.body.addEventListener('scrollend', () => {});",
    "document.body.setAttribute('popover', '');",
    "el('details', { name: 'group' });",
    'document.startViewTransition();',
    'requestIdleCallback(() => {});',
    'window.requestIdleCallback(() => {});',
    'new CSSUnitValue(1, "px");',
    'AbortSignal.any([]);',
    "URL.parse('x');",
    'Object.groupBy([], String);',
    'Promise.withResolvers();',
    'new Set().union(new Set());',
  ];
  const oldEnough = ['[1].filter(Boolean).at(-1);', '({ zoom: 1 }).zoom;', `${pen}.roundRect(0, 0, 1, 1);`];
  const file = join(scratchFolder(), 'sample.js');
  const check = (source) => {
    writeFileSync(file, source);
    return checkScripts([file]);
  };
  assertTellsApart(check, tooNew, oldEnough);
});
