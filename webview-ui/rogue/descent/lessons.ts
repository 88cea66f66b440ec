import { RELICS_FOR_BOND } from '../../../src/games/rogue/descent/content/relics/relics';
import { lessonIn, LOW_HIT_POINTS } from '../../../src/games/rogue/descent/lessons';
import type { DescentRun, DescentScene } from '../../../src/games/rogue/descent/state';
import { keyOf } from '../../common/keys';
import { t } from '../../common/l10n';
import { descentChoiceName, keyFor } from './speech';

/** One line on the present choice, for someone who has never got through the first act. */
export function lessonText(run: DescentRun): string | undefined {
  const { scene } = run;
  if (scene.kind !== 'fight') {
    const lessons: Partial<Record<DescentScene['kind'], string>> = {
      map: t(
        'Hit points last the whole run. Under about {0}, keep away from elites.',
        LOW_HIT_POINTS,
      ),
      relic: t(
        'Relics of one family feed each other, and {0} of them give a bond.',
        RELICS_FOR_BOND,
      ),
      item: t(
        'A weapon raises one stat, and gives you the skill on key {0}.',
        keyFor('weaponSkill'),
      ),
      rest: t(
        'A better weapon lasts the whole run. But under about {0} HP, sleep.',
        LOW_HIT_POINTS,
      ),
    };
    return lessons[scene.kind];
  }
  const { kind, choice } = lessonIn(run, scene.fight);
  const name = descentChoiceName(run, choice);
  return {
    finish: t('The fight is won: {0} plays it out.', keyOf('finish')),
    potion: t('A potion takes no turn, and a hard fight is the time for it.'),
    guard: t('A great blow is coming. {0} spares you most.', name),
    spell: t('Break the spell with damage, or soften it. Try {0}.', name),
    opening: t('{0} is likely now, and hits twice.', name),
    skill: t('You have the Focus for a skill. Try {0}.', name),
    attack: t('{0} builds Focus, which pays for your skills.', name),
  }[kind];
}
