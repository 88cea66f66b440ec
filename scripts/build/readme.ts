import { readFileSync, writeFileSync } from 'node:fs';
import { inProject } from '../project';

const LOCAL_PICTURE = /^!\[.*\]\((?!https:).*\)\n\n/gm;
const LOCAL_LINK = /\[([^\]]+)\]\((?!https:)[^)]+\)/g;

/** The extension's page. Pictures and links need a repository to point to, or they show as broken. */
export function writeReadme(): void {
  const manifest = JSON.parse(readFileSync(inProject('package.json'), 'utf8')) as object;
  const text = readFileSync(inProject('README.md'), 'utf8');
  const withoutAddresses = text.replace(LOCAL_PICTURE, '').replace(LOCAL_LINK, '$1');
  writeFileSync(inProject('dist/README.md'), 'repository' in manifest ? text : withoutAddresses);
}
