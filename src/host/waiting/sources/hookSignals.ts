import type { HookSignal } from '../../../protocol/hooks';
import { type Connection, CONNECTIONS, meaningOf } from '../connect/connections';
import type { AgentState } from './agents';

const MOST_SESSIONS = 100;

/** Where a session's states go: to its terminal's agent, or to one of its own. */
export type Reporter = (state: AgentState) => void;

interface Session {
  report: Reporter;
  lastAt: number;
  isInTurn: boolean;
  /** The tool that it has asked about. */
  tool?: string;
}

/** Follows each agent's session through the signals of its hooks. */
export class HookSignals {
  private readonly sessions = new Map<string, Session>();

  constructor(private readonly reporterFor: (first: HookSignal, agent: Connection) => Reporter) {}

  take(signal: HookSignal): void {
    const connection = CONNECTIONS.find(({ id }) => id === signal.agent);
    const meaning = connection && meaningOf(connection, signal.event, signal.detail);
    if (!meaning) {
      return;
    }
    const session = this.sessionOf(signal, connection);
    if (signal.at < session.lastAt) {
      return;
    }
    if (meaning === 'answered') {
      // Another tool may finish while the question stands.
      const isAnswer = !session.tool || !signal.tool || session.tool === signal.tool;
      if (session.isInTurn && isAnswer) {
        session.tool = undefined;
        session.report('working');
      }
      return;
    }
    session.lastAt = signal.at;
    session.isInTurn = meaning === 'working' || meaning === 'needsYou';
    session.tool = meaning === 'needsYou' ? (signal.tool ?? session.tool) : undefined;
    session.report(meaning === 'exited' ? 'gone' : meaning);
  }

  private sessionOf(signal: HookSignal, connection: Connection): Session {
    const session = this.sessions.get(signal.session) ?? {
      report: this.reporterFor(signal, connection),
      lastAt: 0,
      isInTurn: false,
    };
    this.sessions.delete(signal.session);
    this.sessions.set(signal.session, session);
    if (this.sessions.size > MOST_SESSIONS) {
      this.sessions.delete(this.sessions.keys().next().value!);
    }
    return session;
  }
}
