// The rules of many states that need no rule file.
import { message, type Message } from '../../../messages';
import { ruleOfAutomaton } from '../files/ruleFile';
import { keyOfName } from '../names';
import type { Rule } from '../rule';
import { HUTTON_32 } from './hutton';
import { LANGTONS_ANT } from './langtonsAnt';
import { LANGTONS_LOOPS } from './langtonsLoops';
import { JVN_29, NOBILI_32 } from './vonNeumann';
import { WIRE_WORLD } from './wireWorld';

/** A colour that shows on a dark and on a light board, and a name, which the page translates. */
type Look = [colour: string, name: string];

const WIRE_WORLD_LOOKS = [
  looks('#2f9bff', message('electron head')),
  looks('#f0503c', message('electron tail')),
  looks('#b8892a', message('wire')),
];

const ANT_LOOKS = [
  looks('#3aa88a', message('painted')),
  looks('#f0503c', message('ant'), '↑ → ↓ ←'),
  looks('#e0a010', message('ant on paint'), '↑ → ↓ ←'),
];

const LOOP_LOOKS = [
  looks('#3f7fe0', message('core')),
  looks('#2f8f74', message('sheath')),
  looks('#9aa820', message('guide')),
  looks('#f0503c', message('turn left')),
  looks('#d858c8', message('close off')),
  looks('#9470f0', message('new arm')),
  looks('#e8a818', message('extend')),
];

const VON_NEUMANN_LOOKS = [
  looks('#e8b018', message('sensitised'), '1 10 11 100 101 110 111 1000'),
  looks('#5674c8', message('ordinary'), '→ ↑ ← ↓'),
  looks('#22c4b0', message('ordinary, excited'), '→ ↑ ← ↓'),
  looks('#c04848', message('special'), '→ ↑ ← ↓'),
  looks('#e060e0', message('special, excited'), '→ ↑ ← ↓'),
  looks('#c07830', message('confluent'), '00'),
  looks('#78c030', message('confluent'), '01 10 11 ↔ ↕ ↔↕'),
];

/** By Golly's names, with the looks of the states from 1. */
const BUILT_IN = [
  { name: 'WireWorld', automaton: WIRE_WORLD, looks: WIRE_WORLD_LOOKS },
  { name: 'Langtons-Ant', automaton: LANGTONS_ANT, looks: ANT_LOOKS },
  { name: 'Langtons-Loops', automaton: LANGTONS_LOOPS, looks: LOOP_LOOKS },
  { name: 'JvN29', automaton: JVN_29, looks: VON_NEUMANN_LOOKS },
  { name: 'Nobili32', automaton: NOBILI_32, looks: VON_NEUMANN_LOOKS },
  { name: 'Hutton32', automaton: HUTTON_32, looks: VON_NEUMANN_LOOKS },
];

export function builtInRule(called: string): Rule | undefined {
  const found = BUILT_IN.find(({ name }) => keyOfName(name) === keyOfName(called));
  if (!found) {
    return undefined;
  }
  const byState = found.looks.flat().slice(0, found.automaton.states - 1);
  return ruleOfAutomaton(found.name, found.automaton, {
    colours: ['', ...byState.map(([colour]) => colour)],
    names: ['', ...byState.map(([, name]) => name)],
  });
}

/** One state for each of the marks, which follow the name after a tab. */
function looks(colour: string, { template }: Message, marks = ''): Look[] {
  return marks.split(' ').map((mark) => [colour, mark ? `${template}\t${mark}` : template]);
}
