import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/', 'dist/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  { files: ['web/**'], languageOptions: { globals: { ...globals.browser, RELEASE_FILES: 'readonly', boot: 'readonly' } } },
  { files: ['web/no-files.js'], languageOptions: { sourceType: 'script' } },
  { files: ['scripts/**'], languageOptions: { globals: globals.node } },
  // Tests run in Node, and hand functions to the page.
  { files: ['tests/**', 'bench/**'], languageOptions: { globals: { ...globals.node, ...globals.browser, canvas: 'readonly' } } },
];
