import { loadMachine, MACHINE_ASSETS } from '../../platform/life/machine';
import { answerCalls } from '../answerCalls';
import { WorldService } from './worldService';

answerCalls(MACHINE_ASSETS, (read) => new WorldService(loadMachine(read)));
