import { FileSystemError, FileType, Uri, workspace } from 'vscode';
import type { Files } from './storage';

/** Goes through `workspace.fs`, which works in every kind of extension host. */
export function filesUnder(root: Uri): Files {
  const at = (path: string): Uri => Uri.joinPath(root, path);
  return {
    async list(folder) {
      const entries = (await unlessMissing(workspace.fs.readDirectory(at(folder)))) ?? [];
      return entries.filter(([, type]) => type === FileType.File).map(([name]) => name);
    },
    read: (path) => unlessMissing(workspace.fs.readFile(at(path))),
    modifiedAt: async (path) => (await unlessMissing(workspace.fs.stat(at(path))))?.mtime,
    write: async (path, bytes) => workspace.fs.writeFile(at(path), bytes),
    delete: (path) => unlessMissing(workspace.fs.delete(at(path))),
  };
}

const MISSING = ['FileNotFound', 'FileNotADirectory'];

async function unlessMissing<Result>(operation: Thenable<Result>): Promise<Result | undefined> {
  try {
    return await operation;
  } catch (error) {
    if (error instanceof FileSystemError && MISSING.includes(error.code)) {
      return undefined;
    }
    throw error;
  }
}
