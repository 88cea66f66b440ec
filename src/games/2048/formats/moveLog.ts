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
const COLUMNS = 'abcdefghi';

interface Line {
  number: number;
  text: string;
}

export function isMoveLog(text: string): boolean {
  return text.includes(TITLE) || /^\s*(size|seed):/im.test(text);
}

export function* writeMoveLog(journal: Journal): Generator<void, string> {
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
  for (let position = journal.first; position < journal.last; position++) {
    const game = journal.gameAt(position + 1);
    lines.push(
      `${game.moves}. ${journal.moveAt(position)}, ${newTileOf(game)}, score ${BigInt(game.score)}`,
    );
    yield;
  }
  return `${lines.join('\n')}\n`;
}

export function* readMoveLog(text: string): Generator<void, Journal> {
  const lines = text
    .split(/\r\n|\r|\n/)
    .map((line, at): Line => ({ number: at + 1, text: line.replace(/\s+/g, ' ').trim() }))
    .filter((line) => line.text !== TITLE && !/^(#|```|$)/.test(line.text));
  const movesAt = lines.findIndex((line) => /[a-z]/i.test(line.text) && !FIELD.test(line.text));
  const head = movesAt < 0 ? lines : lines.slice(0, movesAt);

  let game = readStart(head);
  const journal = Journal.from(game);
  for (const line of lines.slice(head.length)) {
    game = atLine(line.number, () => playLine(game, line.text, journal));
    yield;
  }
  return journal;
}

function readStart(head: Line[]): Game {
  const fields = new Map(
    head
      .map(({ text }) => FIELD.exec(text) ?? [])
      .map(([, name, value]) => [name?.toLowerCase(), value]),
  );
  const numberOf = (name: string, usual?: number): number => {
    const text = fields.get(name.toLowerCase()) ?? String(usual ?? '');
    if (!/^\d{1,26}$/.test(text)) {
      throw new Refusal(message('A 2048 move log needs a line "{0}:" with a whole number.', name));
    }
    return Number(text);
  };
  const setup = checkSetup(numberOf('Size'), fields.has('target') ? numberOf('Target') : undefined);
  if ('problem' in setup) {
    throw new Refusal(
      message('The move log has a size or target that no game can have: {0}.', String(setup.given)),
    );
  }
  const rows = head.filter(({ text }) => !FIELD.test(text));
  const board =
    rows[0] && atLine(rows[0].number, () => readPosition(rows.map(({ text }) => text).join('\n')));
  const fresh = newGame(
    setup,
    fields.get('seed') ? seedFromText(fields.get('seed')!) : numberOf('Seed'),
  );
  const random = fields.get('generator')?.split(' ').map(Number);
  if (!random && (!board || String(board) === String(fresh.board))) {
    return fresh;
  }
  const isGenerator = random?.length === 4 && random.every((word) => word === (word | 0));
  if (!random || !isGenerator || !board || sizeOf(board) !== setup.size) {
    throw new Refusal(
      message('The first position of the move log does not fit its size, seed or generator.'),
    );
  }
  const before = { moves: numberOf('Moves before', 0), score: numberOf('Score before', 0) };
  return { ...startingAt(board, setup.target, fresh.seed), ...before, random };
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
