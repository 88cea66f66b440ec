import { checkFileSize, LARGEST_UNPACKED_FILE } from '../../games/life/limits';
import { message, Refusal } from '../../games/messages';
import { gunzip, isGzipped } from '../gzip';

/** A web server may pack a packed file again, but nothing honest goes deeper. */
const MOST_LAYERS = 3;

/** Unpacks a pattern file if its content, whatever its name, says that it is gzipped. */
export async function unpack(
  file: Uint8Array,
  mostBytes = LARGEST_UNPACKED_FILE,
): Promise<Uint8Array> {
  checkFileSize(file.length);
  let bytes = file;
  for (let layer = 0; layer < MOST_LAYERS && isGzipped(bytes); layer++) {
    bytes = await gunzip(bytes, Math.min(mostBytes, LARGEST_UNPACKED_FILE));
  }
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) {
    throw new Refusal(message('This is a zip archive. Unpack it, and open a pattern from it.'));
  }
  return bytes;
}
