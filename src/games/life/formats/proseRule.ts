// Finds the rule that someone wrote in the sentences around a pattern.
import { atLine, message, Refusal } from '../../messages';
import { keyOfName, notationCalled, wellKnownRuleCalled } from '../rules/names';
import { CONWAY } from '../rules/parse';
import { formatRule, type Rule } from '../rules/rule';
import type { Line } from './text';

/** Every repetition is bounded, here and below, so that no input makes a search slow. */
const CONDITIONS = String.raw`(?:\d[\da-z-]{0,150})`;
const GRID = String.raw`(?::[PTKCS]\d[\d*+,-]{0,40}(?<![,+-]))?`;
const LETTERED = [
  String.raw`(?:G\d{1,3}/?)?B${CONDITIONS}(?: ?[/_\\] ?S${CONDITIONS}?|,? ?S${CONDITIONS}|/\d{1,9})`,
  String.raw`S${CONDITIONS}?(?: ?[/_\\] ?|,? ?)B${CONDITIONS}`,
  String.raw`(?:B/S|\d{1,9}/B)${CONDITIONS}`,
].join('|');
const NOTATION = new RegExp(
  String.raw`(?<![\w/])(?:${LETTERED})(?:/[CG]?\d{1,3})?[HV]?(?:History|Super)?${GRID}(?![a-z\d])`,
  'gi',
);
/** What can be nothing but a rule. The sentence's own punctuation may follow it. */
const OTHER_NOTATION =
  /\b(?:R\d{1,3}, ?C\d{1,3},(?: ?[MSBN][^\s,]{0,200},?|\d[\d-]{0,20},?){1,200}(?::[PT][\d,]{1,20})?(?<![.,;:!?)'"`”])|MAP[\w+/]{20,200}(?:==)?|wire ?world|(?:JvN29|Nobili32|Hutton32|Langtons-(?:Ant|Loops))\b)/gi;
/** As 23/36, 345/2/4 or B234, which could also be a date, a speed or a name. */
const BARE_NOTATION = new RegExp(
  String.raw`(?<![\w/.-])(?:${CONDITIONS}?/${CONDITIONS}(?:/\d{1,3})?[HV]?|B\d{1,9}|W\d{1,3})${GRID}(?![\w/])`,
  'g',
);
const WORD = /[\p{L}\d]{1,40}(?:['’]s\b)?|&/gu;
const MOST_WORDS_IN_A_NAME = 4;
const ADDRESS = /\b(?:https?:\/\/|www\.)\S+/gi;

/** What stands just before a word that is meant as a rule. */
const SAYS_RULE = /\brule(?:string)?(?: is|\s?[:=])?\s{0,9}["'`“(*]{0,3}$/i;
const SAYS_IN = /\b(?:in|under)\s{1,9}(?:the )?["'`“(*]{0,3}$/i;
const CONTEXT_LENGTH = 40;
const LONGEST_PROSE = 1_000_000;

/** Names that are also everyday words, people or patterns. */
const COMMON_NAMES = /^(seeds|maze|coral|anneal|serviettes|starwars|justfriends|dayandnight)$/;
const VERY_COMMON_NAMES = /^(life|conway|(conways)?(gameof)?life|move|morley|replicator|2x2)$/;
const PROGRAMS = /^(hash|quick|win|x|conway|mac|py|still)life$/;

interface Mention {
  text: string;
  before: string;
  after: string;
}

/**
 * Gives nothing if no rule is named, and refuses two. Comments are about the pattern, its name
 * and its author, so in them a word that could be something else needs more to be a rule.
 */
export function ruleInProse(
  prose: Line[],
  comments: Line[],
  parseRule: (text: string) => Rule,
): Rule | undefined {
  if ([...prose, ...comments].reduce((sum, { text }) => sum + text.length, 0) > LONGEST_PROSE) {
    throw new Refusal(
      message(
        'There is too much text beside the pattern to find its rule in. Give it a header with a rule.',
      ),
    );
  }
  let found: Rule | undefined;
  for (const [lines, isComment] of [
    [prose, false],
    [comments, true],
  ] as const) {
    for (const line of lines) {
      const text = line.text.replace(isComment ? /^(!|#\w?)/ : /^/, '').replace(ADDRESS, ' ');
      for (const rule of atLine(line.number, () =>
        rulesIn(text, isComment).map((name) => parseRule(name)),
      )) {
        if (found && formatRule(found) !== formatRule(rule)) {
          throw twoRules(found, rule, line);
        }
        found = rule;
      }
    }
  }
  return found;
}

function rulesIn(line: string, isComment: boolean): string[] {
  const plain = line.replace(OTHER_NOTATION, ' ');
  const sure = [
    ...(line.match(OTHER_NOTATION) ?? []),
    ...(plain.match(NOTATION) ?? []).map((text) => text.replace(/(?<=\d),? (?=[BS])|\\/i, '/')),
  ];
  const rest = plain.replace(NOTATION, ' ');
  const bare = [...rest.matchAll(BARE_NOTATION)]
    .map((match) => mentionAt(rest, match.index, match.index + match[0].length))
    .filter((mention) => isMeantAsNotation(mention, isComment));
  const named = namesIn(rest).filter((mention) => isMeantAsName(mention, isComment));
  return [...new Set([...sure, ...[...bare, ...named].map(({ text }) => text)])];
}

function isMeantAsNotation(mention: Mention, isComment: boolean): boolean {
  const { text, before, after } = mention;
  if (isCalledRule(mention)) {
    return true;
  }
  const [survival = '', birth = '', states] = text.replace(/^B/, '/').split(/[/:]/);
  const isInOrder = [survival, birth].every((counts) => /^0?1?2?3?4?5?6?7?8?[HV]?$/.test(counts));
  const isDate =
    /^\d\d(\d\d)?$/.test(states ?? '') &&
    [survival, birth].every((part) => +part > 0 && +part <= 31);
  if (!isInOrder || isDate || birth === '' || /^ of\b/.test(after)) {
    return false;
  }
  if (SAYS_IN.test(before) || standsAlone(mention)) {
    return true;
  }
  const isPlainly = text.startsWith('B') || /^\d\/\d$/.test(text) || isConway(text);
  if (isComment || isPlainly) {
    return false;
  }
  throw new Refusal(
    message('"{0}" could be a rule. Write "rule {0}" if it is one, or else leave it out.', text),
  );
}

/** The longest run of words, from each place, that is the name of a rule or is called one. */
function namesIn(line: string): Mention[] {
  const words = [...line.matchAll(WORD)];
  const mentions: Mention[] = [];
  for (let first = 0; first < words.length; first++) {
    const start = words[first]!.index;
    const ends = words
      .slice(first, first + MOST_WORDS_IN_A_NAME)
      .map((word) => word.index + word[0].length);
    const count =
      ends.findLastIndex((end) => wellKnownRuleCalled(line.slice(start, end)) !== undefined) + 1;
    const word = words[first]![0].replace(/['’]s$/, '');
    if (count > 0 || /^\p{Lu}/u.test(word) || /^rule$/i.test(words[first - 1]?.[0] ?? '')) {
      mentions.push(mentionAt(line, start, count > 0 ? ends[count - 1]! : start + word.length));
      first += Math.max(0, count - 1);
    }
  }
  return mentions;
}

function isMeantAsName(mention: Mention, isComment: boolean): boolean {
  const { text, before, after } = mention;
  const key = keyOfName(text);
  if (wellKnownRuleCalled(text) === undefined) {
    // It may have a rule file, and is otherwise refused by name.
    const isCoined = /^\p{Lu}.*(Life|History|Super)$/u.test(text) && !PROGRAMS.test(key);
    const isLabelled =
      SAYS_RULE.test(before) && /[:=]/.test(before.slice(before.search(SAYS_RULE)));
    return (
      (notationCalled(text) !== undefined && isCalledRule(mention)) ||
      (isLabelled && (!isComment || /^\W*$/.test(after))) ||
      (isCoined && (SAYS_IN.test(before) || SAYS_RULE.test(before) || standsAlone(mention)))
    );
  }
  const isCapitalised = /^\p{Lu}/u.test(text);
  const endsClause = /^["'`”*]*\s*($|[^\p{L}\s\d-])/u.test(after);
  if (/^[- ]like\b/i.test(after)) {
    return false;
  }
  if (isCalledRule(mention) || (SAYS_IN.test(before) && (isCapitalised || endsClause))) {
    return true;
  }
  if (VERY_COMMON_NAMES.test(key)) {
    // As a title, the others are more likely the pattern's name than the rule's.
    const isTitle = key === 'morley' && standsAlone(mention);
    return (
      !isComment && !isConway(text) && (isTitle || (before.endsWith('(') && after.startsWith(')')))
    );
  }
  if (COMMON_NAMES.test(key)) {
    const startsSentence =
      /(^|[.!?])\W*$/.test(before) && !/^ (pattern|oscillator|(space)?ship|gun|soup)/.test(after);
    return (
      !isComment && (standsAlone(mention) || (isCapitalised && (endsClause || !startsSentence)))
    );
  }
  // "It has a long life" names no rule, but "Long Life" and "longlife" do.
  return !/\s\p{Ll}[^\s]*$/u.test(text) || standsAlone(mention);
}

function isCalledRule({ before, after }: Mention): boolean {
  return SAYS_RULE.test(before) || /^["'`”*]{0,3} rules?\b/i.test(after);
}

/** On a line of its own, or as the label of what follows. */
function standsAlone({ before, after }: Mention): boolean {
  return /^\W*$/.test(before) && /^[^\w:]*($|:)/.test(after);
}

function mentionAt(line: string, start: number, end: number): Mention {
  return {
    text: line.slice(start, end),
    before: line.slice(Math.max(0, start - CONTEXT_LENGTH), start),
    after: line.slice(end, end + CONTEXT_LENGTH),
  };
}

function isConway(text: string): boolean {
  return text === '23/3' || wellKnownRuleCalled(text) === formatRule(CONWAY);
}

function twoRules(first: Rule, second: Rule, line: Line): Refusal {
  return new Refusal(
    message(
      'The text names two rules, {0} and {1}. Leave one out, or give the rule in a header.',
      formatRule(first),
      formatRule(second),
    ),
    line.number,
  );
}
