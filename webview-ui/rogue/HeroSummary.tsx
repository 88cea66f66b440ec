import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { heroOf, type Run } from '../../src/games/rogue/run';
import { HeroArt } from './art/hero';
import { StatList } from './FighterCard';

/** The hero between fights. */
export function HeroSummary({ run }: { run: Run }): VNode {
  const hero = heroOf(run);
  return (
    <section class="hero-summary" aria-label={t('You')}>
      <div class="portrait">
        <HeroArt item={run.item} />
      </div>
      <div>
        <div class="fighter-name">
          <strong>{t('You')}</strong> <span>{t('{0} HP', hero.hitPoints)}</span>
        </div>
        <StatList fighter={hero} />
        <p class="muted">
          {t('Double Attack {0}% · Guard {1}% · Run {2}%', hero.double, hero.guard, hero.run)}
        </p>
      </div>
    </section>
  );
}
