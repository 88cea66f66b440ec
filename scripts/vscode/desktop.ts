import { resolveCliPathFromVSCodeExecutablePath, runTests } from '@vscode/test-electron';
import { _electron as electron, type Page } from 'playwright-core';
import { ROOT, run } from '../project';
import type { Profile } from './profile';
import { type RunningVsCode, type VsCode, WINDOW_SIZE } from './vscode';

const FLAGS = ['--skip-welcome', '--skip-release-notes', '--disable-updates'];

/** Desktop VS Code, through `@vscode/test-electron` and Playwright's Electron driver. */
export class Desktop implements VsCode {
  readonly description: string;
  readonly isCodeServer = false;

  constructor(private readonly executable: string) {
    this.description = `desktop VS Code at ${executable}`;
  }

  install(packages: string[], profile: Profile): void {
    const flags = packages.flatMap((vsix) => ['--install-extension', vsix]);
    this.runCli([...profile.arguments, ...flags, '--force']);
  }

  async launch(profile: Profile): Promise<RunningVsCode> {
    const app = await electron.launch({
      executablePath: this.executable,
      // As @vscode/test-electron does: Linux machines for tests often cannot have a sandbox.
      args: ['--no-sandbox', ...launchArguments(profile)],
      env: { ...process.env, ...profile.environment } as Record<string, string>,
    });
    const openWindow = (): Promise<Page> => {
      const opened = app.waitForEvent('window');
      this.runCli([...profile.arguments, '--new-window']);
      return opened;
    };
    const page = await app.firstWindow();
    await page.setViewportSize(WINDOW_SIZE);
    return { page, openWindow, close: () => app.close() };
  }

  async runInHost(suite: string, profile: Profile): Promise<void> {
    await runTests({
      vscodeExecutablePath: this.executable,
      extensionDevelopmentPath: ROOT,
      extensionTestsPath: suite,
      launchArgs: launchArguments(profile),
      extensionTestsEnv: profile.environment,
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
