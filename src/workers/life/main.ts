import { loadMachine } from '../../platform/life/machine';
import { answerCalls } from '../answerCalls';
import { Session } from './session';

answerCalls(new Session(loadMachine(`${__dirname}/..`)));
