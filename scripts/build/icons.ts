import type { Plugin } from 'esbuild';
import { globSync } from 'glob';
import { readFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import { ROOT } from '../project';

const ICON_RULE = /^\.codicon-([\w-]+):before \{.*\}\n/gm;
const CODE_POINT = /content: "\\(\w+)"/g;
const FONT_ADDRESS = /\.\/codicon\.ttf\?\w+/;

/** Keeps only the icons that a panel names, and puts their font in the style sheet, so no page waits for it. */
export const usedIconsOnly: Plugin = {
  name: 'used icons',
  setup(bundler) {
    bundler.onLoad({ filter: /codicon\.css$/ }, async ({ path }) => {
      const styles = withUsedIcons(readFileSync(path, 'utf8'));
      const glyphs = [...styles.matchAll(CODE_POINT)].map(([, hex]) => Number.parseInt(hex!, 16));
      const wholeFont = readFileSync(path.replace(/css$/, 'ttf'));
      const font = await subsetFont(wholeFont, String.fromCodePoint(...glyphs));
      const address = `data:font/ttf;base64,${font.toString('base64')}`;
      return { contents: styles.replace(FONT_ADDRESS, address), loader: 'css' };
    });
  },
};

function withUsedIcons(styles: string): string {
  const files = globSync('webview-ui/**/*.{ts,tsx}', { cwd: ROOT, absolute: true });
  const source = files.map((file) => readFileSync(file, 'utf8')).join('\n');
  // An arrow's name is put together from its direction.
  const isUsed = (name: string): boolean =>
    /^arrow-(up|down|left|right)$/.test(name) || new RegExp(`['"]${name}['"]`).test(source);
  return styles.replace(ICON_RULE, (rule, name: string) => (isUsed(name) ? rule : ''));
}
