// From a rule's text to the rule: a notation, a rule file, or a name that Recess knows.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { message, Refusal } from '../../messages';
import { checkRuleFileSize, LONGEST_RULE } from '../limits';
import { builtInRule } from './builtIn/builtIn';
import { parseLifeLike } from './families/lifeLike';
import { parseMap } from './families/map';
import { parseMarking } from './families/marking';
import { gridForRange, parseRanges } from './families/ranges';
import { parseWolfram } from './families/wolfram';
import { readRuleFile } from './files/ruleFile';
import { type Grid, parseGrid, UNBOUNDED } from './grid';
import { notationCalled } from './names';
import type { Rule } from './rule';

/** Gives the file of the rule of that name, if there is one. */
export type FindRule = (name: string) => Uint8Array | string | undefined;

export const NO_RULE_FILES: FindRule = () => undefined;

/** No path can be spelled with it. */
const FILE_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_+.'&()-]{0,54}$/u;

export const CONWAY = parseRule('B3/S23');

/**
 * Reads a rule, with or without a grid, in any of its usual spellings. A rule file wins over a
 * name that Recess knows, but not over a notation.
 */
export function parseRule(text: string, findRule = NO_RULE_FILES): Rule {
  return withItsGrid(
    text,
    (name) => parseNotation(name) ?? ruleInFile(name, findRule) ?? knownRule(name),
  );
}

/** For a rule that came with its file, which wins over all else. */
export function ruleWithFile(text: string, file: string | undefined): Rule {
  return withItsGrid(
    text,
    (name) => ruleInFile(name, () => file) ?? parseNotation(name) ?? knownRule(name),
  );
}

/** Refuses a grid that the rule cannot run on. */
export function onGrid(rule: Rule, grid: Grid): Rule {
  const { method } = rule;
  return { ...rule, grid: method.kind === 'count' ? gridForRange(grid, method.range) : grid };
}

function withItsGrid(text: string, ruleCalled: (name: string) => Rule | undefined): Rule {
  const [name = '', ...suffixes] = text.replace(/\s/g, '').split(':');
  const rule = ruleCalled(name);
  if (!rule) {
    throw unknownRule(text.split(':')[0]!.trim() || text.trim(), name);
  }
  const suffix = suffixes.join(':');
  return onGrid(rule, suffix ? parseGrid(suffix) : UNBOUNDED);
}

/** As in Golly, Life, LifeHistory and LifeSuper count as notation. */
function parseNotation(text: string): Rule | undefined {
  if (text.length > LONGEST_RULE) {
    return undefined;
  }
  const parseUnmarked = (plain: string): Rule | undefined =>
    parseLifeLike(plain.replace(/^life$/i, 'B3/S23')) ??
    parseMap(plain) ??
    parseWolfram(plain) ??
    parseRanges(plain);
  return parseMarking(text, parseUnmarked) ?? parseUnmarked(text);
}

function ruleInFile(name: string, findRule: FindRule): Rule | undefined {
  const file = FILE_NAME.test(name) ? findRule(name) : undefined;
  if (file === undefined) {
    return undefined;
  }
  checkRuleFileSize(name, file.length);
  const rule = readRuleFile(name, typeof file === 'string' ? file : legacyHookDecode(file));
  if (!rule && !parseNotation(name) && !knownRule(name)) {
    throw new Refusal(message('The rule {0} cannot be read: it has no @TABLE or @TREE.', name));
  }
  return rule;
}

function knownRule(name: string): Rule | undefined {
  const byNotation = (called: string): Rule | undefined =>
    parseNotation(notationCalled(called) ?? '');
  return builtInRule(name) ?? byNotation(name) ?? parseMarking(name, byNotation);
}

function unknownRule(text: string, name: string): Refusal {
  return new Refusal(
    FILE_NAME.test(name)
      ? message(
          'The rule "{0}" was not found. Put {1} beside the pattern, or in the folder that the setting recess.life.rulesFolder names.',
          text,
          `${name}.rule`,
        )
      : message(
          'The rule "{0}" is not in a notation that Recess knows, such as B3/S23, B2-a/S12, 345/2/4, B2/S34H or R2,C2,S4-6,B5.',
          text,
        ),
  );
}
