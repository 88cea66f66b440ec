import type { VNode } from 'preact';
import type { ReviewView, View } from '../../../src/protocol/2048/panel';
import { Button } from '../../common/Button';
import { keyOf } from '../../common/keys';
import { t } from '../../common/l10n';
import { asking } from '../channel';
import { Comparison } from './Advice';
import { PaceSlider } from './PaceSlider';
import { PracticePanel } from './PracticePanel';
import { Remark } from './Remark';
import { ReplayPanel } from './ReplayPanel';
import { shownIn } from './shown';
import { describeOrigin, leadOfHint } from './wording';

interface Props {
  view: View;
  review: ReviewView | undefined;
}

/** Under the board, and only on request: a hint, autoplay's speed, a replay with its review, or practice. */
export function CoachPanel(props: Props): VNode {
  return (
    <section class="coach" aria-label={t('Coach')}>
      {contentOf(props)}
    </section>
  );
}

function contentOf({ view, review }: Props): VNode {
  const { hint, replay, practice, isMoving, pace } = view.coach;
  const shown = shownIn(view);
  if (practice) {
    return <PracticePanel practice={practice} shown={shown} />;
  }
  if (replay) {
    return (
      <ReplayPanel replay={replay} review={review} isPlaying={isMoving} pace={pace} shown={shown} />
    );
  }
  if (hint) {
    return (
      <>
        <div role="status">
          <Comparison shown={shown} />
        </div>
        <Remark lead={hint.stopped ? t('Held back!') : leadOfHint(hint.advice)} shown={shown} />
      </>
    );
  }
  return isMoving ? (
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
  ) : (
    <p class="origin muted">{describeOrigin(view.origin)}</p>
  );
}
