// Usage: npm run conformance [-- FOLDER TABLE]. Without arguments it runs the small cases, and
// the patterns in ../shared/life.
import { parseArgs } from 'node:util';
import { buildAll } from './build/bundle';
import { runScript } from './project';
import { checkAllConformance, checkConformance } from './testing/conformance';

runScript(async () => {
  const { positionals } = parseArgs({ allowPositionals: true });
  const [folder, table = `${folder?.replace(/[\\/]$/, '')}.tsv`] = positionals;
  await buildAll();
  const { passed, failed } = await (folder
    ? checkConformance(folder, table)
    : checkAllConformance());
  console.log(`${passed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? 1 : 0;
});
