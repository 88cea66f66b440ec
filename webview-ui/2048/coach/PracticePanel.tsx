import type { VNode } from 'preact';
import type { PracticeView } from '../../../src/protocol/2048/panel';
import { Button } from '../../common/Button';
import { Figure } from '../../common/Figure';
import { keyName, keyOf } from '../../common/keys';
import { t } from '../../common/l10n';
import { asking } from '../channel';
import { Comparison } from './Advice';
import { Remark } from './Remark';
import type { Shown } from './shown';
import { describeTopic, nameOf } from './wording';

/** In place of the game's score. */
export function PracticeHeader({ practice }: { practice: PracticeView }): VNode {
  const { topic, number, count, solved } = practice;
  return (
    <dl class="scores">
      <Figure label={t('Practice')}>{describeTopic(topic).title}</Figure>
      <Figure label={t('Position')}>{count > 0 ? `${number}/${count}` : '–'}</Figure>
      <Figure label={t('Solved')}>{solved}</Figure>
    </dl>
  );
}

interface Props {
  practice: PracticeView;
  shown: Shown;
}

export function PracticePanel({ practice, shown }: Props): VNode {
  const { number, count, marking } = practice;
  return (
    <>
      <Comparison shown={shown} />
      <Remark lead={leadOf(practice)} shown={shown} />
      <div class="row practice-actions">
        <span class="spacer" />
        <Button
          look="primary"
          label={number === count ? t('Back to the Game') : t('Next Position')}
          shortcut={keyOf('continue')}
          disabled={!marking}
          onPress={asking('continue')}
        />
        <Button
          look="icon"
          label={t('End the Practice')}
          icon="close"
          shortcut={keyName('escape')}
          onPress={asking('closeReplay')}
        />
      </div>
    </>
  );
}

function leadOf({ topic, count, marking }: PracticeView): string {
  if (!marking) {
    return count > 0 ? describeTopic(topic).lesson : t('Finding positions...');
  }
  return marking.isRight ? t('Correct.') : t('{0} was better.', nameOf(marking.advice.best!));
}
