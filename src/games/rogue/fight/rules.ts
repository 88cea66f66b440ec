// Traits come in many shapes, which makes reading them slow, and an advisor makes thousands of plans. So
// what a trait does to each action is put into one shape, once.
import { type Action, ACTIONS, SKILLS } from './state';
import { chanceShiftOf, type Plan, type Trait } from './trait';

export interface Rule {
  trait: Trait;
  amount: number;
  chanceShift: number;
  cost: number;
  bars: ((plan: Plan) => boolean) | undefined;
  alter: ((plan: Plan, amount: number) => void) | undefined;
}

const byTrait = new WeakMap<Trait, Map<Action, Rule | undefined>>();
const byList = new WeakMap<readonly Trait[], Map<Action, Rule[]>>();

/** Gives nothing if the trait leaves the action alone. */
export function ruleOf(trait: Trait | undefined, action: Action): Rule | undefined {
  if (trait && !byTrait.has(trait)) {
    byTrait.set(
      trait,
      new Map([...ACTIONS, ...SKILLS].map((each) => [each, newRule(trait, each)])),
    );
  }
  return trait && byTrait.get(trait)!.get(action);
}

export function rulesOf(traits: readonly Trait[], action: Action): Rule[] {
  const known = byList.get(traits) ?? byList.set(traits, new Map()).get(traits)!;
  return (
    known.get(action) ??
    known
      .set(
        action,
        traits.map((trait) => ruleOf(trait, action)).filter((rule) => rule !== undefined),
      )
      .get(action)!
  );
}

function newRule(trait: Trait, action: Action): Rule | undefined {
  const { on = action, amount, cost = 0, bars, alter } = trait;
  return on === action
    ? { trait, amount, chanceShift: chanceShiftOf(trait, action), cost, bars, alter }
    : undefined;
}
