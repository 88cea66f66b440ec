// Work for the games to wait on. It is Node scripts, so that any system's shell can run it.
import { copyFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inProject } from '../../../scripts/project';
import type { Profile } from '../../../scripts/vscode/profile';

export const MARKUP_TASK = '<b>check</b> $(zap) [x](command:y)';

const task = (label: string, args: string[], more = {}) => ({
  ...{ label, type: 'shell', command: 'node', args: ['job.cjs', ...args], problemMatcher: [] },
  ...more,
});

export function addTasks({ workspace }: Profile) {
  const tasks = [
    task(MARKUP_TASK, ['check', '3']),
    task('compile', ['compile'], { group: { kind: 'build', isDefault: true } }),
    task('endless', ['never']),
    task('Build web server', ['crash', 'SIGKILL']),
    { label: 'everything', dependsOn: ['compile'], problemMatcher: [] },
  ];
  copyFileSync(inProject('test/e2e/support/job.cjs'), path.join(workspace, 'job.cjs'));
  writeFileSync(
    path.join(workspace, '.vscode/tasks.json'),
    JSON.stringify({ version: '2.0.0', tasks }),
  );
}

export function finishJob({ workspace }: Profile, name: string) {
  writeFileSync(path.join(workspace, name), '');
}

export function printInJob({ workspace }: Profile, name: string, text: string) {
  const file = path.join(workspace, `${name}.print`);
  writeFileSync(`${file}.new`, text);
  renameSync(`${file}.new`, file);
}
