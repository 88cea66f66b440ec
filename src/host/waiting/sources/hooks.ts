import { str as crc32 } from 'crc-32';
import * as v from 'valibot';
import { Disposable, type Terminal, Uri, window, workspace } from 'vscode';
import {
  type Inbox,
  installHookScript,
  openInbox,
  removeHookFolder,
} from '../../../platform/hooks/inbox';
import { HookSignal } from '../../../protocol/hooks';
import type { Services } from '../../app/services';
import { Queue } from '../../base/queue';
import type { Connection } from '../connect/connections';
import { HookSignals, type Reporter } from './hookSignals';
import { commandAsDestination } from './reported';

const SignalFile = v.pipe(v.string(), v.parseJson(), HookSignal);

/** Hears the hooks of connected agents, once it is started. */
export class HookSource implements Disposable {
  private readonly signals = new HookSignals((first, agent) => this.reporterFor(first, agent));
  private readonly steps = new Queue();
  private readonly listener = workspace.onDidChangeWorkspaceFolders(() => void this.refresh());
  private inbox: Inbox | undefined;

  constructor(private readonly services: Services) {}

  /** Call it again when the window gets the focus, so that hooks can tell it from its twins. */
  start(): Promise<void> {
    return this.steps.run(async () => {
      // The folder may have been deleted, or made anew by another window.
      await this.describe().catch(() => this.close());
      if (!this.inbox) {
        await this.open();
      }
    });
  }

  /** No agent is connected any more. */
  uninstall(): Promise<void> {
    return this.steps.run(async () => {
      await this.close();
      this.services.extension.environmentVariableCollection.clear();
      await removeHookFolder();
    });
  }

  dispose(): void {
    this.listener.dispose();
    this.close().catch(() => undefined);
  }

  private async open(): Promise<void> {
    const { extension, storage } = this.services;
    // An update of VS Code or of Recess moves what the launcher names.
    const script = Uri.joinPath(extension.extensionUri, 'dist/hooks/report.cjs');
    await installHookScript(await workspace.fs.readFile(script));
    // Terminals outlive a reload, and so must the id in their environment.
    const id = extension.storageUri ? crc32(extension.storageUri.path) >>> 0 : storage.windowId;
    this.inbox = await openInbox(String(id), () => void this.takeSignals());
    extension.environmentVariableCollection.replace(...this.inbox.terminalVariable);
    await this.describe();
  }

  private async close(): Promise<void> {
    const { inbox } = this;
    this.inbox = undefined;
    await inbox?.close();
  }

  private async refresh(): Promise<void> {
    await (this.inbox && this.start().catch(() => undefined));
  }

  private async describe(): Promise<void> {
    const folders = (workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath);
    await this.inbox?.describe(folders, this.services.clock.now());
  }

  private takeSignals(): Promise<void> {
    return this.steps.run(async () => {
      // There is nothing to take from a folder that has gone.
      for (const text of (await this.inbox?.take().catch(() => [])) ?? []) {
        const { success, output } = v.safeParse(SignalFile, text);
        if (success) {
          this.signals.take(output);
        }
      }
    });
  }

  private reporterFor(first: HookSignal, { name, focusCommand }: Connection): Reporter {
    const { agents, terminals } = this.services.sources;
    const terminal = first.isInTerminal ? this.terminalOf(name) : undefined;
    if (terminal) {
      return (state) => terminals.reportAgent(terminal, name, state);
    }
    const agent = { name, folder: first.folder, destination: commandAsDestination(focusCommand) };
    return (state) => {
      agents.report(agent, agent, state);
      if (state !== 'working' && state !== 'needsYou') {
        agents.release(agent);
      }
    };
  }

  /** A session is first heard of when the user has just typed its prompt, so in the active terminal. */
  private terminalOf(name: string): Terminal | undefined {
    const { terminals } = this.services.sources;
    const titled = window.terminals.filter((terminal) => terminals.agentIn(terminal) === name);
    return (
      titled.find((each) => each === window.activeTerminal) ?? titled[0] ?? window.activeTerminal
    );
  }
}
