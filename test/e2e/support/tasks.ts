// Work for the games to wait on. It is Node scripts, so that any system's shell can run it.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Profile } from '../../../scripts/vscode/profile';

export const MARKUP_TASK = '<b>check</b> $(zap) [x](command:y)';

/** It ends when the test says so, with the exit code given, so nothing depends on the machine's speed. */
const JOB = `
const { existsSync, rmSync } = require('node:fs');
const [name, exitCode] = process.argv.slice(2);
if (name === 'screen') process.stdout.write('\\x1b[?1049h');
setInterval(() => {
  if (existsSync(name)) {
    rmSync(name);
    process.exit(Number(exitCode) || 0);
  }
}, 100);
`;

const task = (label: string, args: string[], more = {}) => ({
  ...{ label, type: 'shell', command: 'node', args: ['job.cjs', ...args], problemMatcher: [] },
  ...more,
});

export function addTasks({ workspace }: Profile) {
  const tasks = [
    task(MARKUP_TASK, ['check', '3']),
    task('compile', ['compile'], { group: { kind: 'build', isDefault: true } }),
    task('endless', ['never']),
  ];
  writeFileSync(path.join(workspace, 'job.cjs'), JOB);
  writeFileSync(
    path.join(workspace, '.vscode/tasks.json'),
    JSON.stringify({ version: '2.0.0', tasks }),
  );
}

export function finishJob({ workspace }: Profile, name: string) {
  writeFileSync(path.join(workspace, name), '');
}
