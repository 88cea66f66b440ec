// The map runs down in a column and across in a strip. CSS turns it, from each room's place along and across.
import type { VNode } from 'preact';
import { type ActMap, exitsOf, reachFrom } from '../../../src/games/rogue/descent/map';
import { PLACES } from '../../../src/games/rogue/descent/state';
import { classes } from '../../common/classes';
import { t } from '../../common/l10n';
import { MonsterArt } from '../art/monsters';
import { RoomIcon } from '../art/rooms';
import { Scenery } from '../art/Scenery';
import { choosing } from '../channel';
import { keepFocusOnBoard } from '../Tips';
import { roomName, roomText } from './names';

interface Props {
  map: ActMap;
  act: number;
  /** The lane whose button is under the pointer. Only what it leads to is then lit. */
  considered: number | undefined;
}

export function ActMapPicture({ map, act, considered }: Props): VNode {
  const { rows, path, boss } = map;
  const exits = exitsOf(map);
  const lit = [
    ...path.map((lane) => [lane]),
    ...reachFrom(map, considered === undefined ? exits : [considered]),
  ];
  const along = (row: number): number => (100 * (row + 0.5)) / (rows.length + 0.3);
  const across = (row: number, lane: number): number => (100 * (lane + 0.5)) / rows[row]!.length;
  const stateOf = (row: number, lane: number): string => {
    if (!lit[row]!.includes(lane)) {
      return 'lost';
    }
    return row < path.length ? 'passed' : row === path.length ? 'next' : 'ahead';
  };

  return (
    <div class="act-map" role="img" aria-label={mapText(map)}>
      <Scenery act={act} />
      <svg class="corridors" viewBox="0 0 100 100" preserveAspectRatio="none">
        <g>
          {rows.flatMap((rooms, row) =>
            rooms.flatMap((room, lane) =>
              room.exits.map((exit) => (
                <path
                  class={stateOf(row, lane) === 'lost' ? 'lost' : stateOf(row + 1, exit)}
                  d={`M${across(row, lane)} ${along(row)}L${across(row + 1, exit)} ${along(row + 1)}`}
                />
              )),
            ),
          )}
        </g>
      </svg>
      {rows.flatMap((rooms, row) =>
        rooms.map(({ kind }, lane) => {
          const place = row === path.length ? exits.indexOf(lane) : -1;
          return (
            <span
              class={classes('room', stateOf(row, lane), kind === 'boss' && 'lair')}
              style={{
                '--along': `${along(row) + (kind === 'boss' ? 1.5 : 0)}%`,
                '--across': `${across(row, lane)}%`,
              }}
              data-tip={t('{0}: {1}', roomName(kind, boss), roomText(kind, boss))}
              onMouseDown={keepFocusOnBoard}
              onClick={place >= 0 ? choosing(PLACES[place]!) : undefined}
            >
              {kind === 'boss' ? (
                <MonsterArt species={boss} rank="boss" />
              ) : (
                <RoomIcon kind={kind} />
              )}
              {place >= 0 && <kbd>{place + 1}</kbd>}
            </span>
          );
        }),
      )}
    </div>
  );
}

/** For each way on, what can be reached in each later row. */
export function mapText(map: ActMap): string {
  const { rows, path, boss } = map;
  const ways = exitsOf(map).map((exit, index) => {
    const steps = reachFrom(map, [exit]).map((lanes, step) =>
      lanes.map((lane) => roomName(rows[path.length + step]![lane]!.kind, boss)).join(' / '),
    );
    return t(
      'Way {0}: {1}.',
      index + 1,
      steps.reduce((before, next) => t('{0}, then {1}', before, next)),
    );
  });
  return ways.join(' ');
}
