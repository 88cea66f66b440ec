import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { message, Refusal } from '../../messages';
import type { Machine } from '../kernels';
import { readApgcode } from './apgcode';
import { Heading, type Reading } from './heading';
import { readLifeList } from './lifeList';
import { readMacrocell } from './macrocell';
import { readPlaintext } from './plaintext';
import { readBareRle, readRle } from './rle';
import { unfoldComments } from './rleHeader';
import { cleanLines, type Line } from './text';

/** Each gives nothing when the lines are not in its format. The surest signs come first. */
const READERS = [readMacrocell, readRle, readLifeList, readBareRle, readPlaintext, readApgcode];

/** Reads an unpacked file, in whichever format its content shows. It is UTF-8, or has a byte-order mark. */
export function readPattern(machine: Machine, bytes: Uint8Array): Reading {
  return readText(machine, legacyHookDecode(bytes));
}

export function readText(machine: Machine, text: string): Reading {
  const lines = unfoldIfAlone(cleanLines(text));
  if (lines[0]?.text.startsWith('#MCell')) {
    throw new Refusal(
      message('This is an MCell file. Golly can save it as RLE, which Recess reads.'),
    );
  }
  for (const reader of READERS) {
    const reading = reader(lines, new Heading(machine));
    if (reading) {
      return reading;
    }
  }
  throw new Refusal(
    message(
      'No pattern was found. Recess reads RLE, plaintext, Life 1.05 and 1.06, macrocell and apgcodes.',
    ),
  );
}

function unfoldIfAlone(lines: Line[]): Line[] {
  const [only, another] = lines.filter(({ text }) => text !== '');
  return only && !another ? unfoldComments(only) : lines;
}
