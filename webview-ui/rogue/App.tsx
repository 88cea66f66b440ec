import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Run } from '../../src/games/rogue/classic/run';
import type { DescentRun } from '../../src/games/rogue/descent/state';
import { outcomeOf } from '../../src/games/rogue/events';
import { MODES, offeredIn, stageIn } from '../../src/games/rogue/ruleSets';
import { isSameJson } from '../../src/protocol/json';
import { nextStepsAfter, type ToPanel, type View } from '../../src/protocol/rogue/panel';
import { announce } from '../common/announcer';
import { postReady } from '../common/channel';
import { classes } from '../common/classes';
import { keyOf } from '../common/keys';
import { t } from '../common/l10n';
import type { MenuItem } from '../common/Menu';
import { Shell } from '../common/Shell';
import { Advised } from './Advice';
import { asking, host } from './channel';
import { DoorsScene } from './classic/DoorsScene';
import { FightScene } from './classic/FightScene';
import { ItemScene } from './classic/ItemScene';
import { RelicScene } from './classic/RelicScene';
import { classicPrompt } from './classic/speech';
import { DescentFightScene } from './descent/FightScene';
import { descentHelp } from './descent/help';
import { lessonText } from './descent/lessons';
import { MapScene } from './descent/MapScene';
import { OffersScene } from './descent/OffersScene';
import { descentPrompt } from './descent/speech';
import { BestiaryDialog } from './dialogs/BestiaryDialog';
import { HistoryDialog } from './dialogs/HistoryDialog';
import { NewRunDialog } from './dialogs/NewRunDialog';
import { help } from './help';
import { Log } from './Log';
import { modeName, nextStepName } from './names';
import { EndScene } from './scenes/EndScene';
import { pitchOf, Welcome } from './scenes/Welcome';
import { endPrompt, listed } from './speech';
import { Tips } from './Tips';
import { Toolbar } from './Toolbar';

const DIALOGS = { newRun: NewRunDialog, history: HistoryDialog, bestiary: BestiaryDialog };

export function App(): VNode | null {
  const [shown, setShown] = useState<View | 'welcome'>();
  const [dialog, setDialog] = useState<Extract<ToPanel, { type: 'dialog' }>>();
  const [isCopied, setCopied] = useState(false);
  const view = shown === 'welcome' ? undefined : shown;

  useLayoutEffect(() => {
    host.listen((message) => {
      setCopied(message.type === 'copied');
      if (message.type === 'view') {
        // A fresh page is told twice, and drawing again would hold up its first frame.
        setShown((before) => (isSameJson(before, message.view) ? before : message.view));
      } else if (message.type === 'welcome') {
        setShown('welcome');
      } else if (message.type === 'dialog') {
        setDialog(message);
      }
    });
    postReady();
  }, []);

  useEffect(() => {
    if (shown) {
      announce('prompt', promptOf(view));
    }
  }, [view?.id ?? shown, view?.run.choicesMade]);

  if (!shown) {
    return null;
  }
  const OpenDialog = dialog && DIALOGS[dialog.name];
  return (
    <Shell
      toolbar={view ? <Toolbar view={view} /> : <strong class="spacer">{t('Roguelike')}</strong>}
      menu={view && menu(view)}
      help={view?.run.mode === 'descent' ? descentHelp : help}
      describe={() => promptOf(view)}
      hint={isCopied ? t('Result copied') : hintFor(view)}
      allowsKeyRepeat={false}
    >
      <div
        class={classes('board', view?.run.mode)}
        data-board
        data-act={view?.run.mode === 'descent' ? view.run.act : undefined}
        tabIndex={0}
        role="group"
        aria-label={t('Roguelike')}
      >
        {view ? <Board view={view} /> : <Welcome />}
      </div>
      {OpenDialog && <OpenDialog {...dialog} onClose={() => setDialog(undefined)} />}
      <Tips />
    </Shell>
  );
}

function Board({ view }: { view: View }): VNode {
  const { id, run, advice } = view;
  // A shop stays the same scene when a relic is bought.
  const relics = run.mode === 'classic' ? run.relics.length : 0;
  return (
    <>
      <div
        class="scene"
        data-choices={run.choicesMade}
        key={`${id}/${stageIn(run)}/${run.scene.kind}/${relics}`}
      >
        <Advised.Provider
          value={advice && { ...advice, key: offeredIn(run).indexOf(advice.choice) + 1 }}
        >
          {run.mode === 'descent' ? descentScene(view, run) : classicScene(view, run)}
        </Advised.Provider>
      </div>
      <Log key={id} run={run} />
    </>
  );
}

function classicScene(view: View, run: Run): VNode {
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

function descentScene(view: View, run: DescentRun): VNode {
  const { scene } = run;
  const lesson = view.isLearning && run.act === 1 ? lessonText(run) : undefined;
  switch (scene.kind) {
    case 'map':
      return <MapScene run={run} lesson={lesson} />;
    case 'fight':
      return <DescentFightScene run={run} scene={scene} lesson={lesson} />;
    case 'ended':
      return <EndScene view={view} scene={scene} />;
    default:
      return <OffersScene run={run} scene={scene} lesson={lesson} />;
  }
}

function promptOf(view: View | undefined): string {
  if (!view) {
    return listed(
      t('Choose your game'),
      MODES.map((mode) => t('{0}: {1}', modeName(mode), pitchOf(mode))),
    );
  }
  const { run } = view;
  if (outcomeOf(run)) {
    return endPrompt(view);
  }
  return run.mode === 'descent' ? descentPrompt(run) : classicPrompt(run);
}

function hintFor(view: View | undefined): string {
  const choices = !view
    ? MODES
    : outcomeOf(view.run)
      ? nextStepsAfter(view.origin, view.run.mode)
      : offeredIn(view.run);
  const keys = choices.filter((choice) => choice !== 'finish').length;
  return keys === 1
    ? t('1 goes on · ? for help · Esc to leave')
    : t('1–{0} choose · ? for help · Esc to leave', keys);
}

function menu({ origin, run }: View): MenuItem[][] {
  const isDescent = run.mode === 'descent';
  const daily = isDescent ? 'dailyDescent' : 'daily';
  const otherRun = origin.kind === 'daily' ? 'play' : daily;
  return [
    [
      { label: t('New Run'), onPick: asking('newRun') },
      {
        label: t('Hero, Level and Seed...'),
        shortcut: keyOf('chooseHero'),
        onPick: asking('chooseHero'),
      },
      { label: nextStepName(otherRun), onPick: asking(otherRun) },
    ],
    [
      { label: t('History'), shortcut: keyOf('showHistory'), onPick: asking('showHistory') },
      {
        label: isDescent ? t('Compendium') : t('Bestiary'),
        shortcut: keyOf('showBestiary'),
        onPick: asking('showBestiary'),
      },
      { label: t('Copy Result'), onPick: asking('copyResult') },
    ],
  ];
}
