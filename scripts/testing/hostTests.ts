import { build } from 'esbuild';
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { inProject, ROOT } from '../project';
import { findVsCode } from '../vscode/find';
import { Profile } from '../vscode/profile';
import type { Tally } from './mocha';

export async function runHostTests(): Promise<Tally> {
  const outdir = inProject('out', 'host');
  rmSync(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['scripts/testing/hostSuite.ts', 'test/host/*.test.ts'],
    entryNames: '[name]',
    outdir,
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha'],
  });

  const vscode = await findVsCode();
  console.log(`Using ${vscode.description}`);
  const profile = Profile.temporary();
  try {
    await vscode.runInHost(path.join(outdir, 'hostSuite.js'), profile);
  } finally {
    profile.delete();
  }
  return JSON.parse(readFileSync(path.join(outdir, 'tally.json'), 'utf8')) as Tally;
}
