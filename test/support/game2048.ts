import { type Game, newGame, phaseOf } from '../../src/games/2048/game';
import { Journal } from '../../src/games/2048/journal';
import { DIRECTIONS } from '../../src/games/2048/slide';
import { pick, Random } from '../../src/games/random';
import { SYSTEM_CLOCK } from '../../src/host/base/clock';
import { Match } from '../../src/host/games/2048/match';

export function matchFrom(game: Game, kind: 'random' | 'position' = 'random') {
  return Match.begin(SYSTEM_CLOCK, { journal: Journal.from(game), origin: { kind } }, '');
}

export function newMatch(size: number, target = 2048, seed = 1) {
  return matchFrom(newGame({ size, target }, seed));
}

/** Plays at random to so many moves in all, or to the end. Gives each position on the way. */
export function playTo(match: Match, moves: number, seed = 1) {
  const dice = Random.fromSeed(seed);
  const games = [match.game];
  while (match.game.moves < moves && phaseOf(match.game) !== 'over') {
    match.goOn();
    if (match.play(pick(dice, DIRECTIONS))) {
      games.push(match.game);
    }
  }
  return games;
}
