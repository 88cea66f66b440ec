import type { VNode } from 'preact';
import type { ReplayView, ReviewView } from '../../../src/protocol/2048/panel';
import { focusBoard } from '../../common/focus';
import { t } from '../../common/l10n';
import { tileLabel } from '../tileLook';
import { formatChance, formatLoss, gradeOf } from './wording';

/** Each goal takes twice as long as the one before, so earlier labels would overlap. */
const GOALS_LABELLED = 3;

interface Props {
  review: ReviewView;
  replay: ReplayView;
  onSeek: (position: number) => void;
}

/** The chance of the next goal, or else the position's value, through the game, with the worst mistakes as buttons on it. */
export function OutlookChart({ review, replay, onSeek }: Props): VNode {
  const { outlook, mistakes, accuracy } = review;
  const isChance = review.measure === 'chance';
  const { first, last, position } = replay;
  const most = isChance ? 1 : Math.max(...outlook.map(({ value }) => value), Number.MIN_VALUE);
  const across = (at: number): number => (100 * (at - first)) / (last - first);
  const down = (value: number): number => 100 * (1 - value / most);
  const points = outlook.map(({ position: at, value }) => `${across(at)},${down(value)}`).join(' ');
  const subject = isChance ? t('Chance of the next big tile') : t('Value of the position');
  const caption = t('{0} · accuracy {1}', subject, formatChance(accuracy));
  // The chance starts afresh with each goal, so a fall there is no mistake.
  const goalsMade = outlook.flatMap(({ goal, position: at }, index) => {
    const before = outlook[index - 1]?.goal ?? goal;
    return isChance && before < goal ? [{ at, tile: before }] : [];
  });

  const seekTo = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onSeek(first + Math.round(((last - first) * Math.max(0, clientX - left)) / width));
    focusBoard();
  };

  return (
    <div class="outlook">
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={caption}
        onClick={seekTo}
      >
        <polygon points={`0,100 ${points} ${across(outlook.at(-1)?.position ?? first)},100`} />
        <polyline points={points} />
        {goalsMade.map(({ at }) => (
          <line class="goal-made" x1={across(at)} x2={across(at)} y1={0} y2={100} />
        ))}
        <line x1={across(position)} x2={across(position)} y1={0} y2={100} />
      </svg>
      <span class="caption muted" aria-hidden="true">
        {caption}
      </span>
      {goalsMade.slice(-GOALS_LABELLED).map(({ at, tile }) => (
        <span class="goal-label muted" style={{ right: `${100 - across(at)}%` }} aria-hidden="true">
          {tileLabel(tile)}
        </span>
      ))}
      {mistakes.map(({ position: at, loss }) => {
        const { name, mark } = gradeOf(loss);
        const label = t('Move {0}: {1}, {2}', at + 1, name, formatLoss(loss));
        const value = outlook.find((point) => point.position === at)?.value ?? 0;
        return (
          <button
            type="button"
            class={`mistake ${mark === '?!' ? 'slight' : ''}`}
            style={{ left: `${across(at)}%`, top: `${down(value)}%` }}
            title={label}
            aria-label={label}
            aria-current={at === position}
            onClick={() => {
              onSeek(at);
              focusBoard();
            }}
          >
            {mark}
          </button>
        );
      })}
    </div>
  );
}
