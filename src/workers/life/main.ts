import { loadMachine, MACHINE_ASSETS } from '../../platform/life/machine';
import { answerCalls } from '../answerCalls';
import { Session } from './session';

answerCalls(MACHINE_ASSETS, (read) => new Session(loadMachine(read)));
