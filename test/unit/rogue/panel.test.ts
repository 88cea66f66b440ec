import assert from 'node:assert/strict';
import { playTurn } from '../../../src/games/rogue/fight/fight';
import type { Fight } from '../../../src/games/rogue/fight/state';
import { effectsOf } from '../../../webview-ui/rogue/fight/turnEffects';
import { dice, facing, heroWith, SUCCESS } from '../../support/rogueFights';

function effectOfGuarding(fight: Fight) {
  const { events } = playTurn(heroWith(), fight, 'guard', dice(SUCCESS));
  const log = events.map((event) => ({ kind: 'turn', turn: 1, species: 'ogre', event }));
  return effectsOf(log, 1).hero?.kind;
}

describe("the roguelike's portraits", () => {
  it('show a block only when there was a blow to block', () => {
    const fights = [
      facing('heavy', 30),
      facing('drain', 30),
      facing('windUp', 0),
      facing('mend', 0),
    ];
    assert.deepEqual(fights.map(effectOfGuarding), ['guard', 'guard', undefined, undefined]);
  });
});
