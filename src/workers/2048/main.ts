import { Coach } from '../../games/2048/coach/coach';
import { NETWORK_ASSETS, networkBuilder } from '../../platform/2048/network';
import type { CoachWorker } from '../../protocol/2048/worker';
import { answerCalls } from '../answerCalls';

answerCalls(NETWORK_ASSETS, async (read): Promise<CoachWorker> => {
  const coach = new Coach(await networkBuilder(read));
  return {
    bestMove: (board, effort) => coach.bestMove(board, effort),
    assess: (boards, effort) => boards.map((board) => coach.assess(board, effort)),
  };
});
