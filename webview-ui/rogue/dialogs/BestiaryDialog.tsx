import type { VNode } from 'preact';
import { BOSSES, CLASSIC_SPECIES, habitOf } from '../../../src/games/rogue/classic/monsters';
import {
  DESCENT_MONSTERS,
  DESCENT_SPECIES,
  type DescentSpecies,
  rankOf,
} from '../../../src/games/rogue/descent/content/monsters/monsters';
import { MONSTERS, type Species } from '../../../src/games/rogue/monsters';
import type { RunHistory } from '../../../src/protocol/rogue/panel';
import { Dialog } from '../../common/Dialog';
import { translate } from '../../common/format';
import { t } from '../../common/l10n';
import { MonsterArt } from '../art/monsters';
import { Compendium } from '../descent/Compendium';
import { speciesName, traitLine } from '../names';
import { Pattern } from '../Pattern';

type Sighting = RunHistory['bestiary'][number];

interface Props {
  runHistory: RunHistory;
  onClose: () => void;
}

/** In Descent it is a compendium, with relics, potions and events too. */
export function BestiaryDialog({ runHistory: { mode, bestiary, finds }, onClose }: Props): VNode {
  const all: readonly Species[] = mode === 'descent' ? DESCENT_SPECIES : CLASSIC_SPECIES;
  const unmet = all.filter((species) => !bestiary.some((met) => met.species === species));
  const monsters = (
    <>
      {bestiary.length > 0 && <ol class="entries">{bestiary.map(Entry)}</ol>}
      {unmet.length > 0 && <h3>{t('Not met yet')}</h3>}
      <div class="unmet">{unmet.map(Portrait)}</div>
    </>
  );
  return mode === 'descent' ? (
    <Compendium finds={finds} monstersMet={bestiary.length} monsters={monsters} onClose={onClose} />
  ) : (
    <Dialog title={t('Bestiary: {0} of {1} met', bestiary.length, all.length)} onClose={onClose}>
      {monsters}
    </Dialog>
  );
}

function Entry({ species, slain, escaped, died }: Sighting): VNode {
  const { trick, phases } = MONSTERS[species];
  return (
    <li>
      {Portrait(species)}
      <div>
        <strong>{speciesName(species)}</strong>
        <p>
          {!(species in DESCENT_MONSTERS) && translate(habitOf(species))}{' '}
          {trick && traitLine(trick)}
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
  const inClassic = BOSSES.some((boss) => boss === species) ? 'boss' : 'common';
  const rank = species in DESCENT_MONSTERS ? rankOf(species as DescentSpecies) : inClassic;
  return (
    <span class="portrait">
      <MonsterArt species={species} rank={rank} />
    </span>
  );
}
