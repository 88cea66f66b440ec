import { atLine, type Message, message, Refusal } from '../../messages';
import type { Point } from '../geometry';
import type { Machine } from '../kernels';
import { MOST_DIGITS } from '../limits';
import { areaOf, isBounded } from '../rules/grid';
import { CONWAY, type FindRule, NO_RULE_FILES, parseRule, ruleWithFile } from '../rules/parse';
import { formatRule, type Rule } from '../rules/rule';
import { Canvas } from '../tree/canvas';
import { boundsOf } from '../tree/measure';
import { Store } from '../tree/store';
import type { Tree } from '../tree/tree';
import type { Format, Pattern } from './pattern';
import { ruleInProse } from './proseRule';
import { creditIn, type Setting, settingIn } from './settings';
import type { Line } from './text';
import { readViewerScript } from './viewerScript';

const MOST_RULES_NAMED = 20;

/** A pattern, with what the user should know about how it was read. */
export interface Reading extends Pattern {
  notes: Message[];
  /** The one to write it back in. */
  format: Format | 'mcell';
  /** Otherwise it has B3/S23 by default. */
  namesRule: boolean;
  /** Of a picture: the numbers of the lines that are its rows. */
  rowLines?: ReadonlySet<number>;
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

  private isPastTop = false;
  /** The `#CXRLE` lines that stand after something else. */
  private readonly lateLines: Line[] = [];

  /** `aside` is the text around a code fence. `carried` are the text's own rule files, which win over any other. */
  constructor(
    private readonly machine: Machine,
    private readonly aside: Line[] = [],
    private readonly carried = new Map<string, string>(),
    private readonly findRule: FindRule = NO_RULE_FILES,
  ) {}

  /** As in Golly, the last rule that a file names is the one that runs. */
  setRule(text: string, line: Line): void {
    if (++this.rulesNamed > MOST_RULES_NAMED) {
      throw new Refusal(message('The file names a rule too many times.'), line.number);
    }
    const rule = atLine(line.number, () => this.parseRule(text));
    const [earlier, later] = [this.rule, rule].map(formatRule);
    if (this.rulesNamed > 1 && earlier !== later) {
      this.notes.push(
        message('The pattern names two rules, {0} and {1}. It runs {1}.', earlier!, later!),
      );
    }
    this.rule = rule;
  }

  /** Unless the file has given its rule, takes one that these lines name. Call it after the comments. */
  takeRuleFrom(prose: Line[], comments: Line[] = []): void {
    const rule =
      this.rulesNamed > 0 ? undefined : this.ruleBeside([...this.aside, ...prose], comments);
    if (rule) {
      this.rule = rule;
      this.rulesNamed++;
    }
    if (rule && formatRule(rule) !== formatRule(CONWAY)) {
      this.notes.push(
        message('It runs {0}, which the text beside the pattern names.', formatRule(rule)),
      );
    }
  }

  /** What follows a pattern that has a header is comment by its format, so a rule there is only pointed out. */
  noteRuleIn(trailer: Line[]): void {
    try {
      const rule = this.rulesNamed > 0 ? undefined : this.ruleBeside([], trailer);
      if (rule && formatRule(rule) !== formatRule(CONWAY)) {
        this.notes.push(
          message(
            'It runs B3/S23, as its header gives no rule. The text after it names {0}.',
            formatRule(rule),
          ),
        );
      }
    } catch (error) {
      if (!(error instanceof Refusal)) {
        throw error;
      }
    }
  }

  noteHeader(): void {
    this.isPastTop = true;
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

  /** Reads a line that starts with `#`, or in plaintext with `!`. */
  readComment(line: Line): void {
    const { text } = line;
    const setting = settingIn(text);
    const credit = creditIn(text);
    if (setting) {
      this.apply(setting, line);
    } else if (credit && this[credit.kind] === undefined) {
      this[credit.kind] = credit.text;
    } else if (text !== '#N' && text !== '#O') {
      this.comments.push(text.replace(/^(#[CD]\s?|#[NOc](?![A-Za-z])\s?|#\s{0,2}|!)/, ''));
    }
    this.isPastTop ||= setting?.kind !== 'extended';
  }

  newStore(): Store {
    // Golly passes over these, which on a bounded grid changes what becomes of the pattern.
    for (const line of isBounded(this.rule.grid) ? [] : this.lateLines.splice(0)) {
      this.readExtendedRle(line);
    }
    return new Store(this.machine, this.rule);
  }

  /** Without a position, a pattern starts at (0, 0), or is centred on a bounded grid as in Golly. */
  newCanvas(size: Size): Canvas {
    const store = this.newStore();
    this.corner ??= this.defaultCorner(size);
    return new Canvas(store, this.corner);
  }

  finish(tree: Tree, format: Reading['format']): Reading {
    const { name, author, comments, generation, notes } = this;
    const bounds = comments.some((comment) => comment.includes('[[')) ? boundsOf(tree) : undefined;
    const script = bounds && readViewerScript(comments, this.corner ?? bounds, bounds);
    const about = { name, author, comments, ...(script && { script }) };
    return { tree, generation, about, notes, format, namesRule: this.rulesNamed > 0 };
  }

  private parseRule(text: string): Rule {
    const name = text.split(':')[0]!.trim().toLowerCase();
    const [own = '', file] =
      [...this.carried].find(([other]) => other.toLowerCase() === name) ?? [];
    return file === undefined
      ? parseRule(text, this.findRule)
      : ruleWithFile(
          text.replace(/^[^:]*/, () => own),
          file,
        );
  }

  private ruleBeside(prose: Line[], comments: Line[]): Rule | undefined {
    const [carried] = this.carried.keys();
    return carried
      ? this.parseRule(carried)
      : ruleInProse(prose, comments, (text) => this.parseRule(text));
  }

  private apply(setting: Setting, line: Line): void {
    switch (setting.kind) {
      case 'rule':
        return this.setRule(setting.text, line);
      case 'generation':
        return this.setGeneration(setting.text, line);
      case 'corner':
        return this.setCorner(setting.x, setting.y, line);
      case 'extended':
        return this.isPastTop ? void this.lateLines.push(line) : this.readExtendedRle(line);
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
