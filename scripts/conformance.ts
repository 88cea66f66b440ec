// Usage: npm run conformance [-- FOLDER TABLE]. Without arguments it runs ../shared/life.
import { parseArgs } from 'node:util';
import { buildAll } from './build/bundle';
import { runScript } from './project';
import { checkConformance, SHARED_CORPUS } from './testing/conformance';

runScript(async () => {
  const { positionals } = parseArgs({ allowPositionals: true });
  const [folder = SHARED_CORPUS, table = `${folder.replace(/[\\/]$/, '')}.tsv`] = positionals;
  await buildAll();
  const { passed, failed } = await checkConformance(folder, table);
  console.log(`${passed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? 1 : 0;
});
