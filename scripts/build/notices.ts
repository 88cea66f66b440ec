import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { inProject } from '../project';

interface Manifest {
  version: string;
  license: string;
}

/** Credits each package that a bundle took code or fonts from, with its licence text. */
export function writeNotices(bundledFiles: string[]): void {
  const names = bundledFiles.flatMap(
    (file) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? [],
  );
  const notices = [...new Set(names)].sort().map((name) => {
    const read = (file: string): string =>
      readFileSync(inProject('node_modules', name, file), 'utf8');
    const { version, license } = JSON.parse(read('package.json')) as Manifest;
    const licences = readdirSync(inProject('node_modules', name)).filter((file) =>
      /^licen[cs]e/i.test(file),
    );
    return [`${name} ${version} (${license})`, ...licences.map(read)].join('\n\n');
  });
  writeFileSync(inProject('dist/THIRD-PARTY-NOTICES.txt'), notices.join('\n\n---\n\n'));
}
