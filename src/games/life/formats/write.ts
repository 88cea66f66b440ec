import { writeMacrocell } from './macrocellWriter';
import type { Pattern } from './pattern';
import { writePlaintext } from './plaintext';
import { writeRle } from './rle';

const WRITERS = { rle: writeRle, plaintext: writePlaintext, macrocell: writeMacrocell };

export type Format = keyof typeof WRITERS;

export function writePattern(pattern: Pattern, format: Format): string {
  return WRITERS[format](pattern);
}
