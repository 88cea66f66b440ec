// A worker reads no files. When a pattern names a rule, the call ends, and the host comes back with the file.
import type { FindRule } from '../../games/life/rules/parse';
import type { Rule } from '../../games/life/rules/rule';
import type { RuleFiles, RuleWanted } from '../../protocol/life/worker';

class NotLookedFor extends Error {
  constructor(readonly rule: string) {
    super(rule);
  }
}

/** `read` must change nothing before it has its rule. */
export async function withRuleFiles<Result>(
  files: RuleFiles,
  read: (findRule: FindRule) => Result | Promise<Result>,
): Promise<Result | RuleWanted> {
  try {
    return await read((name) => {
      if (!files.has(name)) {
        throw new NotLookedFor(name);
      }
      return files.get(name);
    });
  } catch (error) {
    if (error instanceof NotLookedFor) {
      return { wantedRule: error.rule };
    }
    throw error;
  }
}

/** The name of a world's own rule means that rule, whatever files there are by now. */
export function ownRuleFirst({ name, file }: Rule, findOther: FindRule): FindRule {
  return (wanted) => (wanted === name ? file : findOther(wanted));
}
