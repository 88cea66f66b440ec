import { createRequire } from 'node:module';
import type * as Headless from '../src/headless';
import { inProject } from './project';

/** The built module, so that scripts measure and check the very code that ships. */
export function loadHeadless(): typeof Headless {
  return createRequire(__filename)(inProject('dist/headless.js')) as typeof Headless;
}
