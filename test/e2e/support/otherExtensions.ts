// The small extensions that tests install beside Recess. Each function gives the path of a VSIX.
import { createVSIX } from '@vscode/vsce';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { inProject } from '../../../scripts/project';
import type { Profile } from '../../../scripts/vscode/profile';

export const MIRROR_FOLDER = 'mirror:/project';

async function pack(name: string) {
  const packagePath = inProject(`out/${name}.vsix`);
  const cwd = inProject('test/extensions', name);
  const lenient = {
    dependencies: false,
    allowMissingRepository: true,
    allowStarActivation: true,
    skipLicense: true,
  };
  await createVSIX({ cwd, packagePath, ...lenient });
  return packagePath;
}

let driver: Promise<string> | undefined;

/** It runs commands, and gives each test a fresh Recess. */
export const packDriver = () => (driver ??= pack('driver'));

/** It shows the workspace's files under `MIRROR_FOLDER`. */
export const packMirror = () => pack('mirror');

/** VS Code takes only a language that it has a pack for. This one translates none of its text. */
export const packLanguages = () => pack('languages');

/** code-server lists a language pack only if it was installed from within the workbench. */
export function setLanguage({ userData }: Profile, locale: string) {
  const extensions = [{ extensionIdentifier: { id: 'recess.languages' }, version: '0.0.0' }];
  const translations = { vscode: inProject('test/extensions/languages/main.i18n.json') };
  const packs = { [locale]: { hash: 'test', extensions, translations } };
  writeFileSync(path.join(userData, 'languagepacks.json'), JSON.stringify(packs));
  writeFileSync(path.join(userData, 'User', 'argv.json'), JSON.stringify({ locale }));
}

/** It shares the extension host's thread with Recess, and watches it. */
export const packProbe = () => pack('probe');
