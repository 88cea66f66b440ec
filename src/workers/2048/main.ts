import { Coach } from '../../games/2048/coach/coach';
import { loadNetwork } from '../../platform/2048/network';
import type { CoachWorker } from '../../protocol/2048/worker';
import { answerCalls } from '../answerCalls';

const coach = new Coach(() => loadNetwork(`${__dirname}/..`));

answerCalls({
  bestMove: (board, effort) => coach.bestMove(board, effort),
  assess: (boards, effort) => boards.map((board) => coach.assess(board, effort)),
} satisfies CoachWorker);
