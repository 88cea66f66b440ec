import { buildAll } from './build/bundle';
import { packVsix } from './build/vsix';
import { runScript } from './project';

runScript(async () => {
  await buildAll();
  await packVsix();
});
