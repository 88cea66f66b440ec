import { PARTICLE_PAIRS, particleAfter } from './korean';

export type Value = string | number | bigint;

/** Something to tell the user: an English template, which is also its key for translation. */
export interface Message {
  template: string;
  values: string[];
}

/** Gives a template with its values, or a message, in the user's language. */
export type Translate = (text: string | Message, ...values: Value[]) => string;

const LONGEST_QUOTED_VALUE = 60;

/** `{0}` in the template stands for the first value. Long values from a file are cut short. */
export function message(template: string, ...values: Value[]): Message {
  const shorten = (text: string): string =>
    text.length > LONGEST_QUOTED_VALUE ? `${text.slice(0, LONGEST_QUOTED_VALUE)}…` : text;
  return { template, values: values.map((value) => shorten(String(value))) };
}

const ANY_PAIR = PARTICLE_PAIRS.join('|').replace(/[()]/g, '\\$&');
const PLACEHOLDER = new RegExp(`\\{(\\d)\\}(?:(["'”’]?)(${ANY_PAIR}))?`, 'g');

const COUNTED_NOUN = /(\{(\d)\} [a-z]+)\(s\)/g;

/** Puts the values in, each with the right form of an English noun or Korean particle after it. */
export function filled(template: string, values: readonly Value[]): string {
  const valueAt = (index: string): string => String(values[Number(index)] ?? '');
  return template
    .replace(COUNTED_NOUN, (_, singular: string, index: string) =>
      valueAt(index) === '1' ? singular : `${singular}s`,
    )
    .replace(PLACEHOLDER, (_, index: string, quote?: string, pair?: string) => {
      const value = valueAt(index);
      return pair ? value + quote + particleAfter(value, pair) : value;
    });
}

/** The first use of `toLocaleString` would hold up the extension host for some 30 ms. */
export function withCommas(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function inEnglish({ template, values }: Message): string {
  return filled(template, values);
}

const AT_LINE = 'Line {0}: {1}';

/** A refusal that names its cause. What it was about is unchanged. */
export class Refusal extends Error {
  /** Otherwise no line of the input is to blame. */
  readonly concernsInput: boolean = true;

  constructor(
    readonly reason: Message,
    readonly line?: number,
  ) {
    const text = inEnglish(reason);
    super(line === undefined ? text : inEnglish({ template: AT_LINE, values: [`${line}`, text] }));
  }
}

/** Runs `read`, and gives any refusal that it throws the number of the line being read. */
export function atLine<Result>(line: number | (() => number), read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal && error.line === undefined && error.concernsInput) {
      throw new Refusal(error.reason, typeof line === 'number' ? line : line());
    }
    throw error;
  }
}
