import type { VNode } from 'preact';
import { type Relic, RELICS } from '../../../src/games/rogue/classic/relics';
import { RELIC_CHOICES, type Run } from '../../../src/games/rogue/classic/run';
import { t } from '../../common/l10n';
import { RelicArt } from '../art/relics';
import { ChoiceButton } from '../ChoiceButton';
import { HeroSummary } from '../HeroSummary';
import { SceneParts } from '../SceneParts';
import { choosing } from '../channel';
import { traitName, traitText } from '../names';

interface Props {
  run: Run;
  offer: readonly Relic[];
  owed: number;
}

export function RelicScene({ run, offer, owed }: Props): VNode {
  return (
    <SceneParts run={run} situation={<HeroSummary run={run} />}>
      <h2>{owed > 1 ? t('Choose the first of two relics') : t('Choose a relic')}</h2>
      {offer.map((relic, index) => (
        <ChoiceButton
          keyNumber={index + 1}
          class="relic-offer"
          title={traitName(RELICS[relic])}
          onChoose={choosing(RELIC_CHOICES[index]!)}
        >
          <span class="portrait">
            <RelicArt relic={relic} />
          </span>
          <span>{traitText(RELICS[relic])}</span>
        </ChoiceButton>
      ))}
    </SceneParts>
  );
}
