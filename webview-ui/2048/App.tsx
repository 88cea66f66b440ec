import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { View } from '../../src/protocol/2048';
import { Button } from '../common/Button';
import type { HelpText } from '../common/Help';
import { commonLine } from '../common/hostLine';
import { Shell } from '../common/Shell';
import { Board } from './Board';
import { Header } from './Header';
import { host } from './hostLine';
import { NewGameDialog } from './NewGameDialog';
import { Outcome } from './Outcome';

export function App(): VNode | null {
  const [view, setView] = useState<View>();
  const [isAskingForSetup, setAskingForSetup] = useState(false);

  useLayoutEffect(() => {
    host.listen((message) =>
      message.type === 'view' ? setView(message.view) : setAskingForSetup(true),
    );
    commonLine.post({ type: 'ready' });
  }, []);

  if (!view) {
    return null;
  }
  const askForSetup = (): void => setAskingForSetup(true);
  const toolbar = (
    <>
      <Button label={t('New Game')} icon="add" shortcut="N" onPress={askForSetup} />
      <span class="spacer" />
    </>
  );
  return (
    <Shell
      toolbar={toolbar}
      help={help}
      hint={t('Arrows slide · ? for help · Esc to leave')}
      allowsKeyRepeat
    >
      <Header view={view} />
      <div class="stage">
        <Board view={view}>
          <Outcome view={view} onNewGame={askForSetup} />
        </Board>
      </div>
      {isAskingForSetup && <NewGameDialog view={view} onClose={() => setAskingForSetup(false)} />}
    </Shell>
  );
}

function help(): HelpText {
  return {
    title: t('How to play 2048'),
    rules: [
      t('Slide all the tiles one way. Two equal tiles that meet become one, and score its value.'),
      t(
        'After each move a 2, or now and then a 4, appears: it has a dot. Reach the target tile to win, and go on if you like. The game ends when nothing can move.',
      ),
      t('You can also swipe, with the mouse, a finger or a trackpad.'),
    ],
    keys: [
      [['↑', '←', '↓', '→'], t('Slide')],
      [['W', 'A', 'S', 'D'], t('Slide')],
      [['K', 'H', 'J', 'L'], t('Slide')],
      [['N'], t('New Game')],
      [['Enter'], t('Go on after a win, or play again')],
    ],
  };
}
