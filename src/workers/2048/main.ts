import { Coach } from '../../games/2048/coach/coach';
import { drillPositions } from '../../games/2048/coach/drills';
import { hintFor, markAnswer, verdictOn } from '../../games/2048/coach/teaching';
import { NETWORK_ASSETS, readNetworks } from '../../platform/2048/network';
import type { CoachWorker } from '../../protocol/2048/worker';
import { answerCalls } from '../answerCalls';

answerCalls(NETWORK_ASSETS, async (read): Promise<CoachWorker> => {
  const coach = new Coach(await readNetworks(read));
  return {
    autoplay: (board, style, effort) =>
      style === 'strongest'
        ? coach.bestMove(board, effort)
        : coach.assess(board, style, effort).best,
    hint: (board, style) => hintFor(coach, board, style),
    judge: (moves, style) =>
      moves.map(({ board, played }) => verdictOn(coach, board, style, played)),
    mark: (board, played) => markAnswer(coach, board, played),
    drill: (drill, seed) => drillPositions(coach, drill, seed),
  };
});
