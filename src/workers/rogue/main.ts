import { advise } from '../../games/rogue/classic/advisor/advisor';
import type { AdvisorWorker } from '../../protocol/rogue/panel';
import { answerCalls } from '../answerCalls';

answerCalls([], (): AdvisorWorker => ({ advise }));
