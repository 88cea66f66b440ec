import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { CACHE, inProject, run } from '../../../scripts/project';
import type { Profile } from '../../../scripts/vscode/profile';

const VERSION = '0.72.0';
const PREFIX = path.join(CACHE, `gemini-cli-${VERSION}`);
const SCRIPT = path.join(PREFIX, 'node_modules/@google/gemini-cli/bundle/gemini.js');

/** It is 100 MB, and so no dependency of the project's. */
export function installGemini() {
  if (!existsSync(SCRIPT)) {
    const flags = ['--prefix', PREFIX, '--ignore-scripts', '--no-audit', '--no-fund'];
    run('npm', ['install', ...flags, `@google/gemini-cli@${VERSION}`]);
  }
}

export function configureGemini({ home }: Profile, ui = {}) {
  const settings = {
    security: { auth: { selectedType: 'gemini-api-key' } },
    model: { name: 'gemini-2.5-flash' },
    tools: { useRipgrep: false },
    privacy: { usageStatisticsEnabled: false },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    ui,
  };
  mkdirSync(path.join(home, '.gemini'), { recursive: true });
  writeFileSync(path.join(home, '.gemini/settings.json'), JSON.stringify(settings, undefined, 2));
}

/** Where the system allows it, it runs with no network but loopback. */
export function geminiCommand() {
  const command = `node ${inProject('test/e2e/support/offlineGemini.cjs')} ${SCRIPT}`;
  const canIsolate = spawnSync('unshare', ['-rn', 'ip', 'link', 'set', 'lo', 'up']).status === 0;
  return canIsolate ? `unshare -rn sh -c 'ip link set lo up && ${command}'` : command;
}
