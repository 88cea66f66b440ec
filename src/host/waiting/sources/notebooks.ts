import {
  Disposable,
  type NotebookCell,
  type NotebookCellExecutionSummary,
  type NotebookDocument,
  NotebookRange,
  window,
  workspace,
} from 'vscode';
import { type Clock, Timer } from '../../base/clock';
import type { Result } from '../wait';
import type { Waits } from '../waits';

/** Under Run All, the next cell starts within this time of the last one's end. */
const BETWEEN_CELLS_MS = 700;

interface Run {
  /** The one that is running, or ran last. */
  cell: NotebookCell;
  result?: Result;
  ending: Timer;
}

/**
 * Reports the cells that a notebook runs in a row as one wait, with the notebook as key. No event says
 * that a cell has started: its summary is blanked, as it is when its outputs are cleared.
 */
export class NotebookSource implements Disposable {
  private readonly runs = new Map<NotebookDocument, Run>();
  private readonly blankedAt = new WeakMap<NotebookCell, number>();
  private readonly listeners: Disposable;

  constructor(
    private readonly clock: Clock,
    private readonly waits: Waits,
  ) {
    this.listeners = Disposable.from(
      workspace.onDidChangeNotebookDocument(({ notebook, cellChanges }) => {
        waits.get(notebook)?.noteActivity();
        for (const { cell, executionSummary } of cellChanges) {
          if (executionSummary) {
            this.noteSummary(cell, executionSummary);
          }
        }
      }),
      workspace.onDidCloseNotebookDocument((notebook) => {
        this.runs.delete(notebook);
        waits.forget(notebook);
      }),
    );
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private noteSummary(cell: NotebookCell, summary: NotebookCellExecutionSummary): void {
    const run = this.runs.get(cell.notebook);
    const { success, timing, executionOrder } = summary;
    // After a failure the cells that were queued are cancelled, which blanks them too.
    if (run?.result && run.result.outcome !== 'passed') {
      return;
    }
    if (typeof success === 'boolean' || timing) {
      return run && this.endSoon(run, cell, success);
    }
    // A run blanks it twice, when it is queued and when it starts, and mostly numbers it.
    const sinceBlankedMs = this.clock.now() - (this.blankedAt.get(cell) ?? -Infinity);
    this.blankedAt.set(cell, this.clock.now());
    if (run) {
      run.ending.cancel();
      Object.assign(run, { cell, result: undefined });
    } else if (typeof executionOrder === 'number' || sinceBlankedMs < BETWEEN_CELLS_MS) {
      this.start(cell);
    }
  }

  private start(cell: NotebookCell): void {
    const { notebook } = cell;
    const run = { cell, ending: new Timer(this.clock) };
    this.runs.set(notebook, run);
    this.waits.start(notebook, {
      kind: 'cell',
      label: notebook.uri.path.split('/').at(-1)!,
      identity: `${notebook.uri.path} ${cell.document.getText()}`,
      destination: { isTerminal: false, show: () => showCell(run.cell) },
    });
  }

  private endSoon(run: Run, cell: NotebookCell, success: boolean | undefined): void {
    const result: Result =
      typeof success === 'boolean'
        ? { outcome: success ? 'passed' : 'failed' }
        : { outcome: 'ended', byHand: 'likely' };
    Object.assign(run, { cell, result });
    run.ending.start(BETWEEN_CELLS_MS, () => {
      this.runs.delete(cell.notebook);
      this.waits.end(cell.notebook, result);
    });
  }
}

async function showCell({ notebook, index }: NotebookCell): Promise<boolean> {
  if (!notebook.isClosed) {
    const range = new NotebookRange(Math.max(0, index), Math.max(0, index) + 1);
    const editor = await window.showNotebookDocument(notebook, { selections: [range] });
    editor.revealRange(range);
  }
  return !notebook.isClosed;
}
