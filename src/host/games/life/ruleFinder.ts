import type { RuleFiles, RuleWanted } from '../../../protocol/life/worker';

/** Gives the file of the rule of that name, if there is one. */
export type RuleFinder = (name: string) => Promise<Uint8Array | undefined>;

export const NO_RULE_FILES: RuleFinder = () => Promise.resolve(undefined);

/** Calls the worker again, with one more file, for as long as it asks for one. */
export async function withRuleFiles<Result>(
  findRule: RuleFinder,
  call: (files: RuleFiles) => Promise<Result | RuleWanted>,
): Promise<Result> {
  const files = new Map<string, Uint8Array | undefined>();
  for (let answer = await call(files); ; answer = await call(files)) {
    if (!isWanted(answer)) {
      return answer;
    }
    files.set(answer.wantedRule, await findRule(answer.wantedRule));
  }
}

function isWanted(answer: unknown): answer is RuleWanted {
  return typeof answer === 'object' && answer !== null && 'wantedRule' in answer;
}
