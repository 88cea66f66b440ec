import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { HERO_KINDS, HEROES } from '../../../src/games/rogue/classic/heroes';
import { difficultyOf, LEVELS } from '../../../src/games/rogue/classic/levels';
import type { View } from '../../../src/protocol/rogue/panel';
import { FormDialog } from '../../common/Dialog';
import { translate } from '../../common/format';
import { t } from '../../common/l10n';
import { SeedField } from '../../common/SeedField';
import { HeroArt } from '../art/heroes';
import { host } from '../channel';
import { heroName, traitLine } from '../names';
import { StatList } from '../StatList';

export function NewRunDialog({ view, onClose }: { view: View; onClose: () => void }): VNode {
  const { run, highestOpenLevel } = view;
  const [hero, setHero] = useState(run.heroKind);
  const [level, setLevel] = useState(Math.min(run.level, highestOpenLevel));
  const [seed, setSeed] = useState('');
  const { stats, trait } = HEROES[hero];
  const rules = LEVELS.slice(level > 1 ? 1 : 0, level).map((step) => difficultyOf(step).text);

  const start = (): void => {
    host.post({ type: 'start', setup: { hero, level, seed } });
    onClose();
  };

  return (
    <FormDialog
      class="new-run"
      title={t('New Run')}
      submitLabel={t('Start')}
      onSubmit={start}
      onClose={onClose}
    >
      <div class="heroes" role="radiogroup" aria-label={t('Hero')}>
        {HERO_KINDS.map((kind) => (
          <label>
            <input
              type="radio"
              name="hero"
              checked={kind === hero}
              autofocus={kind === run.heroKind}
              aria-description={traitLine(HEROES[kind].trait)}
              onChange={() => setHero(kind)}
            />
            <span class="portrait">
              <HeroArt hero={kind} item={null} />
            </span>
            {heroName(kind)}
          </label>
        ))}
      </div>
      <p class="hero-trait">
        <strong>{t('{0} HP', stats.hitPoints)}</strong> · {traitLine(trait)}
      </p>
      <StatList fighter={stats} chances={stats} takesNoFocus />
      <div class="fields">
        <label class="field">
          {t('Level')}
          <select value={level} onChange={(event) => setLevel(+event.currentTarget.value)}>
            {LEVELS.map((step) => (
              <option value={step} disabled={step > highestOpenLevel}>
                {step > highestOpenLevel ? t('{0} (win on {1})', step, step - 1) : step}
              </option>
            ))}
          </select>
        </label>
        <SeedField seed={seed} placeholder={t('Optional')} onInput={setSeed} />
      </div>
      <p class="muted">
        {rules.map(translate).join(' ')}{' '}
        {view.isSubstantial && t('The game in progress is kept under Load Saved Game.')}
      </p>
    </FormDialog>
  );
}
