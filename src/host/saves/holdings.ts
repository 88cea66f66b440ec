// All the saves of one game, on their way into or out of an archive.
import { LiveSnapshots } from './liveSnapshots';
import { Shelf, type Shelved } from './shelf';
import type { Saved, SaveFormat } from './snapshot';
import type { Files, Storage } from './storage';

export interface Holdings<State> {
  current: Saved<State> | undefined;
  shelved: Shelved<State>[];
}

export async function writeHoldings<State>(
  archive: Storage,
  format: SaveFormat<State>,
  { current, shelved }: Holdings<State>,
): Promise<void> {
  const shelf = new Shelf(archive, format);
  for (const { saved, label } of shelved) {
    await shelf.put(saved, label);
  }
  if (current) {
    await new LiveSnapshots(archive, format).write(current, []);
  }
}

export async function readHoldings<State>(
  archive: Storage,
  format: SaveFormat<State>,
): Promise<Holdings<State>> {
  const { folder } = new LiveSnapshots(archive, format);
  const [snapshot] = await folder.readAll();
  return {
    current: snapshot && (await folder.load(snapshot)),
    shelved: await new Shelf(archive, format).loadAll(),
  };
}

/** A file's name stands for its content, so one that is there already is left alone. */
export async function copyFolders(
  from: Files,
  to: Files,
  folders: readonly string[] = [],
): Promise<void> {
  for (const folder of folders) {
    const present = new Set(await to.list(folder));
    for (const name of (await from.list(folder)).filter((other) => !present.has(other))) {
      const bytes = await from.read(`${folder}/${name}`);
      if (bytes) {
        await to.write(`${folder}/${name}`, bytes);
      }
    }
  }
}
