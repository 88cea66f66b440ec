import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { announce } from './announcer';
import { Banner } from './Banner';
import { Icon } from './Button';
import { classes } from './classes';
import { adoptStrayFocus, focusPlace } from './focus';
import { HeldKeys } from './heldKeys';
import { Help, type HelpText } from './Help';
import { commonChannel, hostCommand } from './channel';
import { routeKeys } from './keyboard';
import { keyOf } from './keys';
import { t } from './l10n';
import { Menu, type MenuItem } from './Menu';
import { Running } from './Running';
import { hasBanner } from './work';

interface Props {
  toolbar: ComponentChildren;
  menu?: MenuItem[][];
  /** False for an editor of a file. */
  hasSaves?: boolean;
  help: () => HelpText;
  /** How the game stands, for a screen reader. */
  describe: () => string;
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
  const focus = focusPlace.value;
  const [isHelpOpen, setHelpOpen] = useState(false);
  const [isLeaving, setLeaving] = useState(false);
  const describe = useRef(props.describe);
  describe.current = props.describe;

  useLayoutEffect(() => {
    const heldKeys = new HeldKeys();
    routeKeys({ allowsRepeat: () => allowsKeyRepeat, hasBanner });
    commonChannel.listen((message) => {
      switch (message.type) {
        case 'showHelp':
          return setHelpOpen(true);
        case 'describe':
          return announce('description', describe.current());
        case 'awaitKeysReleased':
          setLeaving(true);
          return heldKeys.whenReleased(() => {
            setLeaving(false);
            commonChannel.post({ type: 'keysReleased' });
          });
        default:
          return;
      }
    });
  }, []);
  // A focused button that a new scene removes leaves the focus nowhere, and no event says so.
  useLayoutEffect(adoptStrayFocus);

  const saveItems = [
    { label: t('Save Game As...'), onPick: hostCommand('saveGame') },
    { label: t('Load Saved Game...'), onPick: hostCommand('loadGame') },
    { label: t('Move Game To...'), onPick: hostCommand('moveGame') },
  ];
  const commonMenu: MenuItem[][] = [
    hasSaves ? saveItems : [],
    [
      { label: t('Help'), shortcut: keyOf('showHelp'), onPick: () => setHelpOpen(true) },
      {
        label: t('Back to Work'),
        shortcut: keyOf('backToWork'),
        onPick: hostCommand('backToWork'),
      },
    ],
  ];

  const hints = {
    board: hasBanner() ? t('Paused') : hint,
    controls: t('Esc returns to the board'),
    outside: t('Keys are off. Click this panel to play.'),
  };

  return (
    <div class={classes('shell', focus === 'board' && 'focused', hasBanner() && 'paused')}>
      <Banner />
      <header class="toolbar">
        {toolbar}
        <Menu groups={[...menu, ...commonMenu]} />
      </header>
      {children}
      <footer class="hint">
        <Running />
        <span class="hint-text">
          {focus === 'outside' && <Icon name="circle-slash" />}{' '}
          {isLeaving ? t('Let go of the keys to leave') : hints[focus]}
        </span>
      </footer>
      {isHelpOpen && <Help text={help()} onClose={() => setHelpOpen(false)} />}
    </div>
  );
}
