import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** Without these, a welcome page or the chat view takes the focus at start. */
const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'window.dialogStyle': 'custom',
  'files.simpleDialog.enable': true,
};

const AGENT_FOLDER_VARIABLES = [
  'CLAUDE_CONFIG_DIR',
  'COPILOT_HOME',
  'CODEX_HOME',
  'GEMINI_CLI_HOME',
];

/** A private VS Code user: settings, extensions, saves and a folder to work in. */
export class Profile {
  readonly userData: string;
  readonly extensions: string;
  readonly workspace: string;
  /** A browser keeps `globalState` by origin, so a restart must come back on the same port. */
  port: number | undefined;
  /** Opened instead of the workspace folder. An installed extension must provide its scheme. */
  virtualFolder: string | undefined;
  /** For VS Code's processes, beyond this one's. */
  environment: Record<string, string | undefined> = {};
  private isRestricted = false;
  private readonly settingsFile: string;

  constructor(readonly folder: string) {
    this.userData = path.join(folder, 'data');
    this.extensions = path.join(folder, 'extensions');
    this.workspace = path.join(folder, 'workspace');
    this.settingsFile = path.join(this.userData, 'User', 'settings.json');
    for (const needed of [
      this.extensions,
      path.join(this.workspace, '.vscode'),
      path.dirname(this.settingsFile),
    ]) {
      mkdirSync(needed, { recursive: true });
    }
    if (!existsSync(this.settingsFile)) {
      writeFileSync(this.settingsFile, JSON.stringify(QUIET_SETTINGS, null, 2));
    }
  }

  /** It has a home folder of its own too, so that no test meets the user's agents or shell. */
  static temporary(): Profile {
    const profile = new Profile(mkdtempSync(path.join(tmpdir(), 'recess-')));
    mkdirSync(profile.home);
    profile.environment = {
      ...Object.fromEntries(AGENT_FOLDER_VARIABLES.map((name) => [name, undefined])),
      HOME: profile.home,
      USERPROFILE: profile.home,
      XDG_CONFIG_HOME: path.join(profile.folder, 'config'),
    };
    return profile;
  }

  get home(): string {
    return path.join(this.folder, 'home');
  }

  get arguments(): string[] {
    return [`--user-data-dir=${this.userData}`, `--extensions-dir=${this.extensions}`];
  }

  get trustArguments(): string[] {
    return this.isRestricted ? [] : ['--disable-workspace-trust'];
  }

  /** Leaves the workspace untrusted, without the question at start. */
  restrict(): void {
    this.isRestricted = true;
    this.addUserSettings({ 'security.workspace.trust.startupPrompt': 'never' });
  }

  addUserSettings(settings: Record<string, unknown>): void {
    const before = JSON.parse(readFileSync(this.settingsFile, 'utf8')) as object;
    writeFileSync(this.settingsFile, JSON.stringify({ ...before, ...settings }, null, 2));
  }

  delete(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
