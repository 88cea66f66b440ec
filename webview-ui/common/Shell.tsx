import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { FocusPlace } from '../../src/protocol/common';
import { Icon } from './Button';
import { adoptStrayFocus, focusBoard, guardKeys, watchFocus } from './focus';
import { Help, type HelpText } from './Help';
import { commonLine } from './hostLine';
import { Menu, type MenuItem } from './Menu';

interface Props {
  toolbar: ComponentChildren;
  menu?: MenuItem[][];
  /** False for an editor of a file. */
  hasSaves?: boolean;
  help: () => HelpText;
  /** Shown under the board while it has the focus. */
  hint: string;
  /** Whether a held key acts again and again. */
  allowsKeyRepeat: boolean;
  /** One element among them has `data-board`. */
  children: ComponentChildren;
}

/** What every game has around its board: toolbar, menu, help, and the handling of focus. */
export function Shell(props: Props): VNode {
  const { toolbar, menu = [], hasSaves = true, help, hint, allowsKeyRepeat, children } = props;
  const [focus, setFocus] = useState<FocusPlace>('outside');
  const [isHelpOpen, setHelpOpen] = useState(false);

  useLayoutEffect(() => {
    watchFocus(setFocus);
    guardKeys(allowsKeyRepeat);
    commonLine.listen(({ type }) => (type === 'showHelp' ? setHelpOpen(true) : focusBoard()));
  }, []);
  // A focused button that a new scene removes leaves the focus nowhere, and no event says so.
  useLayoutEffect(adoptStrayFocus);

  const hostCommand = (command: 'saveGame' | 'loadGame' | 'backToWork') => () =>
    commonLine.post({ type: 'command', command });
  const saveItems = [
    { label: t('Save Game As...'), onPick: hostCommand('saveGame') },
    { label: t('Load Saved Game...'), onPick: hostCommand('loadGame') },
  ];
  const commonMenu: MenuItem[][] = [
    hasSaves ? saveItems : [],
    [
      { label: t('Help'), shortcut: '?', onPick: () => setHelpOpen(true) },
      { label: t('Back to Work'), shortcut: 'Esc', onPick: hostCommand('backToWork') },
    ],
  ];

  const hints = {
    board: hint,
    controls: t('Esc returns to the board'),
    outside: t('Keys are off. Click this panel to play.'),
  };

  return (
    <div class={focus === 'board' ? 'shell focused' : 'shell'}>
      <header class="toolbar">
        {toolbar}
        <Menu groups={[...menu, ...commonMenu]} />
      </header>
      {children}
      <footer class="hint">
        {focus === 'outside' && <Icon name="circle-slash" />}
        <span>{hints[focus]}</span>
      </footer>
      {isHelpOpen && <Help text={help()} onClose={() => setHelpOpen(false)} />}
    </div>
  );
}
