// VS Code hears every keydown that bubbles to the window, even with `preventDefault`. So the keys
// that are not for its keybindings are stopped here.
import { commonChannel } from './channel';
import { focusBoard, isOnBoard } from './focus';
import { IS_MAC, userKeys } from './keys';

const SCROLLING_KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Space'];
const MODIFIERS = ['Control', 'Meta', 'Alt', 'AltGraph', 'Shift'];
const FIELD_COMMANDS: Record<string, string> = {
  a: 'selectAll',
  z: 'undo',
  'shift+z': 'redo',
  y: 'redo',
};

/** By character: its keybinding, and the key that has it on a US keyboard. */
const US_KEYS: Record<string, [binding: string, code: string]> = {
  '[': ['[', 'BracketLeft'],
  ']': [']', 'BracketRight'],
  ',': [',', 'Comma'],
  '.': ['.', 'Period'],
  '-': ['-', 'Minus'],
  '=': ['=', 'Equal'],
  '+': ['shift+=', 'Equal'],
  '?': ['shift+/', 'Slash'],
  ...Object.fromEntries([...'123456789'].map((digit) => [digit, [digit, `Digit${digit}`]])),
};

interface Options {
  allowsRepeat(): boolean;
  hasBanner(): boolean;
}

export function routeKeys(options: Options): void {
  document.addEventListener('keydown', (event) => {
    const isForGame = isOnBoard(event.target) && !options.hasBanner();
    const command = isForGame ? commandOutOfReach(event) : undefined;
    if (command) {
      event.stopPropagation();
      if (!event.repeat || options.allowsRepeat()) {
        commonChannel.post({ type: 'command', command });
      }
    } else if (event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.key)) {
      routeShortcut(event);
    } else {
      routePlainKey(event, options);
    }
  });
}

/**
 * Keybindings are made for a US keyboard. Other layouts have these characters elsewhere, or behind
 * Shift or AltGr, and an input method hides every key from VS Code. Gives the command that is meant.
 */
function commandOutOfReach(event: KeyboardEvent): string | undefined {
  const { key, code, shiftKey } = event;
  const typesCharacter =
    event.getModifierState('AltGraph') ||
    !(event.ctrlKey || event.metaKey || (event.altKey && !IS_MAC));
  const [usBinding, usCode] = US_KEYS[key] ?? [];
  const isAsInUs =
    code.startsWith('Numpad') || (code === usCode && shiftKey === usBinding?.startsWith('shift+'));
  const isHidden = key === 'Process' || event.keyCode === 229;
  const byPlace =
    Object.values(US_KEYS).find(([, place]) => place === code)?.[0] ??
    code.replace(/^(Key|Arrow)/, '').toLowerCase();
  const binding = isHidden
    ? `${shiftKey ? 'shift+' : ''}${byPlace.replace('shift+', '')}`
    : !isAsInUs && usBinding;
  const { keys } = userKeys.peek();
  return typesCharacter && binding
    ? Object.keys(keys).find((name) => keys[name]!.includes(binding))
    : undefined;
}

function routeShortcut(event: KeyboardEvent): void {
  // Under a layout that has no Latin letters, a shortcut goes by the place of its key.
  const letter = /^[a-z]$/i.test(event.key) ? event.key : /^Key(.)$/.exec(event.code)?.[1];
  const hasCommandKey = (IS_MAC ? event.metaKey : event.ctrlKey) && !event.altKey;
  const editing =
    hasCommandKey && FIELD_COMMANDS[`${event.shiftKey ? 'shift+' : ''}${letter?.toLowerCase()}`];
  if (editing) {
    event.preventDefault();
  }
  if (editing && !isOnBoard(event.target)) {
    // These are game keys too, so VS Code must not hear them. On macOS nothing else would act on them.
    event.stopPropagation();
    document.execCommand(editing);
  } else if (!editing && !MODIFIERS.includes(event.key)) {
    commonChannel.post({ type: 'shortcut' });
  }
}

function routePlainKey(event: KeyboardEvent, options: Options): void {
  const { target, key, code, repeat } = event;
  const pressesButton = target instanceof HTMLButtonElement && ['Enter', ' '].includes(key);
  const isOnBanner = target instanceof Element && target.closest('.banner') !== null;
  const isForHost = (isOnBoard(target) || isOnBanner) && !pressesButton;
  const isUnwantedRepeat =
    repeat && (!options.allowsRepeat() || options.hasBanner() || ['Escape', 'Enter'].includes(key));

  if (options.hasBanner() && !MODIFIERS.includes(key) && !answersBanner(event)) {
    commonChannel.post({ type: 'strayKey' });
  }
  if (!isForHost || isUnwantedRepeat) {
    event.stopPropagation();
  }
  if (isForHost ? SCROLLING_KEYS.includes(code) : pressesButton && repeat) {
    event.preventDefault();
  }
  if (key === 'Escape' && !isForHost && !event.isComposing) {
    focusBoard();
  }
}

function answersBanner({ code, key }: KeyboardEvent): boolean {
  const { goToTerminal = [], resume = [], backToWork = [] } = userKeys.peek().keys;
  const names = [key, code.replace(/^Key/, '')].map((name) => name.toLowerCase());
  return [...goToTerminal, ...resume, ...backToWork].some((binding) => names.includes(binding));
}
