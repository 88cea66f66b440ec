// The ways to choose the state that drawing gives.
import type { VNode } from 'preact';
import { isMarking, type RuleOutline } from '../../src/games/life/rules/rule';
import { focusBoard } from '../common/focus';
import { t } from '../common/l10n';
import { colourOfState } from './palette';
import { changeToolState, drawingState } from './state';

/** The list has all of them. */
const MOST_SWATCHES = 64;

export function StatePicker({ rule }: { rule: RuleOutline }): VNode {
  const current = drawingState();
  return (
    <label class="state-picker" title={t('State to draw with (Q)')}>
      <span class="swatch" style={{ background: colourOfState(current, rule) }} />
      <select
        aria-label={t('State to draw with')}
        value={current}
        onChange={({ currentTarget }) => {
          drawWith(Number(currentTarget.value));
          if (currentTarget.matches(':hover')) {
            focusBoard();
          }
        }}
      >
        {statesUpTo(rule.states - 1).map((state) => (
          <option value={state}>{nameOf(state, rule)}</option>
        ))}
      </select>
    </label>
  );
}

/** For the mouse. The keyboard has the list, and a key. */
export function StatePalette({ rule }: { rule: RuleOutline }): VNode | null {
  const current = drawingState();
  if (rule.family === 'twoState' || rule.family === 'generations') {
    return null;
  }
  return (
    <div class="state-palette" role="group" aria-label={t('States')}>
      {statesUpTo(Math.min(MOST_SWATCHES, rule.states - 1)).map((state) => (
        <button
          type="button"
          tabIndex={state === current ? 0 : -1}
          title={nameOf(state, rule)}
          aria-label={nameOf(state, rule)}
          aria-pressed={state === current}
          style={{ '--state': colourOfState(state, rule) }}
          onClick={() => {
            drawWith(state);
            focusBoard();
          }}
        >
          {state}
        </button>
      ))}
    </div>
  );
}

function drawWith(state: number): void {
  changeToolState({ tool: 'draw', state });
}

function statesUpTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

function nameOf(state: number, rule: RuleOutline): string {
  return `${state} ${meaningOf(state, rule)}`.trim();
}

function meaningOf(state: number, rule: RuleOutline): string {
  if (isMarking(rule)) {
    const names = [
      t('alive'),
      t('history'),
      t('marked, alive'),
      t('marked, dead'),
      t('first alive'),
      t('boundary'),
    ];
    return names[state - 1] ?? (state % 2 === 1 ? t('marked, alive') : t('marked, dead'));
  }
  if (rule.family !== 'table') {
    return state === 1 ? t('alive') : t('dying');
  }
  // A rule file's names are its author's text. A built-in rule's may have a sign after a tab.
  const [name = '', sign = ''] = rule.legend?.names[state]?.split('\t') ?? [];
  return `${rule.checksum === undefined ? t(name) : name} ${sign}`;
}
