// The keys of commands, from the host's tables and the user's keybindings, written as people read them.
import { signal } from '@preact/signals';
import type { UserKeys } from '../../src/protocol/common';
import { commonChannel } from './channel';
import { page } from './pageData';

export const IS_MAC = navigator.userAgent.includes('Mac');

export const userKeys = signal<UserKeys>({ keys: page.keys, added: [] });
commonChannel.listen((message) => message.type === 'keys' && (userKeys.value = message));

const KEY_NAMES: Record<string, string> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  escape: 'Esc',
  delete: 'Del',
  'shift+/': '?',
  '=': '+',
  '-': '−',
};

/** A command's first key, or with `place` another. It is empty if the user has removed it. */
export function keyOf(command: string, place = 0): string {
  return keyName(userKeys.value.keys[command]!.at(place)!);
}

export function keysOf(commands: string[], place = 0): string[] {
  return commands.map((command) => keyOf(command, place));
}

/** `key` is written as in a keybinding. */
export function keyName(key: string): string {
  const name =
    KEY_NAMES[key] ??
    key.replace(/[^+ ]+/g, (part) => KEY_NAMES[part] ?? part[0]!.toUpperCase() + part.slice(1));
  return name.replace('Mod+', IS_MAC ? 'Cmd+' : 'Ctrl+').replaceAll('Cmd+', '⌘');
}
