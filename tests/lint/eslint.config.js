// Run from the top of the tree: the patterns are relative to it.
import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/', 'client-web/vendor/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['client-web/**', 'docs/tutorial/*/client-web/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      // Users' text stays text.
      'no-restricted-properties': [
        'error',
        { property: 'innerHTML' },
        { property: 'outerHTML' },
        { property: 'insertAdjacentHTML' },
      ],
    },
  },
  { files: ['deploy/**', 'protocol/**', 'tests/**'], languageOptions: { globals: globals.node } },
  {
    files: ['tests/browser/**', 'tests/bench/first-visit.mjs'],
    languageOptions: { globals: globals.browser },
  },
];
