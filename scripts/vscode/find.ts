import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { CACHE, findProgram, run } from '../project';
import { CodeServer, isCodeServerPrefix } from './codeServer';
import { Desktop } from './desktop';
import type { VsCode } from './vscode';

const CODE_SERVER_VERSION = '4.114.0';

const DESKTOP_EXECUTABLES = [
  '/usr/share/code/code',
  '/opt/visual-studio-code/code',
  '/snap/code/current/usr/share/code/code',
  '/Applications/Visual Studio Code.app/Contents/MacOS/Code',
  '/Applications/Visual Studio Code.app/Contents/MacOS/Electron',
  path.join(process.env.LOCALAPPDATA ?? '/', 'Programs', 'Microsoft VS Code', 'Code.exe'),
  path.join(process.env.ProgramFiles ?? '/', 'Microsoft VS Code', 'Code.exe'),
];

export async function findVsCode(): Promise<VsCode> {
  return fromEnvironment() ?? installedDesktop() ?? codeServer() ?? (await downloadedDesktop());
}

function fromEnvironment(): VsCode | undefined {
  const named = process.env.RECESS_VSCODE;
  if (!named) {
    return undefined;
  }
  if (!existsSync(named)) {
    throw new Error(`RECESS_VSCODE names ${named}, which does not exist.`);
  }
  // Either the prefix itself or its bin/code-server.
  const prefix = [named, path.resolve(named, '../..')].find(isCodeServerPrefix);
  return prefix ? new CodeServer(prefix) : new Desktop(named);
}

function installedDesktop(): VsCode | undefined {
  const executable = findProgram(...DESKTOP_EXECUTABLES);
  return executable ? new Desktop(executable) : undefined;
}

function codeServer(): VsCode | undefined {
  const prefix = path.join(CACHE, `code-server-${CODE_SERVER_VERSION}`);
  if (!isCodeServerPrefix(prefix)) {
    const micromamba = findProgram('micromamba');
    if (!micromamba) {
      return undefined;
    }
    console.log(`Installing code-server ${CODE_SERVER_VERSION} into ${prefix}`);
    const source = [
      '--override-channels',
      '-c',
      'conda-forge',
      `code-server=${CODE_SERVER_VERSION}`,
    ];
    run(micromamba, ['create', '--yes', '--quiet', '--prefix', prefix, ...source]);
  }
  return new CodeServer(prefix);
}

async function downloadedDesktop(): Promise<VsCode> {
  try {
    return new Desktop(await downloadAndUnzipVSCode({ cachePath: CACHE }));
  } catch (cause) {
    throw new Error(
      'No VS Code was found, and none could be downloaded. Install VS Code or micromamba, or set RECESS_VSCODE to a VS Code executable.',
      { cause },
    );
  }
}
