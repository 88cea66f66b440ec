import type { Plugin } from 'esbuild';
import { globSync } from 'glob';
import { readFileSync } from 'node:fs';
import { ROOT } from '../project';

const ICON_RULE = /^\.codicon-([\w-]+):before \{.*\}\n/gm;

/** Leaves out the rules of the icons that no panel names, which are most of every style sheet. */
export const usedIconsOnly: Plugin = {
  name: 'used icons',
  setup(bundler) {
    const files = globSync('webview-ui/**/*.{ts,tsx}', { cwd: ROOT, absolute: true });
    const source = files.map((file) => readFileSync(file, 'utf8')).join('\n');
    // An arrow's name is put together from its direction.
    const isUsed = (name: string): boolean =>
      name.startsWith('arrow-') || new RegExp(`['"]${name}['"]`).test(source);
    bundler.onLoad({ filter: /codicon\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(ICON_RULE, (rule, name: string) =>
        isUsed(name) ? rule : '',
      ),
      loader: 'css',
    }));
  },
};
