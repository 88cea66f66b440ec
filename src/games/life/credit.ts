import { type About, NOTHING_ABOUT } from './formats/pattern';

/** An edited pattern is only based on its author's, and one that was erased is nobody's. */
export function aboutAfterEdit(about: About, cellsBefore: bigint, cellsAfter: bigint): About {
  const { name, author, comments, script, isRenamed } = about;
  if (isRenamed || (name === undefined && author === undefined && comments.length === 0)) {
    return about;
  }
  const erased = Math.max(0, Number(cellsBefore - cellsAfter));
  const original = about.originalCells ?? Math.min(Number(cellsBefore), Number.MAX_VALUE);
  if (cellsAfter === 0n || (erased > 0 && erased >= original)) {
    return NOTHING_ABOUT;
  }
  const credit = author === undefined ? [] : [`Edited from a pattern by ${author}`];
  return { name, comments: [...credit, ...comments], script, originalCells: original - erased };
}

/** A blank takes the name, or the author, away. */
export function renamed({ comments, script }: About, name: string, author: string): About {
  const inOneLine = (text: string): string | undefined =>
    text.replace(/[\s\u0085]+/g, ' ').trim() || undefined;
  return { name: inOneLine(name), author: inOneLine(author), comments, script, isRenamed: true };
}
