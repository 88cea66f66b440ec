import { resolveCliPathFromVSCodeExecutablePath, runTests } from '@vscode/test-electron';
import { _electron as electron, type Page } from 'playwright-core';
import { ROOT, run } from '../project';
import type { Profile } from './profile';
import type { RunningVsCode, VsCode } from './vscode';

const FLAGS = ['--skip-welcome', '--skip-release-notes'];

/** Desktop VS Code, through `@vscode/test-electron` and Playwright's Electron driver. */
export class Desktop implements VsCode {
  readonly description: string;

  constructor(private readonly executable: string) {
    this.description = `desktop VS Code at ${executable}`;
  }

  install(vsix: string, profile: Profile): void {
    this.runCli([...profile.arguments, '--install-extension', vsix, '--force']);
  }

  async launch(profile: Profile): Promise<RunningVsCode> {
    const app = await electron.launch({
      executablePath: this.executable,
      args: launchArguments(profile),
    });
    const openWindow = (): Promise<Page> => {
      const opened = app.waitForEvent('window');
      this.runCli([...profile.arguments, '--new-window']);
      return opened;
    };
    return { page: await app.firstWindow(), openWindow, close: () => app.close() };
  }

  async runInHost(suite: string, profile: Profile): Promise<void> {
    await runTests({
      vscodeExecutablePath: this.executable,
      extensionDevelopmentPath: ROOT,
      extensionTestsPath: suite,
      launchArgs: launchArguments(profile),
    });
  }

  openForUser(profile: Profile): Promise<void> {
    this.runCli(launchArguments(profile));
    return Promise.resolve();
  }

  private runCli(args: string[]): void {
    const cli = resolveCliPathFromVSCodeExecutablePath(this.executable);
    // On Windows the command line is a .cmd file, which only a shell runs.
    const shell = process.platform === 'win32';
    const quoted = (word: string): string => (shell ? `"${word}"` : word);
    run(quoted(cli), args.map(quoted), { shell });
  }
}

function launchArguments(profile: Profile): string[] {
  const { virtualFolder, workspace } = profile;
  const folder = virtualFolder ? `--folder-uri=${virtualFolder}` : workspace;
  return [...profile.arguments, ...profile.trustArguments, ...FLAGS, folder];
}
