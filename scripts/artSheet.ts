import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { inProject, runScript } from './project';
import { CHROMIUM_FLAGS, findChromium } from './vscode/chromium';

/** The game's backdrop and text, as they come out in the default themes. */
const THEMES = {
  dark: { backdrop: '#383c45', text: '#cccccc' },
  light: { backdrop: '#e8eaf1', text: '#3b3b3b' },
};

const LAYOUT = `
  body { margin: 0; font: 13px sans-serif; }
  section { display: flex; flex-wrap: wrap; gap: 12px; padding: 16px; }
  figure { margin: 0; }
  svg { margin-right: 6px; overflow: visible; }
`;

async function bundleSheets(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [inProject('webview-ui/rogue/art/sheet.tsx')],
    bundle: true,
    write: false,
  });
  return outputFiles.map((file) => file.text).join('\n');
}

runScript(async () => {
  const script = await bundleSheets();
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  try {
    const page = await browser.newPage({ viewport: { width: 1530, height: 1000 } });
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.setContent(`<!doctype html><style>${LAYOUT}</style><body></body>`);
    await page.addScriptTag({ content: script });
    const sheets = await page.locator('section').all();
    if (errors.length > 0 || sheets.length === 0) {
      throw new Error(`The art could not be drawn. ${errors.join('\n')}`);
    }
    for (const [theme, { backdrop, text }] of Object.entries(THEMES)) {
      await page.addStyleTag({ content: `body { background: ${backdrop}; color: ${text}; }` });
      for (const sheet of sheets) {
        const path = inProject('out/art', `${await sheet.getAttribute('data-name')}-${theme}.png`);
        await sheet.screenshot({ path });
        console.log(path);
      }
    }
  } finally {
    await browser.close();
  }
});
