import type { VNode } from 'preact';
import { Dialog } from './Dialog';
import { keyOf } from './keys';
import { t } from './l10n';
import { page } from './page';

export interface HelpText {
  title: string;
  rules: string[];
  /** Each entry is some keys, and what they do. */
  keys: [keys: string[], meaning: string][];
}

export function Help({ text, onClose }: { text: HelpText; onClose: () => void }): VNode {
  const keys: HelpText['keys'] = [
    ...text.keys,
    [[keyOf('describe')], t('Have a screen reader describe the game')],
    [[keyOf('showHelp')], t('Help')],
    [[keyOf('backToWork')], t('Back to Work')],
  ];
  return (
    <Dialog title={text.title} onClose={onClose}>
      {text.rules.map((rule) => (
        <p>{rule}</p>
      ))}
      <h3>{t('Keys')}</h3>
      <dl class="keys">
        {keys.map(([names, meaning]) => (
          <div>
            <dt>
              {names.map((name) => (
                <kbd>{name}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">
        {t('Recess {0}. To change a key, search Keyboard Shortcuts for "Recess".', page.version)}
      </p>
    </Dialog>
  );
}
