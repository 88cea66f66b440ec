import { buf as checksumOf } from 'crc-32';
import * as v from 'valibot';
import { type Game, phaseOf } from '../../../games/2048/game';
import { Journal } from '../../../games/2048/journal';
import { isSameSetup } from '../../../games/2048/setup';
import { isStudy } from '../../../protocol/2048/panel';
import { fromBytes } from '../../../protocol/json';
import type { RecordsFormat } from '../../saves/records/records';
import { dailyDateOf, type SaveKind, SUBSTANTIAL } from '../../saves/store/saveKind';
import type { Files } from '../../saves/store/storage';
import { ChapterFile, type SavedMatch, State } from './saveSchema';

const SUBSTANTIAL_MOVES = 50;
export const HISTORY_FOLDER = 'history';
export const RECORDS: RecordsFormat = { game: 'records', resultsKept: 200 };

export const SAVE_KIND: SaveKind<State> = {
  game: '2048',
  version: 2,
  folders: [HISTORY_FOLDER],
  schema: State,
  isWork: (saved) => hasContent(saved) && phaseOf(saved.game) !== 'over',
  worthOf,
  continues: (later, earlier, files) => continues(later.state, earlier.state, files),
  dailyOf: ({ facts }) => dailyDateOf(facts.origin),
};

/** The position after the last move that Redo could reach. */
export function endOf(saved: SavedMatch): Game {
  const last = lastMoveOf(saved);
  return saved.game.moves === last ? saved.game : new Journal(saved.open).gameAt(last);
}

/** Someone has moved in it, or typed or imported it. */
export function hasContent(saved: SavedMatch): boolean {
  return lastMoveOf(saved) > 0 || isStudy(saved.facts.origin);
}

/** Gives nothing for a file that is damaged or gone. Its name ends in its checksum. */
export async function readChapter(files: Files, name: string): Promise<ChapterFile | undefined> {
  const bytes = await files.read(`${HISTORY_FOLDER}/${name}.json`).catch(() => undefined);
  const isWhole = bytes && name.endsWith(`-${checksumOf(bytes) >>> 0}`);
  const parsed = v.safeParse(ChapterFile, isWhole ? fromBytes(bytes) : undefined);
  return parsed.success ? parsed.output : undefined;
}

function lastMoveOf({ open }: SavedMatch): number {
  const { start, moves } = open.at(-1)!;
  return start.moves + moves.length;
}

/** A finished daily game is not listed: its own command shows it. */
function worthOf(saved: SavedMatch): number {
  const { origin } = saved.facts;
  const isDaily = origin.kind === 'daily';
  if (!hasContent(saved) || (isDaily && phaseOf(saved.game) === 'over')) {
    return 0;
  }
  return lastMoveOf(saved) / SUBSTANTIAL_MOVES + (isDaily || isStudy(origin) ? SUBSTANTIAL : 0);
}

async function continues(later: SavedMatch, earlier: SavedMatch, files: Files): Promise<boolean> {
  const isAlike =
    later.facts.origin.kind === earlier.facts.origin.kind && isSameSetup(later.game, earlier.game);
  // A position that was typed twice has two seeds, and before a move that makes no difference.
  const isBarePosition = isStudy(earlier.facts.origin) && lastMoveOf(earlier) === 0;
  // A game that can still set a record is not replaced by one that cannot.
  const hasLostStanding =
    earlier.facts.help === 'none' && later.facts.help !== 'none' && !isStudy(later.facts.origin);
  const isSameSeed = isBarePosition || later.game.seed === earlier.game.seed;
  if (!isAlike || !isSameSeed || hasLostStanding || lastMoveOf(later) < lastMoveOf(earlier)) {
    return false;
  }
  const end = endOf(earlier);
  const passed = await positionIn(later, end.moves, files);
  return (
    passed?.score === end.score &&
    String(passed.board) === String(end.board) &&
    (isBarePosition || String(passed.random) === String(end.random))
  );
}

/** Gives nothing if the history does not go back so far. */
async function positionIn(
  saved: SavedMatch,
  position: number,
  files: Files,
): Promise<Game | undefined> {
  let journal = new Journal(saved.open);
  for (let name = saved.sealed; name !== undefined && journal.first > position;) {
    const chapter = await readChapter(files, name);
    journal = chapter ? new Journal([chapter]) : journal;
    name = chapter?.before;
  }
  return journal.first <= position ? journal.gameAt(position) : undefined;
}
