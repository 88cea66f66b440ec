// Reads what a program does from what it prints. It keeps only the last few characters.
import type { Clock } from '../../base/clock';

const ESCAPE = '\x1b';
const BELL = '\x07';
const LONGEST_TITLE = 1000;
const TEXT_OF_SEQUENCE = `[^${BELL}${ESCAPE}]`;
const END_OF_SEQUENCE = `(?:${BELL}|${ESCAPE}\\\\)`;
/** A title, or a switch of the alternate screen or of bracketed paste, which line editors turn on. */
const SIGNAL = new RegExp(
  `${ESCAPE}(?:\\][02];(${TEXT_OF_SEQUENCE}{0,${LONGEST_TITLE}})${END_OF_SEQUENCE}|\\[\\?(1049|2004)([hl]))`,
  'g',
);
const ANY_SEQUENCE = new RegExp(
  `${ESCAPE}(?:\\]${TEXT_OF_SEQUENCE}*${END_OF_SEQUENCE}?|\\[[0-?]*[ -/]*[@-~]?|\\(?.)`,
  'g',
);
/** What follows it is the shell's own. */
const END_OF_COMMAND = `${ESCAPE}]633;D`;
/** A last line that ends as `$ `, `>>> `, `shop=# `, `(gdb) ` or `Password: ` does. */
const PROMPT = /(?:[>$#:?)\]❯»]|(?<!\d)%) $/;
/** The terminal's echo of Ctrl+C, and not the words "Press ^C to stop". */
const INTERRUPTION = /(?<![ "'(`])\^C|\^C\s*$/;
/** The terminal's echo of a key or two. */
const TYPED = /^[\p{L}\p{N} ]{1,2}$/u;

export class OutputScanner {
  interruptedAt: number | undefined;
  /** When it was last known to be waiting for keys. */
  awaitedKeysAt: number | undefined;
  private readonly modes = new Set<string>();
  private isAtPrompt = false;
  /** The end of what has been printed. */
  private tail = '';
  /** How much of the tail has been searched for signals to the end. */
  private searched = 0;

  constructor(
    private readonly clock: Clock,
    private readonly onTitle: (title: string) => void,
  ) {}

  get awaitsKeys(): boolean {
    return this.isAtPrompt || this.modes.size > 0;
  }

  scan(chunk: string): void {
    const own = chunk.split(END_OF_COMMAND, 1)[0]!;
    const now = this.clock.now();
    this.awaitedKeysAt = this.awaitsKeys ? now : this.awaitedKeysAt;
    if (own.includes('^C') && INTERRUPTION.test(own)) {
      this.interruptedAt = now;
    }
    const text = this.tail + own;
    const unsearched = text.length - this.findSignals(text);
    // A slice would keep the whole chunk alive.
    this.tail = [...text.slice(-2 * LONGEST_TITLE)].join('');
    this.searched = Math.max(0, this.tail.length - unsearched);
    const lines = this.tail.replace(ANY_SEQUENCE, '').split(/[\r\n]/);
    // What the user types after a prompt is on its line.
    this.isAtPrompt = PROMPT.test(lines.at(-1)!) || (this.isAtPrompt && !/[\r\n]/.test(own));
  }

  /** Gives where the last one ends. */
  private findSignals(text: string): number {
    let end = (SIGNAL.lastIndex = this.searched);
    for (let found = SIGNAL.exec(text); found; found = SIGNAL.exec(text)) {
      const [, title, mode, turn] = found;
      end = SIGNAL.lastIndex;
      if (title === undefined) {
        this.modes[turn === 'h' ? 'add' : 'delete'](mode!);
      } else {
        this.onTitle(title);
      }
    }
    return end;
  }
}

export function isEchoOfTyping(chunk: string): boolean {
  return chunk.length <= 4 && TYPED.test(chunk);
}
