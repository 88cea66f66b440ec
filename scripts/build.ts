import { buildAll } from './build/bundle';
import { runScript } from './project';

runScript(buildAll);
