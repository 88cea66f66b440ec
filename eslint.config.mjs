import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { readdirSync } from 'node:fs';
import typescript from 'typescript-eslint';

const GAMES = readdirSync(new URL('src/host/games', import.meta.url));

const NODE = { group: ['node:*'], message: 'Only src/platform may depend on Node.' };
const VSCODE = { regex: '^vscode$', message: 'Only src/host may import vscode.' };

/** For each layer: the folders that it may not import, and the modules. */
const LAYERS = {
  'src/games': [['protocol', 'host', 'workers', 'platform', 'webview-ui'], NODE, VSCODE],
  'src/protocol': [['host', 'workers', 'platform', 'webview-ui'], NODE, VSCODE],
  'src/platform': [['host', 'workers', 'webview-ui'], VSCODE],
  'src/workers': [['host', 'webview-ui'], NODE, VSCODE],
  'src/host': [['workers', 'webview-ui'], NODE],
  'webview-ui': [['host', 'workers', 'platform'], NODE, VSCODE],
};

function forbidFolders(folders, message) {
  return { regex: `^\\..*/(${folders.join('|')})(/|$)`, message };
}

function importRules(layer, [higherLayers, ...modules]) {
  const restrict = (files, otherGames) => ({
    files,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            ...modules,
            forbidFolders(higherLayers, 'Imports run one way: see docs/architecture.md.'),
            forbidFolders(otherGames, 'Only the code of a game may import that game.'),
          ],
        },
      ],
    },
  });
  const perGame = GAMES.map((game) =>
    restrict(
      [`${layer}/${game}/**`, `${layer}/games/${game}/**`, `${layer}/${game}.ts`],
      GAMES.filter((other) => other !== game),
    ),
  );
  return [restrict([`${layer}/**`], GAMES), ...perGame];
}

export default defineConfig(
  { ignores: ['dist', 'out', '.vscode-test'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['**/*.mjs'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  {
    // The Node of VS Code 1.99 loads an extension only as CommonJS.
    files: ['**/*.cjs'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: {
        process: 'readonly',
        performance: 'readonly',
        setInterval: 'readonly',
        clearInterval: 'readonly',
      },
    },
    rules: {
      '@typescript-eslint/no-require-imports': ['error', { allow: ['^node:', '^vscode$'] }],
    },
  },
  {
    files: ['{src,scripts,webview-ui}/**/*.{ts,tsx}'],
    ignores: ['src/kernels/**'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      curly: 'error',
      eqeqeq: 'error',
    },
  },
  {
    files: ['src/host/**'],
    ignores: ['src/host/ui/l10n.ts'],
    rules: {
      'no-restricted-properties': ['error', { object: 'l10n', property: 't', message: 'Use t.' }],
    },
  },
  Object.entries(LAYERS).flatMap(([layer, forbidden]) => importRules(layer, forbidden)),
  {
    // Time comes from the clock that is handed in, so that tests can fake it.
    files: ['src/host/games/**'],
    ignores: ['**/statusItem.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name=/^(setTimeout|setInterval|performance|Date)$/]',
          message: 'Use the clock.',
        },
      ],
    },
  },
  {
    // These run in a browser too, where the types of Node would let its globals through.
    files: ['src/{host,protocol,workers}/**', 'src/**/*.web.ts'],
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', '__dirname', 'setImmediate'],
    },
  },
  {
    files: ['src/games/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'setTimeout', 'setInterval', 'crypto'],
        ...['process', 'Buffer', 'self', 'fetch'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
