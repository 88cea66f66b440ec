import { chanceOf, hitRange } from '../../src/games/rogue/fight';
import type { Item } from '../../src/games/rogue/items';
import { type Choice, heroOf, type Run } from '../../src/games/rogue/run';
import type { Door } from '../../src/games/rogue/stages';

/** Plays as a newcomer would after reading the help. */
export function readIntents(run: Run): Choice {
  const { scene } = run;
  if (scene.kind === 'doors') {
    const danger = ({ monster }: Door) => monster.hitPoints * monster.damage;
    return danger(scene.left) < danger(scene.right) ? 'left' : 'right';
  }
  if (scene.kind === 'item') {
    const worth = (item: Item | null) =>
      item ? item.amount * { damage: 5, defence: 3, critical: 1 }[item.stat] : 0;
    return worth(scene.item) > worth(run.item) ? 'equip' : 'leave';
  }
  if (scene.kind !== 'fight') {
    throw new Error('The run has ended.');
  }
  const { fight } = scene;
  const hero = heroOf(run);
  if (fight.monster.hitPoints <= hitRange(hero, fight, 'hit')[0]) {
    return 'attack';
  }
  if (
    fight.intent.kind === 'heavy' ||
    fight.intent.critical ||
    fight.intent.damage >= hero.hitPoints
  ) {
    return 'guard';
  }
  return chanceOf('double', hero, fight) > 50 ? 'double' : 'attack';
}
