// Installs the dependencies when the lock file has changed. It runs before there are any.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const stamp = new URL('node_modules/.installed-from', root);
const lockFile = readFileSync(new URL('package-lock.json', root));
const wanted = createHash('sha256').update(lockFile).digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  const command = 'npm ci --include=dev --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: 'inherit' });
  if (status !== 0) {
    console.error('The dependencies could not be installed.');
    process.exit(1);
  }
  writeFileSync(stamp, wanted);
}
