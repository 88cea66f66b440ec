// No agent runs in a browser. Callers check `HAS_LOCAL_FILES` first.
import { hookFolder } from './installed';

export const openInbox = hookFolder;
export const installHookScript = hookFolder;
export const removeHookFolder = hookFolder;
export const hookCommand = hookFolder;
export const configFileOf = hookFolder;
