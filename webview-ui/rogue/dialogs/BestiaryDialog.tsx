import type { VNode } from 'preact';
import { BOSSES, MONSTERS, SPECIES, type Species } from '../../../src/games/rogue/classic/monsters';
import type { RunHistory } from '../../../src/protocol/rogue/panel';
import { Dialog } from '../../common/Dialog';
import { translate } from '../../common/format';
import { t } from '../../common/l10n';
import { MonsterArt } from '../art/monsters';
import { speciesName, traitLine } from '../names';
import { Pattern } from '../Pattern';

type Sighting = RunHistory['bestiary'][number];

interface Props {
  runHistory: RunHistory;
  onClose: () => void;
}

export function BestiaryDialog({ runHistory: { bestiary }, onClose }: Props): VNode {
  const unmet = SPECIES.filter((species) => !bestiary.some((met) => met.species === species));
  return (
    <Dialog
      title={t('Bestiary: {0} of {1} met', bestiary.length, SPECIES.length)}
      onClose={onClose}
    >
      {bestiary.length > 0 && <ol class="entries">{bestiary.map(Entry)}</ol>}
      {unmet.length > 0 && <h3>{t('Not met yet')}</h3>}
      <div class="unmet">{unmet.map(Portrait)}</div>
    </Dialog>
  );
}

function Entry({ species, slain, escaped, died }: Sighting): VNode {
  const { habit, trick, phases } = MONSTERS[species];
  return (
    <li>
      {Portrait(species)}
      <div>
        <strong>{speciesName(species)}</strong>
        <p>
          {translate(habit)} {trick && traitLine(trick)}
        </p>
        {phases.map((phase) => (
          <div class="phase">
            <Pattern phase={phase} />
            {phase.from < 100 && <span class="muted">{t('from {0}% HP', phase.from)}</span>}
          </div>
        ))}
        <p class="muted facts">
          {t('Slain {0} · fled {1} · killed you {2}', slain, escaped, died)}
        </p>
      </div>
    </li>
  );
}

function Portrait(species: Species): VNode {
  return (
    <span class="portrait">
      <MonsterArt species={species} rank={BOSSES.includes(species) ? 'boss' : 'common'} />
    </span>
  );
}
