import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Icon } from './Button';
import { adoptStrayFocus, focusBoard, guardKeys, watchFocus } from './focus';
import { Help, type HelpText } from './Help';
import { commonLine } from './hostLine';
import { Menu, type MenuItem } from './Menu';

interface Props {
  toolbar: ComponentChildren;
  menu?: MenuItem[][];
  help: () => HelpText;
  /** Shown under the board while it has the focus. */
  hint: string;
  /** Whether a held key acts again and again. */
  allowsKeyRepeat: boolean;
  /** One element among them has `data-board`. */
  children: ComponentChildren;
}

/** What every game has around its board: toolbar, menu, help, and the handling of focus. */
export function Shell({ toolbar, menu = [], help, hint, allowsKeyRepeat, children }: Props): VNode {
  const [isFocused, setFocused] = useState(false);
  const [isHelpOpen, setHelpOpen] = useState(false);

  useLayoutEffect(() => {
    watchFocus(setFocused);
    guardKeys(allowsKeyRepeat);
    commonLine.listen(({ type }) => (type === 'showHelp' ? setHelpOpen(true) : focusBoard()));
  }, []);
  // A focused button that a new scene removes leaves the focus nowhere, and no event says so.
  useLayoutEffect(adoptStrayFocus);

  const hostCommand = (command: 'saveGame' | 'loadGame' | 'backToWork') => () =>
    commonLine.post({ type: 'command', command });
  const commonMenu: MenuItem[][] = [
    [
      { label: t('Save Game As...'), onPick: hostCommand('saveGame') },
      { label: t('Load Saved Game...'), onPick: hostCommand('loadGame') },
    ],
    [
      { label: t('Help'), shortcut: '?', onPick: () => setHelpOpen(true) },
      { label: t('Back to Work'), shortcut: 'Esc', onPick: hostCommand('backToWork') },
    ],
  ];

  return (
    <div class={isFocused ? 'shell focused' : 'shell'}>
      <header class="toolbar">
        {toolbar}
        <Menu groups={[...menu, ...commonMenu]} />
      </header>
      {children}
      <footer class="hint">
        {!isFocused && <Icon name="circle-slash" />}
        <span>{isFocused ? hint : t('Keys are off. Click this panel to play.')}</span>
      </footer>
      {isHelpOpen && <Help text={help()} onClose={() => setHelpOpen(false)} />}
    </div>
  );
}
