import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { championOf } from '../../../src/games/rogue/classic/build';
import { BOSS_STAGE } from '../../../src/games/rogue/classic/monsters';
import {
  type FightScene as Scene,
  openChoices,
  type Run,
} from '../../../src/games/rogue/classic/run';
import { relicsFor } from '../../../src/games/rogue/classic/stages';
import { forecastsOf } from '../../../src/games/rogue/fight/forecast';
import { ACTIONS, type PlainAction } from '../../../src/games/rogue/fight/state';
import { t } from '../../common/l10n';
import { ActionButton } from '../fight/ActionButton';
import { Fighters } from '../fight/Fighters';
import { IntentBanner } from '../fight/IntentBanner';
import { actionName, prizeText } from '../names';
import { SceneParts } from '../SceneParts';

export function FightScene({ run, scene }: { run: Run; scene: Scene }): VNode {
  const { fight, bonus } = scene;
  const hero = championOf(run);
  const [considered, setConsidered] = useState<PlainAction>();
  const forecasts = useMemo(() => forecastsOf(hero, fight), [fight]);
  const whyNoRun = run.stage === BOSS_STAGE ? t('No escape from the boss') : t('No escapes left');
  const fighters = (
    <Fighters
      {...{ run, hero, scene }}
      considered={considered && forecasts[considered]}
      attack={forecasts.attack}
    />
  );

  return (
    <SceneParts run={run} situation={fighters}>
      <IntentBanner fight={fight} />
      <div class="pair actions-of-turn">
        {ACTIONS.map((action, index) => (
          <ActionButton
            keyNumber={index + 1}
            title={actionName(action)}
            forecast={forecasts[action]}
            whyClosed={openChoices(run).includes(action) ? undefined : whyNoRun}
            lead={action === 'run' ? t('escape ({0} left)', run.escapesLeft) : undefined}
            onConsider={(isConsidered) => setConsidered(isConsidered ? action : undefined)}
          />
        ))}
      </div>
      {bonus && <p class="prize stake">{prizeText(bonus, relicsFor(run.stage, fight.monster))}</p>}
    </SceneParts>
  );
}
