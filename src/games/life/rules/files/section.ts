// What the readers of a rule file's sections share.
import { message, Refusal } from '../../../messages';
import type { ByLookup } from '../rule';

/** A line that is not blank, without its comment. */
export interface RuleLine {
  /** In the rule file, from 1. */
  number: number;
  text: string;
}

export interface Section {
  /** The rule's. */
  name: string;
  lines: RuleLine[];
}

/** What a table, a tree or a built-in rule defines. */
export interface Automaton extends Pick<ByLookup, 'next' | 'neighbourhood'> {
  states: number;
}

/** A number from 0 to below `end`, or else nothing. */
export function numberBelow(text: string, end: number): number | undefined {
  return /^\d{1,9}$/.test(text) && Number(text) < end ? Number(text) : undefined;
}

export function notUnderstood({ name }: Section, line: RuleLine, part = line.text): Refusal {
  return new Refusal(
    message(
      'The rule {0} cannot be read: "{1}", on its line {2}, is not understood.',
      name,
      part,
      line.number,
    ),
  );
}

export function lacking({ name }: Section, part: string): Refusal {
  return new Refusal(message('The rule {0} cannot be read: it lacks a valid "{1}".', name, part));
}
