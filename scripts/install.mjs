// Installs the dependencies when the lock file has changed. It runs before there are any.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const stamp = new URL('node_modules/.installed-from', root);
const lockFile = new URL('package-lock.json', root);
// npm leaves the lock file out of a copy that it installs from a git URL.
const isLocked = existsSync(lockFile);
const list = readFileSync(isLocked ? lockFile : new URL('package.json', root));
const wanted = createHash('sha256').update(list).digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  const install = isLocked ? 'ci' : 'install --no-package-lock';
  const command = `npm ${install} --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error`;
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: 'inherit' });
  if (status !== 0) {
    console.error('The dependencies could not be installed.');
    process.exit(1);
  }
  writeFileSync(stamp, wanted);
}
