import type { VNode } from 'preact';
import { BOSS_STAGE, MONSTERS } from '../../../src/games/rogue/classic/monsters';
import { outcomeOf } from '../../../src/games/rogue/classic/run';
import { RELIC_STAGES } from '../../../src/games/rogue/classic/stages';
import type { View } from '../../../src/protocol/rogue/panel';
import { Button } from '../../common/Button';
import { classes } from '../../common/classes';
import { translate } from '../../common/format';
import { keyOf } from '../../common/keys';
import { t } from '../../common/l10n';
import { MonsterArt } from '../art/monsters';
import { asking } from '../channel';
import { speciesName } from '../names';
import { Explained } from '../Tips';

const DOOR_STAGES = Array.from({ length: BOSS_STAGE - 1 }, (_, index) => index + 1);

export function Toolbar({ view: { run, origin, advice } }: { view: View }): VNode {
  const { stage, boss } = run;
  const classOf = (step: number): string =>
    classes(
      'step',
      step <= stage && 'reached',
      step === stage && 'here',
      RELIC_STAGES.includes(step) && 'relic',
    );
  return (
    <>
      {origin.kind === 'daily' ? (
        <strong class="stage-number" title={t('Daily run of {0}', origin.text)}>
          {t('Daily: {0} of {1}', stage, BOSS_STAGE)}
        </strong>
      ) : (
        <strong class="stage-number">{t('Stage {0} of {1}', stage, BOSS_STAGE)}</strong>
      )}
      <span class="spacer stages">
        {DOOR_STAGES.map((step) => (
          <span class={classOf(step)} />
        ))}
        <Explained
          class="token"
          name={t('Boss: {0}', speciesName(boss))}
          tip={translate(MONSTERS[boss].habit)}
        >
          <MonsterArt species={boss} rank="boss" />
        </Explained>
      </span>
      <Button
        label={t('Ask the advisor')}
        icon="lightbulb"
        look="icon"
        shortcut={keyOf('advise')}
        isPressed={advice !== undefined}
        disabled={outcomeOf(run) !== undefined}
        onPress={asking('advise')}
      />
      <Button
        label={t('Hero, Level and Seed...')}
        icon="add"
        look="icon"
        shortcut={keyOf('chooseHero')}
        onPress={asking('chooseHero')}
      />
    </>
  );
}
