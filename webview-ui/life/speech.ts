// The world and its changes, in words.
import type { Signal } from '@preact/signals';
import type { Status } from '../../src/protocol/life/panel';
import type { PointText } from '../../src/protocol/life/places';
import { announce } from '../common/announcer';
import { t } from '../common/l10n';
import { areaUnder } from './floating';
import { notice } from './notice';
import { toolState, floating, rule, selectedArea, status } from './state';
import { shortened } from './wording';

/** While it runs only a start, a stop and a standstill are told. */
export function announceChanges(): void {
  const gistOf = ({ isRunning, isStill, jump, generation, population }: Status): string =>
    isRunning || jump ? `${isRunning} ${isStill}` : `${generation} ${population}`;
  tellChanges('world', status, (now) => now && gistOf(now), worldText);
  tellChanges('tool', toolState, ({ tool }) => tool, toolText);
  tellChanges('selection', toolState, ({ selection }) => JSON.stringify(selection), selectionText);
  tellChanges('floating', floating, (now) => now, floatingText);
  tellChanges(
    'notice',
    notice,
    (text) => text,
    () => notice.value ?? '',
  );
}

export function announceCell({ x, y }: PointText, state: number): void {
  const isPlain = state === 0 || rule.value.states === 2;
  const condition = state === 0 ? t('Dead') : isPlain ? t('Alive') : t('State {0}', state);
  announce('cell', t('{0} at x {1}, y {2}.', condition, x, y));
}

export function worldText(): string {
  const { generation = '0', population = '0', isRunning, isStill, jump } = status.value ?? {};
  const figures = t(
    'Generation {0}, population {1}.',
    shortened(generation),
    shortened(population),
  );
  if (jump) {
    return t('Going to {0}', shortened(jump.target));
  }
  const motion = isStill ? t('Nothing changes any more.') : t('Running.');
  return `${isRunning ? motion : t('Paused.')} ${figures}`;
}

function toolText(): string {
  return { draw: t('Draw'), erase: t('Erase'), select: t('Select') }[toolState.value.tool];
}

function selectionText(): string {
  const area = selectedArea();
  return area
    ? t('Selected: {0} wide, {1} high.', shortened(area.width), shortened(area.height))
    : t('Nothing is selected.');
}

function floatingText(): string {
  const area = floating.value && areaUnder(floating.value);
  return area ? t('Enter places the pattern at x {0}, y {1}.', `${area.x}`, `${area.y}`) : '';
}

function tellChanges<Value>(
  topic: string,
  source: Signal<Value>,
  gistOf: (value: Value) => unknown,
  text: () => string,
): void {
  let gist = gistOf(source.value);
  source.subscribe((value) => {
    if (gistOf(value) !== gist) {
      gist = gistOf(value);
      announce(topic, text());
    }
  });
}
