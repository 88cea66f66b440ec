import type { VNode } from 'preact';
import type { Forecast, Ranges } from '../../../src/games/rogue/fight/forecast';
import { BOSS_STAGE } from '../../../src/games/rogue/classic/monsters';
import { openChoices, type Run } from '../../../src/games/rogue/classic/run';
import { type Action, ACTIONS } from '../../../src/games/rogue/fight/state';
import { Icon } from '../../common/Button';
import { formatList } from '../../common/format';
import { t } from '../../common/l10n';
import { ChoiceButton } from '../ChoiceButton';
import { choosing } from '../channel';
import { actionName, oddsText, rangeText } from '../names';

interface Props {
  run: Run;
  action: Action;
  forecast: Forecast;
  onConsider: (isConsidered: boolean) => void;
}

export function ActionButton({ run, action, forecast, onConsider }: Props): VNode {
  const isOpen = openChoices(run).includes(action);
  const { chance, success, failure, endings, kills, meanDealt, meanTaken } = forecast;
  const averages = t(
    'On average you deal {0} and take {1}. Ranges include critical hits.',
    Math.round(meanDealt),
    Math.round(meanTaken),
  );
  const successText = outcomeText(
    success,
    action === 'run' && t('escape ({0} left)', run.escapesLeft),
  );
  const whyClosed = run.stage === BOSS_STAGE ? t('No escape from the boss') : t('No escapes left');
  return (
    <ChoiceButton
      keyNumber={ACTIONS.indexOf(action) + 1}
      class={isOpen && endings.died > 0 ? 'action fatal' : 'action'}
      title={actionName(action)}
      aside={isOpen && <span class="chance">{chance}%</span>}
      disabled={!isOpen}
      onChoose={choosing(action)}
      onConsider={onConsider}
    >
      {isOpen ? (
        <>
          <span class="forecast" data-tip={averages}>
            <span>
              <Icon name="check" /> {successText}
            </span>{' '}
            {failure && (
              <span class="muted">
                <Icon name="close" /> <span class="visually-hidden">{t('Otherwise')}</span>{' '}
                {outcomeText(failure)}
              </span>
            )}
          </span>{' '}
          <span class="endings">
            {kills > 0 && <span class="better">{t('Kills {0}', oddsText(kills))}</span>}{' '}
            {endings.died > 0 && (
              <strong class="worse">
                <Icon name="warning" /> {t('Fatal {0}', oddsText(endings.died))}
              </strong>
            )}
          </span>
        </>
      ) : (
        <span class="forecast muted">{whyClosed}</span>
      )}
    </ChoiceButton>
  );
}

/** A kill cancels the blow, so what is taken is the figure for a monster that lives. */
function outcomeText(
  { dealt, taken, healed, mended, poison }: Ranges,
  lead?: string | false,
): string {
  const parts = [
    lead,
    dealt[1] > 0 && t('deal {0}', rangeText(dealt)),
    taken[1] > 0 && t('take {0}', taken[1]),
    healed[1] > 0 && t('heal {0}', rangeText(healed)),
    mended[1] > 0 && t('it heals {0}', mended[1]),
    poison > 0 && t('poison {0}', poison),
  ].filter((part) => typeof part === 'string');
  return parts.length > 0 ? formatList(parts) : t('nothing');
}
