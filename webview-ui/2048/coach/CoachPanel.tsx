import type { VNode } from 'preact';
import { DIRECTIONS } from '../../../src/games/2048/slide';
import {
  DEFAULT_PACE,
  type Pace,
  PACES,
  type ReplayView,
  type ReviewView,
  type View,
} from '../../../src/protocol/2048/panel';
import { Button } from '../../common/Button';
import { formatNumber } from '../../common/format';
import { keyName, keyOf } from '../../common/keys';
import { t } from '../../common/l10n';
import { Progress } from '../../common/Progress';
import { Slider } from '../../common/Slider';
import { asking, host } from '../channel';
import { Comparison } from './Advice';
import { OutlookChart } from './OutlookChart';
import { describeOrigin, gradeOf, nameOf, NEGLIGIBLE_LOSS } from './wording';

/** Under the board, and only on request: a hint, autoplay's speed, or a replay with its review. */
export function CoachPanel({
  view,
  review,
}: {
  view: View;
  review: ReviewView | undefined;
}): VNode {
  const { hint, replay, isMoving, pace } = view.coach;
  return (
    <section class="coach" aria-label={t('Coach')}>
      {replay && <ReplayPanel replay={replay} review={review} isPlaying={isMoving} pace={pace} />}
      {hint && (
        <div role="status">
          <Comparison advice={hint.advice} played={undefined} />
        </div>
      )}
      {isMoving && !replay && (
        <div class="row">
          <Button
            look="secondary"
            label={t('Stop')}
            icon="debug-pause"
            shortcut={keyOf('autoplay')}
            onPress={asking('autoplay')}
          />
          <PaceSlider pace={pace} />
        </div>
      )}
      {!hint && !replay && !isMoving && <p class="origin muted">{describeOrigin(view.origin)}</p>}
    </section>
  );
}

interface ReplayProps {
  replay: ReplayView;
  review: ReviewView | undefined;
  isPlaying: boolean;
  pace: Pace;
}

function ReplayPanel({ replay, review, isPlaying, pace }: ReplayProps): VNode {
  const { position, first, last, played, advice } = replay;
  const seek = (to: number): void => host.post({ type: 'seek', position: to });
  const step = (direction: 'left' | 'right') => (): void => host.post({ type: 'move', direction });
  const isUnreviewed = !review || (!review.isWorking && review.reviewed < last - first);
  const isFlawless = !isUnreviewed && review.mistakes.length === 0;
  return (
    <>
      {review && <Comparison advice={advice} played={played} />}
      {review?.isWorking ? (
        <div class="row">
          <span>{t('Reviewing')}</span>
          <Progress value={review.reviewed / (last - first)} />
          <Button look="secondary" label={t('Cancel')} onPress={asking('cancelReview')} />
        </div>
      ) : (
        <p class="remark" role="status">
          {isFlawless
            ? t('{0} The coach found no mistakes in this game.', remarkOn(replay))
            : remarkOn(replay)}
        </p>
      )}
      {review && <OutlookChart review={review} replay={replay} onSeek={seek} />}
      <Slider
        label={t('Move')}
        valueText={t('After move {0} of {1}', position, last)}
        min={first}
        max={last}
        value={position}
        onChange={seek}
      />
      <div class="row">
        <Button
          look="icon"
          label={t('Previous Move')}
          icon="chevron-left"
          shortcut={keyOf('moveLeft')}
          onPress={step('left')}
        />
        <Button
          look="icon"
          label={isPlaying ? t('Pause') : t('Play')}
          icon={isPlaying ? 'debug-pause' : 'play'}
          shortcut={keyOf('autoplay')}
          onPress={asking('autoplay')}
        />
        <Button
          look="icon"
          label={t('Next Move')}
          icon="chevron-right"
          shortcut={keyOf('moveRight')}
          onPress={step('right')}
        />
        {isPlaying ? (
          <PaceSlider pace={pace} />
        ) : (
          <>
            <span class="spacer" />
            {isUnreviewed && (
              <Button label={t('Review')} shortcut={keyOf('review')} onPress={asking('review')} />
            )}
            <Button
              look="primary"
              label={t('Play from Here')}
              shortcut={keyOf('continue')}
              onPress={asking('continue')}
            />
          </>
        )}
        <Button
          look="icon"
          label={t('Close the Replay')}
          icon="close"
          shortcut={keyName('escape')}
          onPress={asking('closeReplay')}
        />
      </div>
    </>
  );
}

function remarkOn({ position, last, played, advice }: ReplayView): string {
  if (!played) {
    return t('After the last of {0} move(s).', formatNumber(last));
  }
  const move = t('Move {0}: {1}.', formatNumber(position + 1), nameOf(played));
  const loss = advice?.losses[DIRECTIONS.indexOf(played)] ?? 0;
  if (!advice?.best) {
    return move;
  }
  if (loss >= NEGLIGIBLE_LOSS) {
    return t('{0} {1}. {2} was better.', move, gradeOf(loss).name, nameOf(advice.best));
  }
  return advice.best === played ? t('{0} The best move.', move) : t('{0} A good move.', move);
}

function PaceSlider({ pace }: { pace: Pace }): VNode {
  return (
    <>
      <Slider
        label={t('Speed')}
        valueText={t('{0} move(s) a second', pace)}
        min={0}
        max={PACES.length - 1}
        value={PACES.indexOf(pace)}
        onChange={(index) => host.post({ type: 'pace', pace: PACES[index] ?? DEFAULT_PACE })}
      />
      <span class="pace muted" aria-hidden="true">
        {t('{0}/s', pace)}
      </span>
    </>
  );
}
