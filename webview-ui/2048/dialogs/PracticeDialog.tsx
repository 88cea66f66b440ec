import type { VNode } from 'preact';
import { DRILLS } from '../../../src/games/2048/coach/drills';
import type { Topic } from '../../../src/protocol/2048/panel';
import { Dialog } from '../../common/Dialog';
import { stepFocus } from '../../common/focus';
import { t } from '../../common/l10n';
import { host } from '../channel';
import { describeTopic } from '../coach/wording';

interface Props {
  duePuzzles: number;
  onClose: () => void;
}

export function PracticeDialog({ duePuzzles, onClose }: Props): VNode {
  const topicButton = (topic: Topic, detail: string): VNode => (
    <button
      type="button"
      class="button secondary"
      autofocus={topic === (duePuzzles > 0 ? 'mistakes' : DRILLS[0])}
      disabled={topic === 'mistakes' && duePuzzles === 0}
      onClick={() => {
        host.post({ type: 'practise', topic });
        onClose();
      }}
    >
      <b>{describeTopic(topic).title}</b>
      <span>{detail}</span>
    </button>
  );
  const waiting =
    duePuzzles > 0
      ? t('{0} position(s) from your games to try again.', duePuzzles)
      : t('No mistake of yours is waiting. They come from reviewed games.');
  return (
    <Dialog title={t('Practice')} class="practice" onClose={onClose}>
      <div class="topics" onKeyDown={stepByArrows}>
        {topicButton('mistakes', waiting)}
        {DRILLS.map((drill) => topicButton(drill, describeTopic(drill).lesson))}
      </div>
    </Dialog>
  );
}

function stepByArrows({ key, currentTarget }: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[key];
  const buttons = [...(currentTarget as Element).querySelectorAll<HTMLElement>('button:enabled')];
  if (step) {
    stepFocus(buttons, step);
  }
}
