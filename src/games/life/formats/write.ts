import { withRuleFile } from './carriedRule';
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

/** With its rule file, if it has one, so that it opens anywhere. */
export function writePattern(pattern: Pattern, format: Format): string {
  return withRuleFile(writeCells(pattern, format), pattern.tree.store.rule, format);
}

export function writeCells(pattern: Pattern, format: Format): string {
  return WRITERS[format](pattern);
}
