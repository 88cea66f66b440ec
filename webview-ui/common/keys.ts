// The default keys of commands, from the host's tables, written as people read them.
import { page } from './page';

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

/** A command's first key, or with `place` another. `command` is its name in its table. */
export function keyOf(command: string, place = 0): string {
  return keyName(page.keys[command]!.at(place)!);
}

export function keysOf(commands: string[], place = 0): string[] {
  return commands.map((command) => keyOf(command, place));
}

/** `key` is written as in a command table. */
export function keyName(key: string): string {
  const parts = KEY_NAMES[key] ? [key] : key.split('+');
  const name = parts.map((part) => KEY_NAMES[part] ?? part[0]!.toUpperCase() + part.slice(1));
  return name.join('+').replace('Mod+', navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl+');
}
