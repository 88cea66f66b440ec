import type { VNode } from 'preact';
import { lossOf } from '../../../src/games/2048/coach/advice';
import type { Pace, ReplayView, ReviewView } from '../../../src/protocol/2048/panel';
import { Button } from '../../common/Button';
import { formatNumber } from '../../common/format';
import { keyName, keyOf } from '../../common/keys';
import { t } from '../../common/l10n';
import { Progress } from '../../common/Progress';
import { Slider } from '../../common/Slider';
import { asking, host } from '../channel';
import { Comparison } from './Advice';
import { OutlookChart } from './OutlookChart';
import { PaceSlider } from './PaceSlider';
import { Remark } from './Remark';
import type { Shown } from './shown';
import { gradeOf, nameOf } from './wording';

interface Props {
  replay: ReplayView;
  review: ReviewView | undefined;
  isPlaying: boolean;
  pace: Pace;
  shown: Shown;
}

export function ReplayPanel({ replay, review, isPlaying, pace, shown }: Props): VNode {
  const { position, first, last } = replay;
  const seek = (to: number): void => host.post({ type: 'seek', position: to });
  const step = (direction: 'left' | 'right') => (): void => host.post({ type: 'move', direction });
  const isUnreviewed = !review || (!review.isWorking && review.reviewed < last - first);
  const isFlawless = !isUnreviewed && review.mistakes.length === 0;
  const lead = isFlawless
    ? t('{0} The coach found no mistakes in this game.', remarkOn(replay))
    : remarkOn(replay);
  return (
    <>
      {review && <Comparison shown={shown} />}
      {review?.isWorking ? (
        <div class="row">
          <span>{t('Reviewing')}</span>
          <Progress value={review.reviewed / (last - first)} />
          <Button look="secondary" label={t('Cancel')} onPress={asking('cancelReview')} />
        </div>
      ) : (
        <Remark lead={lead} shown={shown} />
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
  if (!advice?.best) {
    return move;
  }
  if (advice.reason) {
    return t(
      '{0} {1}. {2} was better.',
      move,
      gradeOf(lossOf(advice, played)).name,
      nameOf(advice.best),
    );
  }
  if (!advice.sound.includes(played)) {
    return t('{0} It will do, but the coach prefers {1}.', move, nameOf(advice.best));
  }
  return advice.best === played ? t('{0} The best move.', move) : t('{0} A good move.', move);
}
