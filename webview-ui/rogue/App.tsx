import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { offeredChoices, type Run } from '../../src/games/rogue/run';
import { LAST_STAGE } from '../../src/games/rogue/stages';
import type { HelpText } from '../common/Help';
import { commonLine } from '../common/hostLine';
import { Shell } from '../common/Shell';
import { DoorsScene } from './DoorsScene';
import { EndScene } from './EndScene';
import { FightScene } from './FightScene';
import { HeroSummary } from './HeroSummary';
import { host } from './hostLine';
import { ItemScene } from './ItemScene';
import { Log } from './Log';
import { bonusText, itemName } from './names';

export function App(): VNode | null {
  const [run, setRun] = useState<Run>();

  useLayoutEffect(() => {
    host.listen((message) => setRun(message.run));
    commonLine.post({ type: 'ready' });
  }, []);

  if (!run) {
    return null;
  }
  const keys = offeredChoices(run).length;
  return (
    <Shell
      toolbar={<Progress stage={run.stage} />}
      menu={[[{ label: t('New Run'), onPick: () => host.post({ type: 'newRun' }) }]]}
      help={help}
      hint={
        keys > 0
          ? t('1–{0} choose · ? for help · Esc to leave', keys)
          : t('1 for a new run · Esc to leave')
      }
      allowsKeyRepeat={false}
    >
      <div class="board" data-board tabIndex={0} role="group" aria-label={t('Roguelike')}>
        <div class="scene" key={`${run.seed}/${run.stage}/${run.scene.kind}`}>
          <Belongings run={run} />
          <Scene run={run} />
        </div>
        <Log events={run.log} />
      </div>
    </Shell>
  );
}

function Scene({ run }: { run: Run }): VNode {
  const { scene } = run;
  switch (scene.kind) {
    case 'doors':
      return (
        <>
          <HeroSummary run={run} />
          <DoorsScene doors={scene} />
        </>
      );
    case 'fight':
      return <FightScene run={run} fight={scene.fight} />;
    case 'item':
      return (
        <>
          <HeroSummary run={run} />
          <ItemScene run={run} item={scene.item} />
        </>
      );
    case 'ended':
      return <EndScene run={run} outcome={scene.outcome} monster={scene.monster} />;
  }
}

function Progress({ stage }: { stage: number }): VNode {
  const stateOf = (step: number): string => (step < stage ? 'done' : step === stage ? 'here' : '');
  return (
    <>
      <strong>{t('Stage {0} of {1}', stage, LAST_STAGE)}</strong>
      <span class="spacer stages" aria-hidden="true">
        {Array.from({ length: LAST_STAGE }, (_, index) => (
          <span class={stateOf(index + 1)} />
        ))}
      </span>
    </>
  );
}

function Belongings({ run: { item, scene } }: { run: Run }): VNode {
  const prize = scene.kind === 'fight' && scene.bonus;
  return (
    <p class="belongings">
      <span>{item ? `${itemName(item)}: ${bonusText(item)}` : t('No weapon')}</span>{' '}
      {prize && <span>{t('Win {0}', bonusText(prize))}</span>}
    </p>
  );
}

function help(): HelpText {
  return {
    title: t('How to play the roguelike'),
    rules: [
      t(
        'Win ten fights with one life. Each door shows its monster and the bonus for beating it. Between stages you gain 50 HP and grow stronger.',
      ),
      t(
        'The monster shows what it will do, and you act first: a kill cancels its blow. Its blows grow by 6% a turn.',
      ),
      t(
        'Guard against heavy blows, and double attack during a wind-up. You can run twice in a run, most easily when no blow is coming, but never from the boss.',
      ),
    ],
    keys: [
      [['1'], t('Attack: one certain hit')],
      [['2'], t('Double Attack: two hits, or none')],
      [['3'], t('Guard: block and counter, or take half')],
      [['4'], t('Run: skip the fight, its bonus and its item')],
      [['1', '2'], t('Choose a door or a weapon')],
    ],
  };
}
