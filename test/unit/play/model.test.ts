// Two computers, one of them with two windows, and a player who does anything in any order.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { outcomeOf } from '../../../src/games/rogue/events';
import { atRandom } from '../../support/roguePlayers';
import { holds } from '../../support/seeded';
import { Computer } from '../../support/simulation/computer';
import * as player from '../../support/simulation/players';
import type { SimulatedWindow } from '../../support/simulation/window';

const { view2048, viewRogue } = player;

/** How to read each game off the screen. A line of play that went on begins with its earlier text. */
const GAMES = {
  2048: {
    open: '2048.showRecords',
    isUnfinished: (window) => view2048(window).hasContent && view2048(window).phase !== 'over',
    async lineOf(window: SimulatedWindow) {
      await window.run('2048.exportGame', '/line.txt');
      const text = player.textOfFile(window, '/line.txt');
      // The same position typed twice is one, whatever its seed.
      return view2048(window).origin.kind === 'position'
        ? text.replace(/^(Seed|Generator).*/gm, '')
        : text;
    },
  },
  rogue: {
    open: 'rogue.showHistory',
    isUnfinished: (window) =>
      viewRogue(window).run.choicesMade > 0 && !outcomeOf(viewRogue(window).run),
    async lineOf(window: SimulatedWindow) {
      const { id, run } = viewRogue(window);
      return [
        id,
        ...run.log.map((event) =>
          JSON.stringify(event, Object.keys(event).concat('damage').sort()),
        ),
      ].join();
    },
  },
  life: {
    open: 'life.open',
    isUnfinished: (window) => player.statusOfLife(window).population !== '0',
    lineOf: player.exportOfLife,
  },
};
type Game = keyof typeof GAMES;
const GAME_NAMES = Object.keys(GAMES) as Game[];

class Model {
  private readonly computers = [new Computer(1), new Computer(2)];
  private readonly windows: SimulatedWindow[] = [];
  /** What the screen has said is kept, and has not been seen in play since. */
  private promises: { computer: Computer; game: Game; line: string }[] = [];
  private readonly records: Record<string, number>[] = [{}, {}, {}];
  private names = 0;

  async start() {
    for (const at of [0, 0, 1]) {
      const window = await this.computers[at].openWindow();
      this.windows.push(window);
      await window.open('rogue.play');
      await window.run('rogue.choose1');
      await this.look(window);
      await window.run('life.reset');
      await window.computer.wait(300);
    }
  }

  async take(step: string, at: number, amount: number) {
    const window = this.windows[at];
    await this.steps[step](window, amount, at);
    await window.computer.wait(300);
    await this.look(this.windows[at]);
    await this.checkRecords(at);
    assert.deepEqual(
      window.said.filter((text) => /^Error|damaged/.test(text)),
      [],
    );
  }

  /** On a copy of each computer, loads each saved game in turn. */
  async checkPromises() {
    for (const computer of this.computers) {
      const owed = this.promises.filter((promise) => promise.computer === computer);
      const rows = await (await copyOf(computer)).savedGames();
      const lines: string[] = [];
      for (const row of owed.length > 0 ? [-1, ...rows.keys()] : []) {
        const window = await copyOf(computer);
        await window.open('loadGame', (items) => items[row]);
        for (const game of row < 0 ? GAME_NAMES : ([...window.pages.keys()] as Game[])) {
          await window.open(GAMES[game].open);
          while (game === '2048' && view2048(window).canRedo) {
            await window.run('2048.redo');
          }
          lines.push(await GAMES[game].lineOf(window));
        }
      }
      const lost = owed.filter(({ line }) => !lines.some((found) => found.startsWith(line)));
      assert.deepEqual(
        lost.map(({ line }) => line),
        [],
      );
    }
  }

  readonly steps: Record<
    string,
    (window: SimulatedWindow, amount: number, at: number) => Promise<unknown>
  > = {
    play: (window, amount) => player.play2048(window, amount, amount),
    undo: (window, amount) => player.undo2048(window, amount >> 1),
    fight: (window, amount) => player.playRogue(window, atRandom(amount), amount >> 2),
    draw: (window, amount) => player.drawCell(window, amount % 9, 0),
    daily: async (window) => {
      await this.promise(
        window,
        ['2048', 'rogue'],
        (game) => GAMES[game].isUnfinished(window) && this.isSubstantial(window, game),
      );
      await window.open('2048.daily');
      await window.open('rogue.daily');
    },
    ordinary: async (window) => {
      await this.promise(window, ['2048', 'rogue'], (game) => this.isSubstantial(window, game));
      await window.open('2048.play');
      await window.open('rogue.play');
    },
    newGame: async (window, amount) => {
      await this.promise(window, ['2048', 'rogue'], (game) => this.isSubstantial(window, game));
      await player.new2048(window, 3 + (amount % 3), 16 << (amount % 2));
      await window.run('rogue.newRun');
    },
    manyShortGames: async (window) => {
      await this.promise(window, ['2048'], (game) => this.isSubstantial(window, game));
      for (let game = 0; game < 22; game++) {
        await player.new2048(window);
        await player.play2048(window, 2);
      }
    },
    typePosition: async (window, amount) => {
      const isDaily = view2048(window).origin.kind === 'daily';
      await this.promise(
        window,
        ['2048'],
        () => view2048(window).hasContent && !(isDaily && view2048(window).phase === 'over'),
      );
      await window.send('2048', { type: 'text', text: `${2 << (amount % 4)} 0 0 0 0 0 0 0 0` });
    },
    name: async (window, amount) => {
      const game = GAME_NAMES[amount % 3];
      await this.promise(
        window,
        [game],
        () => game !== 'rogue' || GAMES.rogue.isUnfinished(window),
      );
      window.answers.push(`name ${this.names++ % 3}`);
      await window.runWith('saveGame', { game });
    },
    load: async (window, amount) => {
      await this.promise(window, GAME_NAMES, (game) => GAMES[game].isUnfinished(window));
      await window.open('loadGame', (items) => items[amount % items.length]);
      window.answers.length = 0;
    },
    import: async (window, _, at) => {
      const file = await player.exportAll(this.windows[at === 2 ? 0 : 2]);
      await this.promise(window, GAME_NAMES, (game) => GAMES[game].isUnfinished(window));
      await player.importAll(window, file);
    },
    bothWindows: async (_, amount) => {
      for (let round = 0; round < amount >> 3; round++) {
        await player.play2048(this.windows[0], 1);
        await player.play2048(this.windows[1], 1, 1);
        await this.computers[0].wait(100);
      }
    },
    reload: async (window, _, at) => (this.windows[at] = await window.reload()),
  };

  private isSubstantial(window: SimulatedWindow, game: Game) {
    return (game === '2048' ? view2048(window) : window.lastTo('rogue', 'dialog').form)
      .isSubstantial;
  }

  private async promise(
    window: SimulatedWindow,
    games: Game[],
    isPromised: (game: Game) => boolean,
  ) {
    await this.look(window);
    for (const game of games.filter(isPromised)) {
      this.promises.push({
        computer: window.computer,
        game,
        line: await GAMES[game].lineOf(window),
      });
    }
  }

  /** A line that is in play again has been got back, and is the player's to finish or undo. */
  private async look(window: SimulatedWindow) {
    for (const game of GAME_NAMES) {
      await window.open(GAMES[game].open);
      const line = await GAMES[game].lineOf(window);
      const isBack = (promise) =>
        promise.computer === window.computer &&
        promise.game === game &&
        line.startsWith(promise.line);
      this.promises = this.promises.filter((promise) => !isBack(promise));
    }
  }

  /** A game moves from one column to the other when it gets help, so only the sum of games is a record. */
  private async checkRecords(at: number) {
    const window = this.windows[at];
    const now: Record<string, number> = {};
    for (const { size, own, assisted } of await player.records2048(window)) {
      now[`${size} games`] = own.games + assisted.games;
      for (const [side, { score, peak, wins, winMsByTarget }] of Object.entries({
        own,
        assisted,
      })) {
        Object.assign(now, {
          [`${size} ${side} score`]: score,
          [`${size} ${side} tile`]: peak,
          [`${size} ${side} wins`]: wins,
        });
        Object.entries(winMsByTarget).forEach(
          ([target, ms]) => (now[`${size} ${side} ${target}`] = -Number(ms)),
        );
      }
    }
    for (const { hero, runs, wins } of window.lastTo('rogue', 'dialog').runHistory.standings) {
      Object.assign(now, { [`${hero} runs`]: runs, [`${hero} wins`]: wins });
    }
    const fallen = Object.entries(this.records[at]).filter(
      ([name, before]) => !(now[name] >= before),
    );
    assert.deepEqual(fallen, []);
    this.records[at] = now;
  }
}

function copyOf(computer: Computer) {
  const copy = new Computer(9, computer.clock.now);
  computer.files.forEach((file, path) => copy.files.set(path, file));
  computer.globalState.forEach((value, key) => copy.globalState.set(key, value));
  return copy.openWindow();
}

describe('any mix of playing, undo, dailies, named saves, loading, imports and two windows', () => {
  const often = ['play', 'play', 'play', 'fight', 'fight', 'load', 'import'];
  const step = fc.tuple(
    fc.constantFrom(...often, ...Object.keys(new Model().steps)),
    fc.nat(2),
    fc.nat(120),
  );

  for (const part of [1, 2, 3]) {
    it(`loses nothing that was said to be kept, and lowers no record (${part})`, async () => {
      const steps = fc.noBias(
        fc.array(step, { minLength: 20 + 5 * part, maxLength: 20 + 5 * part }),
      );
      await holds(
        2,
        fc.asyncProperty(steps, async (plan) => {
          const model = new Model();
          await model.start();
          for (const [name, at, amount] of plan) {
            await model.take(name, at, amount);
          }
          await model.checkPromises();
        }),
      );
    });
  }
});
