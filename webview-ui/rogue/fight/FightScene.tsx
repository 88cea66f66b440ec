import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { championOf } from '../../../src/games/rogue/classic/build';
import { forecastsOf } from '../../../src/games/rogue/fight/forecast';
import { MONSTERS } from '../../../src/games/rogue/classic/monsters';
import type { FightScene as Scene, Run } from '../../../src/games/rogue/classic/run';
import { relicsFor } from '../../../src/games/rogue/classic/stages';
import { type Action, ACTIONS } from '../../../src/games/rogue/fight/state';
import { t } from '../../common/l10n';
import { HeroArt } from '../art/heroes';
import { MonsterArt } from '../art/monsters';
import { HeroHitPoints } from '../HeroSummary';
import { heroName, monsterName, prizeText } from '../names';
import { SceneParts } from '../SceneParts';
import { StatList } from '../StatList';
import { ActionButton } from './ActionButton';
import { HealthBar } from './HealthBar';
import { IntentBanner } from './IntentBanner';
import { heroMarks, MarkList, monsterMarks } from './Marks';
import { Stage } from './Stage';
import { effectsOf } from './turnEffects';

export function FightScene({ run, scene }: { run: Run; scene: Scene }): VNode {
  const { fight, bonus, heroBegan } = scene;
  const { monster, phase, turn } = fight;
  const hero = championOf(run);
  const [considered, setConsidered] = useState<Action>();
  const forecasts = useMemo(() => forecastsOf(hero, fight), [fight]);

  // The bars show the worst that the action under the pointer can bring, or else an unguarded blow.
  const { success, failure = success } = forecasts[considered ?? 'attack'];
  const threat = Math.max(success.taken[1], failure.taken[1]);
  const effects = effectsOf(run.log, turn - 1);
  const laterPhases = MONSTERS[monster.species].phases.slice(1);

  const fighters = (
    <div class="pair">
      <section class="fighter hero" aria-label={heroName(run.heroKind)}>
        <Stage turn={turn} effect={effects.hero} marks={<MarkList marks={heroMarks(fight)} />}>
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
          atStake={considered ? success.dealt[0] : 0}
          notches={laterPhases.map(({ from }) => from)}
        />
        <StatList fighter={monster} />
      </section>
    </div>
  );

  return (
    <SceneParts run={run} situation={fighters}>
      <IntentBanner fight={fight} />
      <div class="pair actions-of-turn">
        {ACTIONS.map((action) => (
          <ActionButton
            run={run}
            action={action}
            forecast={forecasts[action]}
            onConsider={(isConsidered) => setConsidered(isConsidered ? action : undefined)}
          />
        ))}
      </div>
      {bonus && <p class="prize stake">{prizeText(bonus, relicsFor(run.stage, monster))}</p>}
    </SceneParts>
  );
}
