import type { VNode } from 'preact';
import type { ReplayView, ReviewView } from '../../../src/protocol/2048/panel';
import { focusBoard } from '../../common/focus';
import { t } from '../../common/l10n';
import { formatLoss, gradeOf } from './wording';

interface Props {
  review: ReviewView;
  replay: ReplayView;
  onSeek: (position: number) => void;
}

/** The position's value through the game, with the worst mistakes as buttons on it. */
export function OutlookChart({ review, replay, onSeek }: Props): VNode {
  const { outlook, mistakes } = review;
  const { first, last, position } = replay;
  const most = Math.max(...outlook.map(({ value }) => value), Number.MIN_VALUE);
  const across = (at: number): number => (100 * (at - first)) / (last - first);
  const down = (value: number): number => 100 * (1 - value / most);
  const points = outlook.map(({ position: at, value }) => `${across(at)},${down(value)}`).join(' ');
  const caption = t('Value of the position');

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
        <line x1={across(position)} x2={across(position)} y1={0} y2={100} />
      </svg>
      <span class="caption muted" aria-hidden="true">
        {caption}
      </span>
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
