// No API tells an extension its keybindings, so the user's are read from their file.
import { parse } from 'jsonc-parser';
import * as v from 'valibot';
import type { UserKeys } from '../../protocol/common';
import { type CommandTable, keysOf } from './commandTable';

const Rule = v.object({ command: v.string(), key: v.optional(v.string(), '') });

/** `text` is keybindings.json. Gives nothing if it changes none of these commands. */
export function userKeysIn(
  text: string,
  tables: CommandTable<never>[],
  titleOf: (id: string) => string,
): UserKeys | undefined {
  const parsed: unknown = parse(text);
  const rules = (Array.isArray(parsed) ? parsed : []).filter((rule) => v.is(Rule, rule));
  const keysFor = (command: string): string[] => [
    ...new Set(
      rules.filter((rule) => rule.command === command).map(({ key = '' }) => key.toLowerCase()),
    ),
  ];
  const result: UserKeys = { keys: keysOf(...tables), added: [] };
  let isChanged = false;
  for (const { prefix, commands } of tables) {
    for (const [name, { keys, pageKeys = [] }] of Object.entries(commands)) {
      const id = `${prefix}.${name}`;
      const [added, removed] = [keysFor(id), keysFor(`-${id}`)];
      const isRemoved = (key: string): boolean =>
        ['', key.replace('mod+', 'ctrl+'), key.replace('mod+', 'cmd+')].some((form) =>
          removed.includes(form),
        );
      isChanged ||= added.length + removed.length > 0;
      if (keys.length > 0) {
        const bound = keys.map((key) => (isRemoved(key) ? (added.shift() ?? '') : key));
        result.keys[name] = [...bound, ...pageKeys];
      }
      result.added.push(...added.map((key) => ({ key, title: titleOf(id) })));
    }
  }
  return isChanged ? result : undefined;
}
