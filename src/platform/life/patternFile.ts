import { LARGEST_FILE, LARGEST_UNPACKED_FILE, MEGABYTE } from '../../games/life/limits';
import { message, Refusal } from '../../games/messages';
import { gunzip, isGzipped } from '../gzip';

/** A web server may pack a packed file again, but nothing honest goes deeper. */
const MOST_LAYERS = 3;

export function checkFileSize(bytes: number): void {
  if (bytes > LARGEST_FILE) {
    throw new Refusal(
      message('The file is too large: the limit is {0} MB.', LARGEST_FILE / MEGABYTE),
    );
  }
}

/** Unpacks a pattern file if its content, whatever its name, says that it is gzipped. */
export async function unpack(file: Uint8Array): Promise<Uint8Array> {
  checkFileSize(file.length);
  let bytes = file;
  for (let layer = 0; layer < MOST_LAYERS && isGzipped(bytes); layer++) {
    bytes = await gunzip(bytes, LARGEST_UNPACKED_FILE);
  }
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) {
    throw new Refusal(message('This is a zip archive. Unpack it, and open a pattern from it.'));
  }
  return bytes;
}
