import { commands, debug, type DebugAdapterTracker, type DebugSession, Disposable } from 'vscode';
import type { Result } from '../wait';
import type { Waits } from '../waits';
import { resultOf } from './results';

/** As much of the Debug Adapter Protocol's messages as is read here. */
interface AdapterMessage {
  command?: string;
  event?: string;
  body?: { exitCode?: number };
}

/** Reports debug sessions, each with its outermost session as key. A stop needs the user. */
export class DebugSource implements Disposable {
  /** The first thing heard of a session's end. It is heard only if the adapter runs in this host. */
  private readonly results = new WeakMap<DebugSession, Result>();
  private stopped: DebugSession | undefined;
  private readonly listeners: Disposable;

  constructor(private readonly waits: Waits) {
    this.listeners = Disposable.from(
      debug.onDidStartDebugSession((session) => !session.parentSession && this.start(session)),
      debug.onDidChangeActiveStackItem((item) =>
        this.noteStop(item && 'frameId' in item ? rootOf(item.session) : undefined),
      ),
      debug.onDidTerminateDebugSession((session) =>
        waits.end(session, this.results.get(session) ?? { outcome: 'ended', byHand: 'likely' }),
      ),
      debug.registerDebugAdapterTrackerFactory('*', {
        createDebugAdapterTracker: (session) => this.track(session),
      }),
    );
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private start(session: DebugSession): void {
    const show = async (): Promise<boolean> => {
      const isStopped = this.waits.get(session)?.needsYou;
      await commands.executeCommand(
        isStopped ? 'workbench.action.debug.callStackTop' : 'workbench.panel.repl.view.focus',
      );
      return true;
    };
    this.waits.start(session, {
      kind: 'debug',
      label: session.name,
      destination: { isTerminal: false, show },
    });
  }

  private noteStop(session: DebugSession | undefined): void {
    if (this.stopped !== session) {
      this.waits.resume(this.stopped);
    }
    this.stopped = session;
    this.waits.ask(session);
  }

  private track(session: DebugSession): DebugAdapterTracker {
    const root = rootOf(session);
    const noteResult = (result: Result): void =>
      void this.results.set(root, this.results.get(root) ?? result);
    return {
      onWillReceiveMessage: ({ command }: AdapterMessage) => {
        if (session === root && (command === 'terminate' || command === 'disconnect')) {
          noteResult({ outcome: 'ended', byHand: 'surely' });
        }
      },
      onDidSendMessage: ({ event, body }: AdapterMessage) => {
        if (event === 'output') {
          this.waits.get(root)?.noteActivity();
        } else if (session === root && event === 'exited') {
          noteResult(resultOf({ code: body?.exitCode, mayHideSignal: true }));
        } else if (session === root && event === 'terminated') {
          noteResult({ outcome: 'ended' });
        }
      },
    };
  }
}

function rootOf(session: DebugSession): DebugSession {
  return session.parentSession ? rootOf(session.parentSession) : session;
}
