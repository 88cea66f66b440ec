import { type Game, hasWon, type Move, phaseOf } from '../../../games/2048/game';
import { type Setup, SIZES } from '../../../games/2048/setup';
import type { CoachView, SizeRecords, View } from '../../../protocol/2048/panel';
import type { Records } from '../../saves/records/records';
import { type Match, tableOf } from './match';
import { resultText } from './wording';

const GAMES_CHARTED = 30;

interface Sight {
  match: Match;
  /** In a replay it is not the match's own. */
  game: Game;
  /** The move that led to it, if that is to be seen. */
  move: Move | undefined;
  coach: CoachView;
  canUndo: boolean;
  hasContent: boolean;
  isSubstantial: boolean;
  nextSetup: Setup;
}

export function viewOf(
  { match, game, move, coach, canUndo, hasContent, isSubstantial, nextSetup }: Sight,
  records: Records,
): View {
  const { clock, facts } = match;
  const best = records.tally(match.table, match.isAssisted && match.counts).score;
  return {
    size: game.size,
    target: game.target,
    board: game.board,
    newest: game.newest,
    paths: move?.paths ?? [],
    position: `${facts.id}/${game.moves}/${game.board.join()}`,
    score: game.score,
    gained: move?.gained ?? 0,
    best: match.counts ? Math.max(match.game.score, best) : best,
    moves: game.moves,
    phase: phaseOf(game),
    hasJustWon: hasWon(game) && !game.goingOn,
    shareText:
      facts.origin.kind === 'daily' && phaseOf(game) !== 'playing' ? resultText(match) : undefined,
    hasContent,
    isSubstantial,
    clock: { elapsedMs: clock.elapsedMs, runsForMs: clock.runsForMs },
    nextSetup: { size: nextSetup.size, target: nextSetup.target },
    origin: facts.origin,
    isAssisted: match.isAssisted && match.counts,
    canUndo,
    canRedo: match.canRedo,
    coach,
  };
}

export function recordsBySize(records: Records): SizeRecords[] {
  return SIZES.map((size) => {
    const side = (isAssisted: boolean): SizeRecords['own'] => {
      const {
        games,
        wins,
        score,
        peak,
        winMs,
        winMsByGoal = {},
      } = records.tally(tableOf(size), isAssisted);
      const recent = records
        .recent(tableOf(size), isAssisted)
        .slice(-GAMES_CHARTED)
        .map((result) => ({ score: result.score, peak: result.peak }));
      return { games, wins, score, peak, winMs, winMsByTarget: winMsByGoal, recent };
    };
    return { size, own: side(false), assisted: side(true) };
  });
}
