import { atLine, message, Refusal } from '../../messages';
import { DEEPEST_TREE } from '../limits';
import { Canvas } from '../tree/canvas';
import { addState, LEAF_LEVEL, LEAF_SIDE, type Quarters, type Store } from '../tree/store';
import { CENTRE_Y, tooDeep, Tree } from '../tree/tree';
import { type Heading, type Reading, unknownState } from './heading';
import { isComment, type Line, splitInto } from './text';

const SIGNATURE = '[M2]';
/** Two-state squares of this size are written as rows of cells. */
export const PICTURE_LEVEL = 3;
const PICTURE_SIDE = 8;
const NODE = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/;

export function readMacrocell(input: Line[], heading: Heading): Reading | undefined {
  const signatureAt = input.findIndex(({ text }) => text.startsWith(SIGNATURE));
  if (signatureAt < 0) {
    return undefined;
  }
  const lines = unfold(input.slice(signatureAt)).filter(({ text }) => text !== '');
  const hasFrames = lines.some(({ text }) => text.startsWith('#FRAME'));
  lines
    .filter((line) => isComment(line) && !line.text.startsWith('#FRAME'))
    .forEach((line) => heading.readComment(line));
  heading.takeRuleFrom(input.slice(0, signatureAt));

  const nodes = new NodeList(heading.newStore());
  for (const line of lines.filter((other) => !isComment(other))) {
    atLine(line.number, () => nodes.read(line));
  }
  if (nodes.unused > 1 && !hasFrames) {
    heading.notes.push(
      message('Part of the file belongs to no pattern: it may have been cut short.'),
    );
  }
  return heading.finish(nodes.toTree(), 'macrocell');
}

/** Reads what `writeMacrocell` wrote. A save of any size must open, so no limit on files applies. */
export function readOwnMacrocell(text: string, heading: Heading): Reading {
  let nodes: NodeList | undefined;
  for (const line of linesAfterFirst(text)) {
    if (isComment(line)) {
      heading.readComment(line);
    } else {
      nodes ??= new NodeList(heading.newStore());
      nodes.read(line);
    }
  }
  return heading.finish(nodes?.toTree() ?? Tree.empty(heading.newStore()), 'macrocell');
}

function* linesAfterFirst(text: string): Generator<Line> {
  let end = text.indexOf('\n');
  for (let number = 2; end >= 0 && end < text.length - 1; number++) {
    const start = end + 1;
    end = text.indexOf('\n', start);
    yield { number, text: text.slice(start, end), indent: 0 };
  }
}

/** The lines after the signature, with their breaks put back if the file came on one line. */
function unfold([first, ...rest]: Line[]): Line[] {
  if (rest.some(({ text }) => text !== '')) {
    return rest;
  }
  const folded = first!.text.slice(SIGNATURE.length).replace(/^\s*\([^)]*\)/, '');
  const words = splitInto(folded.trim(), /\s+/);
  const lines: Line[] = [];
  for (let at = 0; at < words.length;) {
    const length = wordsInLine(words, at);
    lines.push({ ...first!, text: words.slice(at, (at += length)).join(' ') });
  }
  return lines;
}

function wordsInLine(words: string[], start: number): number {
  const isNodeAt = (at: number): boolean => NODE.test(words.slice(at, at + 5).join(' '));
  const word = words[start]!;
  if (!word.startsWith('#')) {
    return isNodeAt(start) ? 5 : 1;
  }
  if (/^#[RG]$/.test(word)) {
    return 2;
  }
  // A comment lasts until the next one, or until the first square.
  let end = start + 1;
  while (end < words.length && !/^(#[A-Z]|[.*]*\$)/.test(words[end]!) && !isNodeAt(end)) {
    end++;
  }
  return end - start;
}

/** The file's numbered squares. Those smaller than a leaf wait here until a leaf takes them in. */
class NodeList {
  private readonly levels = [0];
  /** By number: a node of the store, a picture's rows, or the four numbers of a small square. */
  private readonly contents: (number | number[])[] = [0];
  private readonly isPicture = [false];
  private readonly isUsed = [true];
  private readonly rows: Uint16Array;

  constructor(private readonly store: Store) {
    this.rows = store.rowsOf(0);
  }

  get unused(): number {
    return this.isUsed.filter((isUsed) => !isUsed).length;
  }

  read(line: Line): void {
    if (/^[.*$]/.test(line.text)) {
      this.add(PICTURE_LEVEL, readPicture(line.text), true);
      return;
    }
    const [level = 0, ...parts] = NODE.exec(line.text)?.slice(1).map(Number) ?? [];
    if (level === 0) {
      throw new Refusal(message('"{0}" is not a line of a macrocell pattern.', line.text));
    }
    if (level > DEEPEST_TREE) {
      throw tooDeep();
    }
    parts.forEach((part) => (level === 1 ? this.checkState(part) : this.use(part, level)));

    if (level > LEAF_LEVEL) {
      const quarters = parts.map((part) => this.contents[part]) as Quarters;
      this.add(level, this.store.join(...quarters));
    } else if (level === LEAF_LEVEL) {
      this.drawQuarters(parts, level, 0, 0);
      this.add(level, this.store.leaf(this.rows));
      this.rows.fill(0);
    } else {
      this.add(level, parts);
    }
  }

  /** The last square is the pattern, and is centred. */
  toTree(): Tree {
    const { store } = this;
    const last = this.levels.length - 1;
    const level = this.levels[last]!;
    if (last === 0 || level > LEAF_LEVEL) {
      return Tree.of(store, this.contents[last] as number, level);
    }
    if (level === LEAF_LEVEL) {
      store.rowsOf(this.contents[last] as number, this.rows);
    } else {
      this.draw(last, 0, 0);
    }
    const half = 1n << BigInt(level - 1);
    const canvas = new Canvas(store, { x: -half, y: CENTRE_Y - half });
    this.rows.forEach((cells, line) =>
      canvas.addBits(0, line % LEAF_SIDE, cells, 1 << Math.floor(line / LEAF_SIDE)),
    );
    return canvas.toTree();
  }

  private add(level: number, content: number | number[], isPicture = false): void {
    this.levels.push(level);
    this.contents.push(content);
    this.isPicture.push(isPicture);
    this.isUsed.push(false);
  }

  private checkState(state: number): void {
    if (state >= this.store.rule.states) {
      throw unknownState(state, this.store.rule);
    }
  }

  private use(number: number, parentLevel: number): void {
    if (number >= this.levels.length) {
      throw new Refusal(message('Node {0} is used before it is defined.', number));
    }
    if (number !== 0 && this.levels[number] !== parentLevel - 1) {
      throw new Refusal(message('Node {0} has the wrong size for level {1}.', number, parentLevel));
    }
    this.isUsed[number] = true;
  }

  private draw(number: number, x: number, y: number): void {
    const content = this.contents[number];
    if (!Array.isArray(content)) {
      return;
    }
    if (this.isPicture[number]) {
      content.forEach((cells, row) => (this.rows[y + row]! |= cells << x));
    } else {
      this.drawQuarters(content, this.levels[number]!, x, y);
    }
  }

  private drawQuarters(parts: number[], level: number, x: number, y: number): void {
    const half = 1 << (level - 1);
    parts.forEach((part, place) => {
      const partX = x + (place & 1) * half;
      const partY = y + (place >> 1) * half;
      if (level === 1) {
        addState(this.rows, partX, partY, part);
      } else {
        this.draw(part, partX, partY);
      }
    });
  }
}

/** Gives eight rows of eight bits. */
function readPicture(text: string): number[] {
  const rows = new Array<number>(PICTURE_SIDE).fill(0);
  let x = 0;
  let y = 0;
  for (const mark of text) {
    if (mark === '$') {
      x = 0;
      y++;
    } else if (mark === '.') {
      x++;
    } else if (mark === '*' && x < PICTURE_SIDE && y < PICTURE_SIDE) {
      rows[y]! |= 1 << x++;
    } else {
      throw new Refusal(message('"{0}" is not an 8×8 square of a macrocell pattern.', text));
    }
  }
  return rows;
}
