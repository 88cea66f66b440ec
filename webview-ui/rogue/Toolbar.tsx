import type { VNode } from 'preact';
import { outcomeOf } from '../../src/games/rogue/events';
import type { View } from '../../src/protocol/rogue/panel';
import { Button } from '../common/Button';
import { keyOf } from '../common/keys';
import { t } from '../common/l10n';
import { asking } from './channel';
import { ClassicProgress } from './classic/Progress';
import { DescentProgress } from './descent/Progress';

export function Toolbar({ view: { run, origin, advice } }: { view: View }): VNode {
  return (
    <>
      {run.mode === 'descent' ? (
        <DescentProgress run={run} origin={origin} />
      ) : (
        <ClassicProgress run={run} origin={origin} />
      )}
      <Button
        label={t('Ask the advisor')}
        icon="lightbulb"
        look="icon"
        shortcut={keyOf('advise')}
        isPressed={advice !== undefined}
        disabled={outcomeOf(run) !== undefined}
        onPress={asking('advise')}
      />
      <Button
        label={t('Hero, Level and Seed...')}
        icon="add"
        look="icon"
        shortcut={keyOf('chooseHero')}
        onPress={asking('chooseHero')}
      />
    </>
  );
}
