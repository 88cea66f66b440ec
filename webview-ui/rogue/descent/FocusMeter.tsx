import type { VNode } from 'preact';
import { FOCUS } from '../../../src/games/rogue/descent/build';
import { MOST_FOCUS } from '../../../src/games/rogue/fight/state';
import { classes } from '../../common/classes';
import { t } from '../../common/l10n';
import { traitText } from '../names';
import { Explained } from '../Tips';

export function FocusMeter({ focus }: { focus: number }): VNode {
  return (
    <Explained
      class="focus-meter"
      name={t('Focus {0} of {1}', focus, MOST_FOCUS)}
      tip={traitText(FOCUS)}
    >
      {Array.from({ length: MOST_FOCUS }, (_, point) => (
        <span class={classes('pip', point < focus && 'full')} />
      ))}
    </Explained>
  );
}

export function FocusCost({ cost }: { cost: number }): VNode {
  return (
    <span class="chance focus-cost">
      <span class="pip full" /> {cost} <span class="visually-hidden">{t('Focus')}</span>
    </span>
  );
}
