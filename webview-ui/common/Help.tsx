import type { VNode } from 'preact';
import { Dialog } from './Dialog';
import { keyName, keyOf, userKeys } from './keys';
import { t } from './l10n';
import { page } from './pageData';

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
    [[keyOf('toggle')], t('Back to the game, from anywhere')],
    ...userKeys.value.added.map(({ key, title }): HelpText['keys'][number] => [
      [keyName(key)],
      title,
    ]),
  ];
  return (
    <Dialog title={text.title} class="help" onClose={onClose}>
      {text.rules.map((rule) => (
        <p>{rule}</p>
      ))}
      <h3>{t('Keys')}</h3>
      <dl class="keys">
        {keys
          .filter(([names]) => names.some(Boolean))
          .map(([names, meaning]) => (
            <div>
              <dt>
                {names.filter(Boolean).map((name) => (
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
