import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { offeredChoices, outcomeOf } from '../../src/games/rogue/classic/run';
import { nextStepsAfter, type ToPanel, type View } from '../../src/protocol/rogue/panel';
import { announce } from '../common/announcer';
import { postReady } from '../common/channel';
import { keyOf } from '../common/keys';
import { t } from '../common/l10n';
import type { MenuItem } from '../common/Menu';
import { isSameJson } from '../../src/protocol/json';
import { Shell } from '../common/Shell';
import { Advised } from './Advice';
import { BestiaryDialog } from './dialogs/BestiaryDialog';
import { HistoryDialog } from './dialogs/HistoryDialog';
import { NewRunDialog } from './dialogs/NewRunDialog';
import { FightScene } from './fight/FightScene';
import { help } from './help';
import { asking, host } from './channel';
import { Log } from './Log';
import { DoorsScene } from './classic/DoorsScene';
import { EndScene } from './scenes/EndScene';
import { ItemScene } from './classic/ItemScene';
import { RelicScene } from './classic/RelicScene';
import { promptOf } from './classic/speech';
import { Tips } from './Tips';
import { Toolbar } from './classic/Toolbar';

const DIALOGS = { newRun: NewRunDialog, history: HistoryDialog, bestiary: BestiaryDialog };

export function App(): VNode | null {
  const [view, setView] = useState<View>();
  const [dialog, setDialog] = useState<Extract<ToPanel, { type: 'dialog' }>>();
  const [isCopied, setCopied] = useState(false);

  useLayoutEffect(() => {
    host.listen((message) => {
      setCopied(message.type === 'copied');
      if (message.type === 'view') {
        // A fresh page is told twice, and drawing again would hold up its first frame.
        setView((shown) => (isSameJson(shown, message.view) ? shown : message.view));
      } else if (message.type === 'dialog') {
        setDialog(message);
      }
    });
    postReady();
  }, []);

  useEffect(() => {
    if (view) {
      announce('prompt', promptOf(view));
    }
  }, [view?.id, view?.run.choicesMade]);

  if (!view) {
    return null;
  }
  const { id, run, advice } = view;
  const offered = offeredChoices(run);
  const OpenDialog = dialog && DIALOGS[dialog.name];
  const keys = outcomeOf(run) ? nextStepsAfter(view.origin).length : offered.length;
  return (
    <Shell
      toolbar={<Toolbar view={view} />}
      menu={menu(view)}
      help={help}
      describe={() => promptOf(view)}
      hint={isCopied ? t('Result copied') : t('1–{0} choose · ? for help · Esc to leave', keys)}
      allowsKeyRepeat={false}
    >
      <div class="board" data-board tabIndex={0} role="group" aria-label={t('Roguelike')}>
        <div class="scene" key={`${id}/${run.stage}/${run.scene.kind}/${run.relics.length}`}>
          <Advised.Provider
            value={advice && { ...advice, key: offered.indexOf(advice.choice) + 1 }}
          >
            <Scene view={view} />
          </Advised.Provider>
        </div>
        <Log key={id} run={run} />
      </div>
      {OpenDialog && (
        <OpenDialog
          view={view}
          runHistory={dialog.runHistory}
          onClose={() => setDialog(undefined)}
        />
      )}
      <Tips />
    </Shell>
  );
}

function Scene({ view }: { view: View }): VNode {
  const { run } = view;
  const { scene } = run;
  switch (scene.kind) {
    case 'doors':
      return <DoorsScene run={run} doors={scene} />;
    case 'fight':
      return <FightScene run={run} scene={scene} />;
    case 'item':
      return <ItemScene run={run} item={scene.item} />;
    case 'relic':
      return <RelicScene run={run} offer={scene.offer} owed={scene.relicsOwed} />;
    case 'ended':
      return <EndScene view={view} scene={scene} />;
  }
}

function menu({ origin }: View): MenuItem[][] {
  return [
    [
      { label: t('New Run'), onPick: asking('newRun') },
      {
        label: t('Hero, Level and Seed...'),
        shortcut: keyOf('chooseHero'),
        onPick: asking('chooseHero'),
      },
      origin.kind === 'daily'
        ? { label: t('Ordinary Run'), onPick: asking('play') }
        : { label: t('Daily Run'), onPick: asking('daily') },
    ],
    [
      { label: t('History'), shortcut: keyOf('showHistory'), onPick: asking('showHistory') },
      { label: t('Bestiary'), shortcut: keyOf('showBestiary'), onPick: asking('showBestiary') },
      { label: t('Copy Result'), onPick: asking('copyResult') },
    ],
  ];
}
