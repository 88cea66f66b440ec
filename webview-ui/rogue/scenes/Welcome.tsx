import type { VNode } from 'preact';
import { type Mode, MODES } from '../../../src/games/rogue/ruleSets';
import { keyOf } from '../../common/keys';
import { t } from '../../common/l10n';
import { MonsterArt } from '../art/monsters';
import { Scenery } from '../art/Scenery';
import { host } from '../channel';
import { ChoiceButton } from '../ChoiceButton';
import { modeName } from '../names';

export function pitchOf(mode: Mode): string {
  return mode === 'descent'
    ? t(
        'Three acts, a map to plan by, and 70 relics to build from. 15 to 25 minutes, left at any turn.',
      )
    : t('Ten fights and four actions. 5 to 10 minutes.');
}

/** The one choice of someone who has never played. */
export function Welcome(): VNode {
  const start = (mode: Mode) => () =>
    host.post({ type: 'start', setup: { mode, hero: 'knight', level: 1, seed: '' } });
  return (
    <div class="welcome">
      <h2>{t('Choose your game')}</h2>
      <div class="modes">
        {MODES.map((mode, index) => (
          <ChoiceButton keyNumber={index + 1} title={modeName(mode)} onChoose={start(mode)}>
            <span class="portrait" data-act={mode === 'descent' ? 2 : undefined}>
              {mode === 'descent' && <Scenery act={2} />}
              {mode === 'descent' ? (
                <MonsterArt species="kraken" rank="boss" />
              ) : (
                <MonsterArt species="ogre" rank="common" />
              )}
            </span>
            <span>{pitchOf(mode)}</span>
          </ChoiceButton>
        ))}
      </div>
      <p class="muted">{t('You can change with {0} at any time.', keyOf('chooseHero'))}</p>
    </div>
  );
}
