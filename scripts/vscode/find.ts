import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { CACHE, findProgram, run } from '../project';
import { CodeServer, isCodeServerPrefix } from './codeServer';
import { Desktop } from './desktop';
import type { VsCode } from './vscode';

const CODE_SERVER_VERSION = '4.114.0';
/** The floor of `engines.vscode`, and the code-server that is built on it. */
const OLDEST = { code: '1.99.3', codeServer: '4.99.4' };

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
  return (
    fromEnvironment() ??
    installedDesktop() ??
    codeServer(CODE_SERVER_VERSION) ??
    (await downloadedDesktop())
  );
}

export async function findOldestVsCode(): Promise<VsCode> {
  return codeServer(OLDEST.codeServer) ?? (await downloadedDesktop(OLDEST.code));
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

function codeServer(version: string): VsCode | undefined {
  const prefix = path.join(CACHE, `code-server-${version}`);
  if (!isCodeServerPrefix(prefix)) {
    const micromamba = findProgram('micromamba');
    if (!micromamba) {
      return undefined;
    }
    console.log(`Installing code-server ${version} into ${prefix}`);
    const source = ['--override-channels', '-c', 'conda-forge', `code-server=${version}`];
    run(micromamba, ['create', '--yes', '--quiet', '--prefix', prefix, ...source]);
  }
  return new CodeServer(prefix);
}

async function downloadedDesktop(version = 'stable'): Promise<VsCode> {
  try {
    return new Desktop(await downloadAndUnzipVSCode({ version, cachePath: CACHE }));
  } catch (cause) {
    throw new Error(
      'No VS Code was found, and none could be downloaded. Install VS Code or micromamba, or set RECESS_VSCODE to a VS Code executable.',
      { cause },
    );
  }
}
