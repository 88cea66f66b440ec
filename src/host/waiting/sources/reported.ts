// `recess.reportWait`, by which any extension or keybinding tells of a wait. docs/waiting.md has its argument.
import * as v from 'valibot';
import { commands } from 'vscode';
import { t } from '../../ui/l10n';
import type { Destination } from '../wait';
import type { Waits } from '../waits';

const LONGEST_TEXT = 200;
/** So that a caller that never ends its waits cannot fill the memory. */
const MOST_WAITS = 100;

const Name = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LONGEST_TEXT));

const Report = v.object({
  id: Name,
  state: v.picklist(['working', 'needsYou', 'passed', 'failed', 'ended', 'cancelled']),
  label: v.optional(Name),
  command: v.optional(Name),
});

export function reportWait(waits: Waits, argument: unknown): void {
  const report = v.safeParse(Report, argument);
  if (!report.success) {
    const [issue] = report.issues;
    const cause = [v.getDotPath(issue), issue.message].filter(Boolean).join(': ');
    throw new Error(t('recess.reportWait needs an object with an id and a state. {0}', cause));
  }
  const { id, state, label = id, command } = report.output;
  const key = `reported ${id}`;
  if (state === 'cancelled') {
    waits.forget(key);
  } else if (state !== 'working' && state !== 'needsYou') {
    waits.end(key, { outcome: state });
  } else {
    if (!waits.get(key)) {
      if (waits.all.filter(({ kind }) => kind === 'reported').length >= MOST_WAITS) {
        throw new Error(t('recess.reportWait takes at most {0} waits at a time.', MOST_WAITS));
      }
      const destination = commandAsDestination(command);
      waits.start(key, { kind: 'reported', label, identity: label, destination });
    }
    waits[state === 'working' ? 'resume' : 'ask'](key);
  }
}

/** It leads nowhere if there is no such command. */
export function commandAsDestination(command: string | undefined): Destination {
  const show = async (): Promise<boolean> => {
    const exists = command !== undefined && (await commands.getCommands()).includes(command);
    await (exists && commands.executeCommand(command));
    return exists;
  };
  return { isTerminal: false, show };
}
