import { adviseOn } from '../../games/rogue/advisors';
import type { AdvisorWorker } from '../../protocol/rogue/panel';
import { answerCalls } from '../answerCalls';

answerCalls([], (): AdvisorWorker => ({ advise: adviseOn }));
