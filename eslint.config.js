import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript-eslint';
import layout, { entriesInCycles } from './lint/layout.js';

const TESTS = ['**/*.test.ts', 'apps/web/src/testing/**', 'e2e/**', 'apps/server/test/**'];

/** Imports point one way: each folder names the workspace packages that it may use. */
const MAY_IMPORT = {
  'packages/referee': [],
  'packages/messages': ['referee'],
  'packages/protocol': ['referee'],
  'packages/client': ['protocol', 'referee', 'messages'],
  'apps/server': ['protocol', 'referee', 'messages'],
  'apps/web': ['client', 'protocol', 'referee', 'messages'],
  'apps/bench': ['client', 'protocol', 'referee'],
};

const direction = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  files: [`${folder}/src/**`].flatMap((glob) => [`${glob}/*.ts`, `${glob}/*.svelte`]),
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^@plot-armor/(?!(${allowed.join('|')})(/|$))`,
            message: `${folder} may import only: ${allowed.join(', ') || 'no other package'}.`,
          },
          { regex: '^(\\.\\./)+(apps|packages)/', message: 'Import another package by its name.' },
          ...(folder.startsWith('packages')
            ? [{ regex: '^node:', message: 'This also runs in browsers.' }]
            : []),
        ],
      },
    ],
  },
}));

const at = (path) => fileURLToPath(new URL(path, import.meta.url));
const WEB = at('apps/web/src/lib');
const REFEREE = at('packages/referee/src');
const GAME_IDS = readdirSync(`${REFEREE}/games`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The files that list the games. */
const REGISTRIES = [
  'packages/protocol/src/files/character.ts',
  '{apps,packages}/*/src/games/*.ts',
  'packages/referee/src/*.ts',
  'apps/web/src/lib/games/registry.ts',
];

const TEST_SUPPORT = ['**/testing/**', '**/testing.ts'];

const layers = [
  { plugins: { layout } },
  {
    files: ['apps/web/src/lib/**/*.{ts,svelte}'],
    ignores: TESTS,
    rules: {
      'layout/layers': [
        'error',
        { root: WEB, order: ['ui', 'room', 'table', 'play', 'show', 'games', 'pages'] },
      ],
      'layout/no-folder-cycles': ['error', { root: WEB, cacheKey: entriesInCycles(WEB) }],
    },
  },
  {
    files: ['packages/referee/src/**/*.ts'],
    ignores: [...TESTS, ...TEST_SUPPORT],
    rules: {
      'layout/layers': [
        'error',
        {
          root: REFEREE,
          order: ['engine', 'table', 'play', 'show', 'games'],
          registries: '^(games/)?[^/]+\\.ts$',
          typesAreFree: true,
        },
      ],
      'layout/no-file-cycles': ['error', { root: REFEREE, typesAreFree: true }],
    },
  },
  {
    files: ['{apps,packages}/*/src/**/*.{ts,svelte}'],
    ignores: [...TESTS, ...TEST_SUPPORT, ...REGISTRIES],
    rules: { 'layout/no-game-ids': ['error', { ids: GAME_IDS }] },
  },
];

export default ts.config(
  {
    ignores: [
      '**/{dist,build,.bundle-*,generated,.svelte-kit,project.inlang,test-results,playwright-report}/',
    ],
  },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      // The site is always served from the root of its address.
      'svelte/no-navigation-without-resolve': 'off',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: ['packages/referee/src/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'The referee is handed its dice.' },
        { object: 'Date', property: 'now', message: 'The referee is handed the time.' },
      ],
    },
  },
  direction,
  layers,
);
