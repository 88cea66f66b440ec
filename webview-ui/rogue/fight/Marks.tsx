// What earlier turns have left on each side, as chips on its portrait.
import type { VNode } from 'preact';
import { DESCENT_MONSTERS } from '../../../src/games/rogue/descent/content/monsters/monsters';
import type { Fight } from '../../../src/games/rogue/fight/state';
import { MONSTERS } from '../../../src/games/rogue/monsters';
import { t } from '../../common/l10n';
import { traitName, traitText } from '../names';
import { Explained } from '../Tips';

type Shown = [label: string, meaning: string];

export function MarkList({ marks }: { marks: Shown[] }): VNode {
  return (
    <div class="marks">
      {marks.map(([label, meaning]) => (
        <Explained class="chip" tip={meaning}>
          {label}
        </Explained>
      ))}
    </div>
  );
}

export function heroMarks({ marks: { edge, fury, luck, keen, poise, poison } }: Fight): Shown[] {
  return [
    ...ifAny(edge, t('Ready +{0}%', edge), t('Your next Attack hits this much harder.')),
    ...ifAny(fury, t('Fury +{0}%', fury), t('Your hits are this much harder for the fight.')),
    ...ifAny(luck, t('Luck +{0}', luck), t('Points added to your next Double Attack.')),
    ...ifAny(keen, t('Keen +{0}', keen), t('Points added to the chance of a critical hit.')),
    ...ifAny(poise, t('Poise +{0}', poise), t('Points added to your next Guard.')),
    ...ifAny(poison, t('Poison {0}', poison), t('You lose this much each turn of the fight.')),
  ];
}

export function monsterMarks({
  marks: { bleed, rage, weak, plate },
  monster,
  phase,
}: Fight): Shown[] {
  const { trick, phases } = MONSTERS[monster.species];
  const next = phases[phase + 1];
  const whenNext = next
    ? t('Its pattern changes at {0} HP.', Math.floor((monster.fullHitPoints * next.from) / 100))
    : t('This is its last phase.');
  return [
    // Descent gives the trick a line of its own.
    ...(trick && !(monster.species in DESCENT_MONSTERS)
      ? [[traitName(trick), traitText(trick)] satisfies Shown]
      : []),
    ...ifAny(phases.length - 1, t('Phase {0}/{1}', phase + 1, phases.length), whenNext),
    ...ifAny(bleed, t('Bleed {0}', bleed), t('It loses this much each turn, before it acts.')),
    ...ifAny(rage, t('Rage +{0}%', rage), t('Its blows are this much larger.')),
    ...ifAny(weak, t('Weak {0}%', weak), t('Its blows are this much smaller, by half at most.')),
    ...ifAny(plate, t('Plate +{0}', plate), t('Added to its defence.')),
  ];
}

function ifAny(amount: number, ...shown: Shown): Shown[] {
  return amount > 0 ? [shown] : [];
}
