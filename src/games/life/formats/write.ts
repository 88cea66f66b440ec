import { writeLife105, writeLife106 } from './lifeListWriter';
import { writeMacrocell } from './macrocellWriter';
import type { Format, Pattern } from './pattern';
import { writePlaintext } from './plaintextWriter';
import { writeRle } from './rleWriter';

const WRITERS = {
  rle: writeRle,
  plaintext: writePlaintext,
  macrocell: writeMacrocell,
  life105: writeLife105,
  life106: writeLife106,
};

export function writePattern(pattern: Pattern, format: Format): string {
  return WRITERS[format](pattern);
}
