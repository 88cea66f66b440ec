import { workspace } from 'vscode';
import { DEFAULT_MEMORY_LIMIT, MEGABYTE } from '../../../games/life/limits';
import type { Status } from '../../../protocol/life/panel';

/** In bytes. */
export function memoryLimit(): number {
  const megabytes = Number(workspace.getConfiguration('recess.life').get('memoryLimit'));
  return megabytes > 0
    ? Math.min(2048, Math.max(32, Math.round(megabytes))) * MEGABYTE
    : DEFAULT_MEMORY_LIMIT;
}

export function scrollingSetting(): Status['scrolling'] {
  const setting = workspace.getConfiguration('recess.life').get('scrolling');
  return setting === 'zoom' || setting === 'pan' ? setting : 'auto';
}
