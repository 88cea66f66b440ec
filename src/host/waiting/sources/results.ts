// What an exit code does and does not tell.
import type { Result } from '../wait';

/** What a shell or Windows reports for Ctrl+C, and a shell for Ctrl+Z. */
const INTERRUPTIONS = [130, 146, 148, 0xc000013a, 0xc000013a | 0];
/** A program may take this long to tidy up after Ctrl+C. */
const INTERRUPTION_LASTS_MS = 15_000;
/** And this long to leave, once it has been told to at its prompt. */
const LEAVING_TAKES_MS = 3000;

export interface Exit {
  code: number | undefined;
  /** VS Code gives 0 for a task's process that a signal has killed. */
  mayHideSignal?: boolean;
  /** PowerShell gives 1 for every failure. */
  mayBePowerShell?: boolean;
  /** Keys could have reached it. Not every Ctrl+C leaves a trace. */
  isInActiveTerminal?: boolean;
  msSinceInterruption?: number;
  msSincePrompt?: number;
}

export function resultOf(exit: Exit): Result {
  const { code, msSinceInterruption, msSincePrompt = Infinity } = exit;
  if (
    INTERRUPTIONS.includes(code ?? 0) ||
    (msSinceInterruption ?? Infinity) < INTERRUPTION_LASTS_MS
  ) {
    return { outcome: 'ended', byHand: 'surely' };
  }
  if (code === undefined) {
    return { outcome: 'ended', byHand: 'likely' };
  }
  const byKeys = msSincePrompt < LEAVING_TAKES_MS ? 'likely' : 'possibly';
  const byHand = exit.isInActiveTerminal ? byKeys : undefined;
  if (code === 0) {
    const isSure = !exit.mayHideSignal && msSinceInterruption === undefined;
    return { outcome: isSure ? 'passed' : 'noError', byHand };
  }
  const exitCode = code === 1 && exit.mayBePowerShell ? undefined : code;
  return { outcome: 'failed', exitCode, byHand };
}
