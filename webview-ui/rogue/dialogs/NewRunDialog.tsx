import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { HEROES, type HeroKind } from '../../../src/games/rogue/classic/heroes';
import { difficultyOf, LEVELS } from '../../../src/games/rogue/classic/levels';
import { DESCENT_HEROES, type DescentHero } from '../../../src/games/rogue/descent/content/heroes';
import { descentDifficultyOf } from '../../../src/games/rogue/descent/content/levels';
import type { Stats } from '../../../src/games/rogue/fight/stats';
import type { Trait } from '../../../src/games/rogue/fight/trait';
import { HEROES_IN, type Mode, MODES } from '../../../src/games/rogue/ruleSets';
import type { NewRunForm, Setup } from '../../../src/protocol/rogue/panel';
import { FormDialog } from '../../common/Dialog';
import { translate } from '../../common/format';
import { t } from '../../common/l10n';
import { SeedField } from '../../common/SeedField';
import { HeroArt } from '../art/heroes';
import { host } from '../channel';
import { moveLine } from '../descent/names';
import { heroName, modeName, traitLine } from '../names';
import { StatList } from '../StatList';

export function NewRunDialog({ form, onClose }: { form: NewRunForm; onClose: () => void }): VNode {
  const [wanted, setWanted] = useState(form.setup);
  const change = (part: Partial<Setup>): void => setWanted({ ...wanted, ...part });
  const { mode, seed } = wanted;
  const { highestLevel, heroes } = form.open[mode];
  const hero = heroes.includes(wanted.hero) ? wanted.hero : heroes[0]!;
  const level = Math.min(wanted.level, highestLevel);
  const difficulty = mode === 'descent' ? descentDifficultyOf : difficultyOf;
  const rules = LEVELS.slice(level > 1 ? 1 : 0, level).map((step) => difficulty(step).text);
  const { stats } = entryOf(mode, hero);

  const start = (): void => {
    host.post({ type: 'start', setup: { mode, hero, level, seed } });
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
      <div class="radios" role="radiogroup" aria-label={t('Game')}>
        {MODES.map((each) => (
          <label>
            <input
              type="radio"
              name="mode"
              checked={each === mode}
              onChange={() => change({ mode: each })}
            />
            {modeName(each)}
          </label>
        ))}
      </div>
      <div class="heroes" role="radiogroup" aria-label={t('Hero')}>
        {HEROES_IN[mode].map((kind) => (
          <label data-tip={heroes.includes(kind) ? undefined : howToOpen(kind)}>
            <input
              type="radio"
              name="hero"
              checked={kind === hero}
              disabled={!heroes.includes(kind)}
              autofocus={kind === hero}
              aria-description={heroes.includes(kind) ? giftsOf(mode, kind) : howToOpen(kind)}
              onChange={() => change({ hero: kind })}
            />
            <span class="portrait">
              <HeroArt hero={kind} item={null} />
            </span>
            <span class="hero-name">{heroName(kind)}</span>
          </label>
        ))}
      </div>
      <p class="hero-trait">
        <strong>{t('{0} HP', stats.hitPoints)}</strong> · {giftsOf(mode, hero)}
      </p>
      <StatList fighter={stats} chances={stats} takesNoFocus />
      <div class="fields">
        <label class="field">
          {t('Level')}
          <select value={level} onChange={(event) => change({ level: +event.currentTarget.value })}>
            {LEVELS.map((step) => (
              <option value={step} disabled={step > highestLevel}>
                {step > highestLevel ? t('{0} (win on {1})', step, step - 1) : step}
              </option>
            ))}
          </select>
        </label>
        <SeedField
          seed={seed}
          placeholder={t('Optional')}
          onInput={(text) => change({ seed: text })}
        />
      </div>
      <p class="muted">
        {rules.map(translate).join(' ')}{' '}
        {form.isSubstantial && t('The game in progress is kept under Load Saved Game.')}
      </p>
    </FormDialog>
  );
}

function entryOf(mode: Mode, hero: DescentHero): { stats: Stats; trait: Trait } {
  return mode === 'descent' ? DESCENT_HEROES[hero] : HEROES[hero as HeroKind];
}

function giftsOf(mode: Mode, hero: DescentHero): string {
  const trait = traitLine(entryOf(mode, hero).trait);
  return mode === 'descent' ? `${trait} ${moveLine(DESCENT_HEROES[hero].skill)}` : trait;
}

function howToOpen(hero: DescentHero): string {
  return t('Finish a run that gets past act {0}.', DESCENT_HEROES[hero].bossesToUnlock);
}
