import type { VNode } from 'preact';
import { championOf } from '../../src/games/rogue/classic/build';
import { championOf as championOfDescent } from '../../src/games/rogue/descent/build';
import { statsAtRest } from '../../src/games/rogue/fight/trait';
import type { AnyRun } from '../../src/games/rogue/ruleSets';
import { t } from '../common/l10n';
import { HeroArt } from './art/heroes';
import { heroName } from './names';
import { StatList } from './StatList';
import { Explained } from './Tips';

/** The hero between fights. */
export function HeroSummary({ run }: { run: AnyRun }): VNode {
  const stats = statsAtRest(run.mode === 'descent' ? championOfDescent(run) : championOf(run));
  return (
    <section class="hero-summary" aria-label={heroName(run.heroKind)}>
      <div class="portrait">
        <HeroArt hero={run.heroKind} item={run.item} />
      </div>
      <div>
        <div class="fighter-name">
          <strong>{heroName(run.heroKind)}</strong> <HeroHitPoints amount={stats.hitPoints} />
        </div>
        <StatList fighter={stats} chances={stats} />
      </div>
    </section>
  );
}

export function HeroHitPoints({ amount }: { amount: number }): VNode {
  return (
    <Explained tip={t('At 0 the run ends. There is no maximum, so all that you save is kept.')}>
      {t('{0} HP', amount)}
    </Explained>
  );
}
