/** A browser has no files of its own. */
export function localFileAsBlob(): Promise<Blob | undefined> {
  return Promise.resolve(undefined);
}
