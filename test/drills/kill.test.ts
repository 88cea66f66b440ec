import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../src/games/random';
import { figure } from '../e2e/support/panels';
import { ownWorkbench } from '../e2e/support/suites';
import { begin, type Game, GAMES, standing } from './support/games';
import { fullOr } from './support/scale';

const MOST_LOST_MS = { 2048: 1000, rogue: 1000, life: 10_000 };

describe('drill: the browser and the extension host are killed', () => {
  const workbench = ownWorkbench();
  const dice = Random.fromSeed(8);
  const keysOf = { 2048: 'asdw', rogue: '13' };

  /** Presses a key and notes the outcome, so that every moment that can be saved has been seen. */
  async function play(game: '2048' | 'rogue', seen: Map<string, number>) {
    const before = await standing(workbench, game);
    const pressedAt = Date.now();
    await workbench.press(keysOf[game][dice.between(0, keysOf[game].length - 1)]);
    let now = before;
    while (now === before && Date.now() - pressedAt < 600) {
      now = await standing(workbench, game);
    }
    seen.set(now, seen.get(now) ?? pressedAt);
  }

  const generation = async () => Number(await figure(await workbench.panel('life'), 'Generation'));

  it('loses at most a second of input, or ten seconds of Life', async () => {
    for (const game of GAMES) {
      await begin(workbench, game);
    }
    const worstMs = { 2048: 0, rogue: 0, life: 0 };
    const judge = (game: Game, lostSince: number | undefined, killedAt: number) => {
      const lostMs = lostSince === undefined ? 0 : killedAt - lostSince;
      worstMs[game] = Math.max(worstMs[game], lostMs);
      assert.ok(lostMs <= MOST_LOST_MS[game], `${game} lost ${lostMs} ms`);
    };

    // Life runs throughout, and the other two take turns at being in play when the end comes.
    for (let kill = 0; kill < fullOr(40, 2); kill++) {
      const game = kill % 2 === 0 ? '2048' : 'rogue';
      await workbench.run('workbench.action.closeAllEditors');
      await workbench.play(game);
      await workbench.play('life');
      await workbench.press('r', 'Enter');
      await workbench.play(game);

      const seen = new Map([[await standing(workbench, game), 0]]);
      const generations: [at: number, generation: number][] = [];
      const endAt = Date.now() + dice.between(1000, kill % 4 === 1 ? 13_000 : 4000);
      while (Date.now() < endAt) {
        generations.push([Date.now(), await generation()]);
        await play(game, seen);
      }
      await sleep(dice.between(0, 150));
      const killedAt = Date.now();
      await workbench.crash();

      await workbench.play(game);
      const place = [...seen.keys()].indexOf(await standing(workbench, game));
      assert.ok(place >= 0, `${game} came back as it never was`);
      judge(game, [...seen.values()][place + 1], killedAt);

      const life = await workbench.play('life');
      await standing(workbench, 'life');
      await life.getByRole('button', { name: 'Start' }).waitFor();
      const reached = await generation();
      assert.ok(Number(await figure(life, 'Population')) > 0);
      judge('life', generations.find(([, count]) => count > reached)?.[0], killedAt);
    }
    console.log(`      The most that was lost, in ms: ${JSON.stringify(worstMs)}`);
  });
});
