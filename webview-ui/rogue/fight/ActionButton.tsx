import type { VNode } from 'preact';
import type { Forecast, Ranges } from '../../../src/games/rogue/fight/forecast';
import { Icon } from '../../common/Button';
import { classes } from '../../common/classes';
import { formatList } from '../../common/format';
import { t } from '../../common/l10n';
import { choosing } from '../channel';
import { ChoiceButton } from '../ChoiceButton';
import { oddsText, rangeText } from '../names';

interface Props {
  keyNumber: number;
  title: string;
  tip?: string;
  class?: string;
  forecast: Forecast;
  /** It is given only when the action is not open. */
  whyClosed: string | undefined;
  /** Stands in place of the chance, even when the action is not open. */
  cost?: VNode;
  /** The first thing that is said of a success. */
  lead?: string;
  /** What else follows from a success. Where room is short, only the tip says it. */
  effects?: string[];
  onConsider: (isConsidered: boolean) => void;
}

export function ActionButton({
  forecast,
  whyClosed,
  cost,
  lead,
  effects = [],
  ...button
}: Props): VNode {
  const { plan, chance, success, failure, endings, kills, breaks, meanDealt, meanTaken } = forecast;
  const averages = t(
    'On average you deal {0} and take {1}. Ranges include critical hits.',
    Math.round(meanDealt),
    Math.round(meanTaken),
  );
  return (
    <ChoiceButton
      {...button}
      class={classes('action', button.class, !whyClosed && endings.died > 0 && 'fatal')}
      aside={cost ?? (!whyClosed && <span class="chance">{chance}%</span>)}
      disabled={whyClosed !== undefined}
      onChoose={choosing(plan.action)}
    >
      {whyClosed ? (
        <span class="forecast muted">{whyClosed}</span>
      ) : (
        <>
          <span
            class="forecast"
            data-tip={[button.tip, formatList(effects), averages].filter(Boolean).join('\n')}
          >
            {success && (
              <span>
                <Icon name="check" /> {outcomeText(success, lead)}
                {effects.length > 0 && <span class="effects muted"> · {formatList(effects)}</span>}
              </span>
            )}{' '}
            {failure && (
              <span class="muted">
                <Icon name="close" /> <span class="visually-hidden">{t('Otherwise')}</span>{' '}
                {outcomeText(failure)}
              </span>
            )}
          </span>{' '}
          <span class="endings">
            {kills > 0 && <span class="better">{t('Kills {0}', oddsText(kills))}</span>}{' '}
            {kills === 0 && breaks > 0 && (
              <span class="better">{t('Breaks {0}', oddsText(breaks))}</span>
            )}{' '}
            {endings.died > 0 && (
              <strong class="worse">
                <Icon name="warning" /> {t('Fatal {0}', oddsText(endings.died))}
              </strong>
            )}
          </span>
        </>
      )}
    </ChoiceButton>
  );
}

/** A kill cancels the blow, so what is taken is the figure for a monster that lives. */
export function outcomeText(
  { dealt, taken, healed, mended, poison }: Ranges,
  lead?: string,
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
