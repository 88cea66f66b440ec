import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Profile } from '../../../scripts/vscode/profile';

/** VS Code takes only a language that it has a pack for. This one translates none of its own text. */
export function setLanguage(profile: Profile, language: string) {
  const folder = path.join(profile.folder, 'languagePack');
  const write = (file: string, content: object) => writeFileSync(file, JSON.stringify(content));
  mkdirSync(folder, { recursive: true });
  write(path.join(folder, 'main.i18n.json'), { contents: {} });
  const translations = { vscode: path.join(folder, 'main.i18n.json') };
  write(path.join(profile.userData, 'languagepacks.json'), {
    [language]: { hash: 'test', extensions: [], translations },
  });
  write(path.join(profile.userData, 'User', 'argv.json'), { locale: language });
}
