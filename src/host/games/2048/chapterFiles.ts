import { buf as checksumOf } from 'crc-32';
import * as v from 'valibot';
import { fromBytes } from '../../../protocol/json';
import type { Files } from '../../saves/store/storage';
import { Chapter } from './saveSchema';

export const HISTORY_FOLDER = 'history';

/** `before` names the file of the chapter before it. */
const ChapterFile = v.object({ ...Chapter.entries, before: v.optional(v.string()) });
type ChapterFile = v.InferOutput<typeof ChapterFile>;

/** Gives nothing for a file that is damaged or gone. Its name ends in its checksum. */
export async function readChapter(files: Files, name: string): Promise<ChapterFile | undefined> {
  const bytes = await files.read(`${HISTORY_FOLDER}/${name}.json`).catch(() => undefined);
  const isWhole = bytes && name.endsWith(`-${checksumOf(bytes) >>> 0}`);
  const parsed = v.safeParse(ChapterFile, isWhole ? fromBytes(bytes) : undefined);
  return parsed.success ? parsed.output : undefined;
}
