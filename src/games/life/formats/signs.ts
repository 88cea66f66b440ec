// The signs that people draw cells with, and which of two is the live one.

/** Plaintext's own signs, which one file may mix. */
export const PLAINTEXT_SIGNS = ['.', 'O', '*', 'o', 'X'];

/** Beside one of these, any other sign is alive. */
const BLANK = /^[.·∙_\-–—░]$/u;
/** Dead beside a solid sign, and alive beside a blank one. */
const HOLLOW = /^[0□▢▫◻☐○◦◯⬜⚪]$/u;
const SOLID = /^[1#Xx*@■█▓▪◼●•]$/u;
const COLOURED = /^[🟥🟦🟧🟨🟩🟪🟫🔴🔵🟠🟡🟢🟣🟤]$/u;
/** These part cells and rows, or escape a sign, so it cannot be told when one is itself a cell. */
const STRUCTURAL = /^[,;|[\]{}()\\]$/;
/** Which of these stands out depends on the background. */
const BLACK_OR_WHITE = /^[⬛⬜⚫⚪]$/u;

export function isBlank(sign: string): boolean {
  return BLANK.test(sign);
}

/** Whether a picture in this sign alone is one of live cells. */
export function isSurelyAlive(sign: string): boolean {
  return SOLID.test(sign) || COLOURED.test(sign) || /^[Oo]$/.test(sign);
}

/** Of two signs. Gives nothing if it cannot be told. */
export function deadSignOf([first = '', second = '']: readonly string[]): string | undefined {
  if (STRUCTURAL.test(first) || STRUCTURAL.test(second)) {
    return undefined;
  }
  if (isDeadBeside(first, second)) {
    return first;
  }
  return isDeadBeside(second, first) ? second : undefined;
}

/** The different characters of a text but for spaces. It stops at one more than `most`. */
export function signsIn(text: string, most: number): string[] {
  const signs: string[] = [];
  for (let rest = text.replace(/\s/g, ''); rest !== '' && signs.length <= most;) {
    const sign = String.fromCodePoint(rest.codePointAt(0)!);
    signs.push(sign);
    rest = rest.replaceAll(sign, '');
  }
  return signs;
}

function isDeadBeside(sign: string, other: string): boolean {
  return (
    (BLANK.test(sign) && !BLANK.test(other)) ||
    (HOLLOW.test(sign) && SOLID.test(other)) ||
    (BLACK_OR_WHITE.test(sign) && COLOURED.test(other)) ||
    (sign === 'b' && other === 'o')
  );
}

export function fitsOnePicture(signs: readonly string[]): boolean {
  return (
    signs.length <= 2 ||
    (signs.includes('.') && signs.every((sign) => PLAINTEXT_SIGNS.includes(sign)))
  );
}
