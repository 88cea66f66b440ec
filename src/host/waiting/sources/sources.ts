import { Disposable } from 'vscode';
import type { Clock } from '../../base/clock';
import type { Waits } from '../waits';
import { Agents } from './agents';
import { DebugSource } from './debugSessions';
import { NotebookSource } from './notebooks';
import { TaskSource } from './tasks';
import { TerminalSource } from './terminals';

/** The sources that must listen from activation on. Hooks and `recess.reportWait` are loaded on need. */
export class Sources implements Disposable {
  readonly agents: Agents;
  readonly terminals: TerminalSource;
  private readonly all: Disposable;

  constructor(clock: Clock, waits: Waits) {
    this.agents = new Agents(waits);
    this.terminals = new TerminalSource(clock, waits, this.agents);
    this.all = Disposable.from(
      this.terminals,
      new TaskSource(waits, this.terminals),
      new DebugSource(waits),
      new NotebookSource(clock, waits),
    );
  }

  dispose(): void {
    this.all.dispose();
  }
}
