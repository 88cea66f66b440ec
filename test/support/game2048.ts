import { newGame, phaseOf } from '../../src/games/2048/game';
import { Journal } from '../../src/games/2048/journal';
import { DIRECTIONS } from '../../src/games/2048/slide';
import { pick, Random } from '../../src/games/random';
import { Match } from '../../src/host/games/2048/match';

export function newMatch(size: number, target = 2048, seed = 1) {
  return Match.begin(Journal.from(newGame({ size, target }, seed)), { kind: 'random' }, '');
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
