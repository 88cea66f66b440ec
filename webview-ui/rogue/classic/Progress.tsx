import type { VNode } from 'preact';
import { BOSS_STAGE, habitOf } from '../../../src/games/rogue/classic/monsters';
import type { Run } from '../../../src/games/rogue/classic/run';
import { RELIC_STAGES } from '../../../src/games/rogue/classic/stages';
import type { StartedFrom } from '../../../src/protocol/rogue/panel';
import { classes } from '../../common/classes';
import { translate } from '../../common/format';
import { t } from '../../common/l10n';
import { MonsterArt } from '../art/monsters';
import { speciesName } from '../names';
import { Explained } from '../Tips';

const DOOR_STAGES = Array.from({ length: BOSS_STAGE - 1 }, (_, index) => index + 1);

export function ClassicProgress({ run, origin }: { run: Run; origin: StartedFrom }): VNode {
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
          tip={translate(habitOf(boss))}
        >
          <MonsterArt species={boss} rank="boss" />
        </Explained>
      </span>
    </>
  );
}
