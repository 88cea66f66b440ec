import { advise } from '../../games/rogue/advisor/advisor';
import type { AdvisorWorker } from '../../protocol/rogue/panel';
import { answerCalls } from '../answerCalls';

answerCalls([], (): AdvisorWorker => ({ advise }));
