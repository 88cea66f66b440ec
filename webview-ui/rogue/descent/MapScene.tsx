import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { exitsOf } from '../../../src/games/rogue/descent/map';
import { type DescentRun, PLACES } from '../../../src/games/rogue/descent/state';
import { RoomIcon } from '../art/rooms';
import { choosing } from '../channel';
import { ChoiceButton } from '../ChoiceButton';
import { HeroSummary } from '../HeroSummary';
import { SceneParts } from '../SceneParts';
import { Explained } from '../Tips';
import { ActMapPicture } from './ActMapPicture';
import { actName, bondText, roomName, roomText, veinText } from './names';

interface Props {
  run: DescentRun;
  lesson: string | undefined;
}

export function MapScene({ run, lesson }: Props): VNode {
  const { rows, path, boss } = run.map;
  const [considered, setConsidered] = useState<number>();
  return (
    <SceneParts run={run} situation={<HeroSummary run={run} />} lesson={lesson}>
      <div class="crossroads">
        <ActMapPicture map={run.map} act={run.act} considered={considered} />
        <div class="ways">
          <h2>
            {actName(run.act)}{' '}
            <Explained class="vein" tip={bondText(run.vein)}>
              {veinText(run.vein)}
            </Explained>
          </h2>
          {exitsOf(run.map).map((lane, index) => {
            const { kind } = rows[path.length]![lane]!;
            return (
              <ChoiceButton
                keyNumber={index + 1}
                class="way"
                title={roomName(kind, boss)}
                aside={<RoomIcon kind={kind} />}
                onChoose={choosing(PLACES[index]!)}
                onConsider={(isConsidered) => setConsidered(isConsidered ? lane : undefined)}
              >
                <span class="offer-text muted">{roomText(kind, boss)}</span>
              </ChoiceButton>
            );
          })}
        </div>
      </div>
    </SceneParts>
  );
}
