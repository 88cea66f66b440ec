// A game as text that people can read. docs/2048.md has an example. Both directions yield after
// each move, so that a long game need not hold up its thread.
import { atLine, message, Refusal } from '../../messages';
import { seedFromText } from '../../random';
import { type Game, goOn, move, newGame, startingAt } from '../game';
import { Journal } from '../journal';
import { checkSetup } from '../setup';
import { DIRECTIONS, sizeOf } from '../slide';
import { readPosition, writePosition } from './position';

const TITLE = 'Recess 2048 game';
const FIELD = /^([a-z][a-z ]*):\s*(.*)$/i;
const MOVE =
  /^(?:\d+[.)]?\s*)?(up|down|left|right)\b(?:[\s,]*(\d+) at ([a-i])(\d))?(?:[\s,]*score (\d+))?[\s,.]*$/i;
/** Far more than the fields and the largest board need. */
const MOST_HEAD_LINES = 200;
const LONGEST_LINE = 10_000;
const COLUMNS = 'abcdefghi';
/** Positions are numbered by their moves, so the count must stay exact as it grows. */
const MOST_MOVES_BEFORE = 2 ** 52;

interface Line {
  number: number;
  text: string;
}

export function isMoveLog(text: string): boolean {
  // An indent that could span lines would be tried again from each line of a long gap.
  return text.includes(TITLE) || /^[^\S\r\n]*(size|seed):/im.test(text);
}

/** Up to the position `end`, which leaves out the moves that were undone. */
export function* writeMoveLog(journal: Journal, end = journal.last): Generator<void, string> {
  const start = journal.gameAt(journal.first);
  const lines = [
    TITLE,
    `Size: ${start.size}`,
    `Target: ${BigInt(start.target)}`,
    `Seed: ${start.seed}`,
  ];
  if (String(newGame(start, start.seed).random) !== String(start.random)) {
    lines.push(
      `Generator: ${start.random.join(' ')}`,
      `Moves before: ${start.moves}`,
      `Score before: ${BigInt(start.score)}`,
    );
  }
  lines.push('', writePosition(start.board), '');
  for (let position = journal.first; position < end; position++) {
    const game = journal.gameAt(position + 1);
    lines.push(
      `${game.moves}. ${journal.moveAt(position)}, ${newTileOf(game)}, score ${BigInt(game.score)}`,
    );
    yield;
  }
  return `${lines.join('\n')}\n`;
}

export function* readMoveLog(text: string): Generator<void, Journal> {
  const head: Line[] = [];
  let journal: Journal | undefined;
  let game: Game | undefined;
  for (const line of linesOf(text)) {
    yield;
    if (line.text === TITLE || /^(#|```|$)/.test(line.text)) {
      continue;
    }
    const isField = FIELD.test(line.text) || !/[a-z]/i.test(line.text);
    if (!journal && isField && head.length < MOST_HEAD_LINES) {
      head.push(line);
      continue;
    }
    const before = game ?? readStart(head);
    const moves = (journal ??= Journal.from(before));
    game = atLine(line.number, () => playLine(before, line.text, moves));
  }
  return journal ?? Journal.from(readStart(head));
}

/** One at a time, so that a long text is refused at its first wrong line. */
function* linesOf(text: string): Generator<Line> {
  let number = 0;
  for (const [line] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    // What is cut off could only be a comment, or make the line a wrong one.
    yield { number: ++number, text: line.slice(0, LONGEST_LINE).replace(/\s+/g, ' ').trim() };
  }
}

function readStart(head: Line[]): Game {
  const fields = fieldsOf(head);
  const target = fields.has('target') ? numberIn(fields, 'Target') : undefined;
  const setup = checkSetup(numberIn(fields, 'Size'), target);
  if ('problem' in setup) {
    throw new Refusal(
      message('The move log has a size or target that no game can have: {0}.', String(setup.given)),
    );
  }
  const rows = head.filter(({ text }) => !FIELD.test(text));
  const board =
    rows[0] &&
    atLine(rows[0].number, () => readPosition(rows.map(({ text }) => text).join('\n')).board);
  const seed = fields.get('seed');
  if (!seed) {
    throw needsNumber('Seed');
  }
  const fresh = newGame(setup, seedFromText(seed));
  const random = fields.get('generator')?.split(' ').map(Number);
  if (!random && (!board || String(board) === String(fresh.board))) {
    return fresh;
  }
  const isGenerator = random?.length === 4 && random.every((word) => word === (word | 0));
  if (!isGenerator || !board || sizeOf(board) !== setup.size) {
    throw new Refusal(
      message('The first position of the move log does not fit its size, seed or generator.'),
    );
  }
  const moves = numberIn(fields, 'Moves before', '0');
  if (moves > MOST_MOVES_BEFORE) {
    throw needsNumber('Moves before');
  }
  const score = numberIn(fields, 'Score before', '0');
  return { ...startingAt(board, setup.target, fresh.seed), moves, score, random };
}

/** By their names in lower case. */
function fieldsOf(lines: Line[]): Map<string, string> {
  const fields = new Map<string, string>();
  for (const { text } of lines) {
    const [, name, value = ''] = FIELD.exec(text) ?? [];
    if (name) {
      fields.set(name.toLowerCase(), value);
    }
  }
  return fields;
}

function numberIn(fields: Map<string, string>, name: string, usual = ''): number {
  const text = fields.get(name.toLowerCase()) ?? usual;
  if (!/^\d{1,26}$/.test(text)) {
    throw needsNumber(name);
  }
  return Number(text);
}

function needsNumber(name: string): Refusal {
  return new Refusal(message('A 2048 move log needs a line "{0}:" with a whole number.', name));
}

function playLine(game: Game, text: string, journal: Journal): Game {
  const [, word, value, column, row, score] = MOVE.exec(text.toLowerCase()) ?? [];
  const direction = DIRECTIONS.find((name) => name === word);
  if (!direction) {
    throw new Refusal(message('"{0}" is not a move, such as "12. left, 2 at c3, score 48".', text));
  }
  const after = move(goOn(game), direction)?.game;
  if (!after) {
    throw new Refusal(message('The move "{0}" changes nothing in this position.', direction));
  }
  const isOtherTile = value !== undefined && `${value} at ${column}${row}` !== newTileOf(after);
  if (isOtherTile || (score !== undefined && Number(score) !== after.score)) {
    throw new Refusal(
      message(
        'This move gives {0} and a score of {1}, which is not what the log says.',
        newTileOf(after),
        after.score,
      ),
    );
  }
  journal.record(direction, after);
  return after;
}

/** Columns are lettered from the left, and rows numbered from the top. */
export function newTileOf({ board, size, newest: [cell = 0] }: Game): string {
  return `${board[cell]} at ${COLUMNS.charAt(cell % size)}${Math.floor(cell / size) + 1}`;
}
