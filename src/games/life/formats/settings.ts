// The comment lines that give a rule, a place or a generation. Any other is its author's text.

export type Setting =
  | { kind: 'rule' | 'generation'; text: string }
  | { kind: 'corner'; x: string; y: string }
  /** Golly's `#CXRLE`, which may give both a corner and a generation. */
  | { kind: 'extended'; text: string };

/** Such as "#R is for R-pentomino". */
const SENTENCE = /^\s+\p{Ll}+ \S+ \S/u;

/** Of a line that starts with `#`, or in plaintext with `!`. */
export function settingIn(line: string): Setting | undefined {
  return line.startsWith('!') ? plaintextSettingIn(line) : hashSettingIn(line);
}

function hashSettingIn(line: string): Setting | undefined {
  const [tag, rest] = [line.charAt(1), line.slice(2)];
  const [, x, y] = /^\s*([+-]?\d+)[\s,]+([+-]?\d+)$/.exec(rest) ?? [];
  const namedRule = /^#\s*rule\s*[:= ]\s*(\S+)$/i.exec(line)?.[1];
  const isTagAlone = !/^[A-Za-z]/.test(rest);

  if (/^#CXRLE\b/i.test(line)) {
    return { kind: 'extended', text: line };
  }
  if (namedRule) {
    return { kind: 'rule', text: namedRule };
  }
  if (/^#[PR]/.test(line) && x && y) {
    return { kind: 'corner', x, y };
  }
  if (
    /^#[Rr]/.test(line) &&
    (isTagAlone || /^\S*\//.test(rest)) &&
    rest.trim() &&
    !SENTENCE.test(rest)
  ) {
    return { kind: 'rule', text: rest.trim() };
  }
  return tag === 'G' && /^\s*[-+\d]\S*$/.test(rest)
    ? { kind: 'generation', text: rest.trim() }
    : undefined;
}

function plaintextSettingIn(line: string): Setting | undefined {
  const { key, value } = fieldIn(line);
  const [, x, y] = /^(-?\d+) (-?\d+)$/.exec(value) ?? [];
  if (/^rule$/i.test(key)) {
    return { kind: 'rule', text: value };
  }
  if (key === 'Position' && x && y) {
    return { kind: 'corner', x, y };
  }
  return key === 'Generation' && /^\d+$/.test(value)
    ? { kind: 'generation', text: value }
    : undefined;
}

/** Which of the two a comment line gives, if either. In Life 1.05 a bare `#N` means the normal rule. */
export function creditIn(line: string): { kind: 'name' | 'author'; text: string } | undefined {
  const { key, value } = fieldIn(line);
  const [, tag = key.toLowerCase(), text = value] = /^#([NO])(?![A-Za-z])\s*(.*)$/.exec(line) ?? [];
  if (text && (tag === 'N' || tag === 'name')) {
    return { kind: 'name', text };
  }
  return text && (tag === 'O' || tag === 'author') ? { kind: 'author', text } : undefined;
}

function fieldIn(line: string): { key: string; value: string } {
  const [, key = '', value = ''] = /^!\s?(\w+)\s?[:=]\s*(.+)$/.exec(line) ?? [];
  return { key, value };
}
