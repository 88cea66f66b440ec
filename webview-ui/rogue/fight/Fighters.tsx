import type { VNode } from 'preact';
import type { Forecast } from '../../../src/games/rogue/fight/forecast';
import type { Fight } from '../../../src/games/rogue/fight/state';
import type { Champion } from '../../../src/games/rogue/fight/trait';
import { MONSTERS } from '../../../src/games/rogue/monsters';
import type { AnyRun } from '../../../src/games/rogue/ruleSets';
import { t } from '../../common/l10n';
import { HeroArt } from '../art/heroes';
import { MonsterArt } from '../art/monsters';
import { Scenery } from '../art/Scenery';
import { FocusMeter } from '../descent/FocusMeter';
import { HeroHitPoints } from '../HeroSummary';
import { heroName, monsterName } from '../names';
import { StatList } from '../StatList';
import { HealthBar } from './HealthBar';
import { heroMarks, MarkList, monsterMarks } from './Marks';
import { Stage } from './Stage';
import { effectsOf } from './turnEffects';

interface Props {
  run: AnyRun;
  hero: Champion;
  scene: { fight: Fight; heroBegan: number };
  /** Of the action under the pointer. */
  considered: Forecast | undefined;
  attack: Forecast;
}

export function Fighters({
  run,
  hero,
  scene: { fight, heroBegan },
  considered,
  attack,
}: Props): VNode {
  const { monster, phase, turn } = fight;
  // The bars show the worst that the action under the pointer can bring, or else an unguarded blow.
  const { success, failure } = considered ?? attack;
  const threat = Math.max(success?.taken[1] ?? 0, failure?.taken[1] ?? 0);
  const effects = effectsOf(run.log, turn - 1);
  const laterPhases = MONSTERS[monster.species].phases.slice(1);
  const scenery = run.mode === 'descent' && <Scenery act={run.act} />;
  return (
    <div class="pair">
      <section class="fighter hero" aria-label={heroName(run.heroKind)}>
        <Stage
          turn={turn}
          effect={effects.hero}
          scenery={scenery}
          marks={
            <>
              {run.mode === 'descent' && <FocusMeter focus={fight.marks.focus} />}
              <MarkList marks={heroMarks(fight)} />
            </>
          }
        >
          <HeroArt hero={run.heroKind} item={run.item} />
        </Stage>
        <div class="fighter-name">
          <strong>{heroName(run.heroKind)}</strong> <HeroHitPoints amount={hero.stats.hitPoints} />
        </div>
        <HealthBar hitPoints={hero.stats.hitPoints} full={heroBegan} atStake={threat} />
        <StatList fighter={hero.stats} />
      </section>
      <section class="fighter monster" aria-label={monsterName(monster)}>
        <Stage
          turn={turn}
          effect={effects.monster}
          scenery={scenery}
          marks={<MarkList marks={monsterMarks(fight)} />}
        >
          <MonsterArt species={monster.species} rank={monster.rank} phase={phase} />
        </Stage>
        <div class="fighter-name">
          <strong>{monsterName(monster)}</strong> <span>{t('{0} HP', monster.hitPoints)}</span>
        </div>
        <HealthBar
          hitPoints={monster.hitPoints}
          full={monster.fullHitPoints}
          atStake={considered?.success?.dealt[0] ?? 0}
          notches={laterPhases.map(({ from }) => from)}
        />
        <StatList fighter={monster} />
      </section>
    </div>
  );
}
