import { buildAll } from './build/bundle';
import { packVsix } from './build/vsix';
import { inProject, runScript, VSIX } from './project';
import { findVsCode } from './vscode/find';
import { Profile } from './vscode/profile';

runScript(async () => {
  await buildAll();
  await packVsix();
  const vscode = await findVsCode();
  // The same profile each time, so that saves last from one start to the next.
  const profile = new Profile(inProject('.vscode-test', 'start'));
  vscode.install([VSIX], profile);
  await vscode.openForUser(profile);
});
