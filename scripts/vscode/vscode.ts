import type { Page } from 'playwright-core';
import type { Profile } from './profile';

export const WINDOW_SIZE = { width: 1280, height: 800 };

/** A running VS Code, driven through its page. */
export interface RunningVsCode {
  page: Page;
  /** Another window on the same profile. */
  openWindow(): Promise<Page>;
  close(): Promise<void>;
}

/** What the scripts and tests need of a VS Code, whether on the desktop or code-server. */
export interface VsCode {
  description: string;
  isCodeServer: boolean;
  install(packages: string[], profile: Profile): void;
  launch(profile: Profile): Promise<RunningVsCode>;
  /** Calls the `run` that `suite` exports inside the extension host, and waits for its end. */
  runInHost(suite: string, profile: Profile): Promise<void>;
  /** Lasts until the user is done. */
  openForUser(profile: Profile): Promise<void>;
}
