// A browser has no disk of its own. Callers check `HAS_LOCAL_FILES` first.
export const HAS_LOCAL_FILES = false;

export function homeFolder(): never {
  throw new Error('A browser has no local files.');
}

export const localFileAsBlob = homeFolder;
