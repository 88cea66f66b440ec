import { atLine, type Message, message, Refusal } from '../../messages';
import type { Point } from '../geometry';
import type { Machine } from '../kernels';
import { MOST_DIGITS } from '../limits';
import { areaOf, isBounded } from '../rules/grid';
import { CONWAY, formatRule, parseRule, type Rule } from '../rules/rule';
import { Canvas } from '../tree/canvas';
import { Store } from '../tree/store';
import type { Tree } from '../tree/tree';
import type { Format, Pattern } from './pattern';
import type { Line } from './text';

const MOST_RULES_NAMED = 20;

/** A pattern, with what the user should know about how it was read. */
export interface Reading extends Pattern {
  notes: Message[];
  /** The one to write it back in. */
  format: Format;
  /** Otherwise it has B3/S23 by default. */
  namesRule: boolean;
}

export interface Size {
  width: number;
  height: number;
}

/** Gathers all that a file says besides its cells. */
export class Heading {
  rule: Rule = CONWAY;
  corner: Point | undefined;
  generation = 0n;
  name: string | undefined;
  author: string | undefined;
  readonly comments: string[] = [];
  readonly notes: Message[] = [];
  private rulesNamed = 0;

  constructor(private readonly machine: Machine) {}

  /** As in Golly, the last rule that a file names is the one that runs. */
  setRule(text: string, line: Line): void {
    if (++this.rulesNamed > MOST_RULES_NAMED) {
      throw new Refusal(message('The file names a rule too many times.'), line.number);
    }
    const rule = atLine(line.number, () => parseRule(text));
    const [earlier, later] = [this.rule, rule].map(formatRule);
    if (this.rulesNamed > 1 && earlier !== later) {
      this.notes.push(
        message('The pattern names two rules, {0} and {1}. It runs {1}.', earlier!, later!),
      );
    }
    this.rule = rule;
  }

  setGeneration(text: string, line: Line): void {
    this.generation = parseInteger(text.replaceAll(',', ''), line);
    if (this.generation < 0n) {
      throw new Refusal(message('A generation cannot be negative, as {0} is.', text), line.number);
    }
  }

  setCorner(x: string, y: string, line: Line): void {
    this.corner = { x: parseInteger(x, line), y: parseInteger(y, line) };
  }

  /** Reads a line that starts with `#`, in RLE, macrocell or Life 1.0x. */
  readComment(line: Line): void {
    if (/^#CXRLE\b/i.test(line.text)) {
      this.readExtendedRle(line);
      return;
    }
    const tag = line.text.charAt(1);
    const hasOneLetterTag = !/^#[A-Za-z]{2}/.test(line.text) || /^#[CD]/.test(line.text);
    const text = line.text.slice(2).replace(/^\s/, '');
    const numbers = /^\s*([+-]?\d+)[\s,]+([+-]?\d+)$/.exec(text);
    const namedRule = /^#\s*rule\s*[:= ]\s*(\S+)$/i.exec(line.text)?.[1];

    if (namedRule) {
      this.setRule(namedRule, line);
    } else if (/[PR]/.test(tag) && numbers) {
      this.setCorner(numbers[1]!, numbers[2]!, line);
    } else if (/[Rr]/.test(tag) && (hasOneLetterTag || text.includes('/')) && text.trim()) {
      this.setRule(text, line);
    } else if (!hasOneLetterTag || !/^[NOGCDc ]?$/.test(tag)) {
      this.comments.push(line.text.slice(1));
    } else {
      this.readTagged(tag, text, line);
    }
  }

  newStore(): Store {
    return new Store(this.machine, this.rule);
  }

  /** Without a position, a pattern starts at (0, 0), or is centred on a bounded grid as in Golly. */
  newCanvas(size: Size): Canvas {
    return new Canvas(this.newStore(), this.corner ?? this.defaultCorner(size));
  }

  finish(tree: Tree, format: Format): Reading {
    const { name, author, comments, generation, notes } = this;
    const about = { name, author, comments };
    return { tree, generation, about, notes, format, namesRule: this.rulesNamed > 0 };
  }

  private readTagged(tag: string, text: string, line: Line): void {
    if (tag === 'G') {
      this.setGeneration(text.trim(), line);
    } else if (tag === 'N' && this.name === undefined) {
      // In Life 1.05 a bare #N means the normal rule.
      this.name = text.trim() || undefined;
    } else if (tag === 'O' && this.author === undefined) {
      this.author = text.trim() || undefined;
    } else {
      this.comments.push(text);
    }
  }

  private readExtendedRle(line: Line): void {
    const position = /\bPos ?= ?([^\s,]*)(?: ?, ?(\S*))?/i.exec(line.text);
    const generation = /\bGen ?= ?(\S*)/i.exec(line.text);
    if (position) {
      this.setCorner(position[1]!, position[2] ?? '', line);
    }
    if (generation) {
      this.setGeneration(generation[1]!, line);
    }
  }

  private defaultCorner({ width, height }: Size): Point {
    const { grid } = this.rule;
    if (!isBounded(grid)) {
      return { x: 0n, y: 0n };
    }
    const fits = (side: number, gridSide: number): boolean =>
      side > 0 && side <= (gridSide || Number.MAX_SAFE_INTEGER);
    if (fits(width, grid.width) && fits(height, grid.height)) {
      return areaOf({ width, height });
    }
    const { x, y } = areaOf(grid);
    return { x: grid.width ? x : 0n, y: grid.height ? y : 0n };
  }
}

export function parseInteger(text: string, line: Line): bigint {
  if (!/^[+-]?\d+$/.test(text)) {
    throw new Refusal(message('"{0}" should be a whole number.', text), line.number);
  }
  if (text.replace(/^[+-]/, '').length > MOST_DIGITS) {
    throw new Refusal(message('A number has at most {0} digits.', MOST_DIGITS), line.number);
  }
  return BigInt(text);
}

export function unknownState(state: number, rule: Rule): Refusal {
  return new Refusal(
    message(
      'A cell has state {0}, but the rule {1} has only {2} states.',
      state,
      formatRule(rule),
      rule.states,
    ),
  );
}
