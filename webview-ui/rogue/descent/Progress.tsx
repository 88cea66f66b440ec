import type { VNode } from 'preact';
import { ROWS_IN_ACT } from '../../../src/games/rogue/descent/map';
import type { DescentRun } from '../../../src/games/rogue/descent/state';
import type { StartedFrom } from '../../../src/protocol/rogue/panel';
import { Icon } from '../../common/Button';
import { t } from '../../common/l10n';
import { MonsterArt } from '../art/monsters';
import { RoomIcon } from '../art/rooms';
import { Explained } from '../Tips';
import { actName, goldText, roomName, roomText } from './names';

export function DescentProgress({ run, origin }: { run: DescentRun; origin: StartedFrom }): VNode {
  const { act, map, gold } = run;
  const room = t('Act {0} · {1}/{2}', act, map.path.length, ROWS_IN_ACT);
  return (
    <>
      <strong
        class="stage-number"
        title={origin.kind === 'daily' ? t('Daily Descent of {0}', origin.text) : actName(act)}
      >
        {origin.kind === 'daily' && <Icon name="calendar" />} {room}
      </strong>
      <span class="spacer stages">
        <Explained
          class="purse"
          name={goldText(gold)}
          tip={t('Shops and some events take it, and some relics grow with it.')}
        >
          <RoomIcon kind="goldFight" /> {gold}
        </Explained>
        <Explained class="token" name={roomName('boss', map.boss)} tip={roomText('boss', map.boss)}>
          <MonsterArt species={map.boss} rank="boss" />
        </Explained>
      </span>
    </>
  );
}
