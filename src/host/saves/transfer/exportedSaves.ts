// All the saves of one game, on their way into or out of an archive.
import { lineEnds } from '../store/lineage';
import { LiveSnapshots } from '../store/liveSnapshots';
import type { SaveKind } from '../store/saveKind';
import { Shelf, type Shelved } from '../store/shelf';
import type { Saved, SaveFormat } from '../store/snapshot';
import type { Files, Storage } from '../store/storage';

export interface ExportedSaves<State> {
  current: Saved<State> | undefined;
  shelved: Shelved<State>[];
}

export async function writeExportedSaves<State>(
  archive: Storage,
  kind: SaveKind<State>,
  { current, shelved }: ExportedSaves<State>,
): Promise<void> {
  const shelf = new Shelf(archive, kind);
  for (const { saved, label } of shelved) {
    await shelf.put(saved, label);
  }
  if (current) {
    await writeCurrent(archive, kind, current);
  }
}

export async function writeCurrent<State>(
  archive: Storage,
  format: SaveFormat<State>,
  saved: Saved<State>,
): Promise<void> {
  await new LiveSnapshots(archive, format).write(saved, []);
}

export async function readExportedSaves<State>(
  archive: Storage,
  kind: SaveKind<State>,
): Promise<ExportedSaves<State>> {
  return {
    current: await readCurrent(archive, kind),
    shelved: await new Shelf(archive, kind).loadAll(),
  };
}

export async function readCurrent<State>(
  archive: Storage,
  format: SaveFormat<State>,
): Promise<Saved<State> | undefined> {
  const live = new LiveSnapshots(archive, format);
  const [snapshot] = lineEnds(await live.readAll());
  return snapshot && live.load(snapshot);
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
