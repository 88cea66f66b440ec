// Finds the lines of a text that are a picture. It judges nothing: plaintext.ts refuses what is
// unclear about the picture, or about the lines beside it.
import { withListsAsRows, withoutSeparators, withRowsOnLines } from './pictureRows';
import { fitsOnePicture, isBlank, PLAINTEXT_SIGNS, signsIn } from './signs';
import type { Line } from './text';

/** Lines that follow each other, and have two signs between them, or only plaintext's own. */
export interface Block {
  rows: Line[];
  signs: string[];
}

export interface Picture extends Block {
  /** The whole text, set out as the picture was found in it. */
  lines: Line[];
  /** The other blocks in it, which may be a second picture. */
  others: Block[];
}

export function findPicture(input: Line[]): Picture | undefined {
  const listed = withListsAsRows(input);
  const lines = withRowsOnLines(input);
  const [inLists, separated, plain] = [listed, withoutSeparators(lines), lines].map(
    (layout) => layout && pictureIn(layout),
  );
  if (inLists && isRectangle(inLists)) {
    return inLists;
  }
  const isSeparated =
    separated && isRectangle(separated) && separated.rows.length >= (plain?.rows.length ?? 0);
  return isSeparated ? separated : plain;
}

export function isRectangle({ rows }: Block): boolean {
  const width = widthOf(rows[0]!);
  return rows.every((row) => widthOf(row) === width);
}

/** In cells. */
export function widthOf({ text }: Line): number {
  return text.replace(/[\s\udc00-\udfff]/g, '').length;
}

function pictureIn(lines: Line[]): Picture | undefined {
  const blocks = blocksOf(lines);
  // A line of dashes, or of hashes, is more likely an ornament than any other block is.
  const isOrnament = ({ rows, signs }: Block): boolean =>
    signs.every(isBlank) || (rows.length === 1 && rows[0]!.text.startsWith('#'));
  const rankOf = (block: Block): number =>
    (isOrnament(block) ? 0 : lines.length) +
    block.rows.length -
    1 / (1 + block.rows[0]!.text.length);
  const best = blocks.reduce<Block | undefined>(
    (leader, block) => (!leader || rankOf(block) > rankOf(leader) ? block : leader),
    undefined,
  );
  return best && { ...best, lines, others: blocks.filter((block) => block !== best) };
}

function blocksOf(lines: Line[]): Block[] {
  const hasLongLine = lines.some(({ text }) => text.length > 1);
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const line of lines) {
    const isComment = /^(!|#[CDNPRGcr]$)/.test(line.text) || (line.text === '#' && hasLongLine);
    const own = isComment ? [] : signsIn(line.text, PLAINTEXT_SIGNS.length);
    const joined = [...new Set([...(open?.signs ?? []), ...own])];
    if (own.length === 0 || !fitsOnePicture(own)) {
      open = undefined;
    } else if (open && fitsOnePicture(joined)) {
      open.rows.push(line);
      open.signs = joined;
    } else {
      open = { rows: [line], signs: own };
      blocks.push(open);
    }
  }
  return blocks;
}
