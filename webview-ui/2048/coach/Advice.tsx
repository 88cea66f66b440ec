import type { VNode } from 'preact';
import { type Advice, lossOf, valueOf } from '../../../src/games/2048/coach/advice';
import type { Direction } from '../../../src/games/2048/slide';
import { Icon } from '../../common/Button';
import { classes } from '../../common/classes';
import { t } from '../../common/l10n';
import { overCell } from '../geometry';
import { tileColours, tileLabel } from '../tileLook';
import type { Shown } from './shown';
import { explainFigures, figureOf, nameOf } from './wording';

/** The best move at the edge that the tiles should slide to, a poor one crossed out, and the tiles of the reason. */
export function BoardMarks({ shown, size }: { shown: Shown; size: number }): VNode | null {
  const { advice, played, isPoor } = shown;
  const good = isPoor ? advice?.best : (played ?? advice?.best);
  return advice && good ? (
    <div aria-hidden="true">
      {advice.reason?.cells.map((cell) => (
        <div class="concerned" style={overCell(cell, size)} />
      ))}
      <span class={`edge-mark good ${good}`}>
        <Icon name={`arrow-${good}`} />
      </span>
      {isPoor && (
        <span class={`edge-mark poor ${played}`}>
          <Icon name="close" />
        </span>
      )}
    </div>
  ) : null;
}

/** The four moves side by side, each with its chance of the goal tile, or with what it gives up. */
export function Comparison({ shown: { advice, played } }: { shown: Shown }): VNode {
  const isChance = advice?.measure === 'chance';
  return (
    <ol class="comparison" aria-label={t('How the moves compare')}>
      {isChance && <Goal advice={advice} />}
      {(['left', 'up', 'down', 'right'] as const).map((direction) => {
        const isBest = direction === advice?.best;
        const isClosed = advice && valueOf(advice, direction) === undefined;
        return (
          <li
            class={classes(
              isBest && 'best',
              direction === played && 'played',
              isClosed && 'closed',
            )}
            title={advice && explainFigures(advice)}
          >
            <Icon name={`arrow-${direction}`} />
            <span class="visually-hidden">
              {nameOf(direction)} {isBest && isChance && t('Best')}
            </span>
            <span class="move-figure">{advice && figureOf(advice, direction)}</span>
            <i style={{ '--share': advice && !isClosed ? barOf(advice, direction) : 0 }} />
          </li>
        );
      })}
    </ol>
  );
}

function Goal({ advice }: { advice: Advice }): VNode {
  const { background, text } = tileColours(advice.goal);
  return (
    <li class="goal" style={{ background, color: text }} title={explainFigures(advice)}>
      <span>{t('Chance of')}</span> <b>{tileLabel(advice.goal)}</b>
    </li>
  );
}

/** The square root lets a small loss of points show. */
function barOf(advice: Advice, direction: Direction): number {
  return advice.measure === 'chance'
    ? valueOf(advice, direction)!
    : 1 - Math.sqrt(lossOf(advice, direction));
}
