// Bundled beside the host tests, and called by VS Code inside its extension host.
import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { runMocha } from './mocha';

export async function run(): Promise<void> {
  const files = readdirSync(__dirname)
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => path.join(__dirname, name));
  const tally = await runMocha(files, { timeout: 30_000 });
  writeFileSync(path.join(__dirname, 'tally.json'), JSON.stringify(tally));
}
