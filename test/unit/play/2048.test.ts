import assert from 'node:assert/strict';
import { Computer } from '../../support/simulation/computer';
import {
  move,
  new2048,
  openMoves,
  play2048,
  records2048,
  textOfFile,
  undo2048,
  view2048,
} from '../../support/simulation/players';
import type { SimulatedWindow } from '../../support/simulation/window';

const HOUR_MS = 3_600_000;
const POSITION = '2 4 8\n4 8 16\n. . .';

describe('playing 2048', () => {
  let computer: Computer;
  let window: SimulatedWindow;
  const view = () => view2048(window);
  const scoreText = (score: number) => `score ${score.toLocaleString('en')},`;

  beforeEach(async () => {
    computer = new Computer();
    window = await computer.openWindow();
    await window.open('2048.play');
  });
  afterEach(() =>
    assert.deepEqual(
      window.said.filter((text) => text.startsWith('Error')),
      [],
    ),
  );

  it('keeps a long game through 21 short ones, with all of its moves', async () => {
    await new2048(window, 8);
    await play2048(window, 2000);
    const { board } = view();
    assert.ok(view().isSubstantial);
    for (let game = 0; game < 22; game++) {
      await new2048(window);
      await play2048(window, 1);
      await computer.wait(200);
    }
    assert.ok(!view().isSubstantial);
    assert.equal((await window.savedGames()).length, 21);
    await window.load('8×8');
    assert.deepEqual([view().board, view().moves], [board, 2000]);
    await undo2048(window, 1100);
    assert.equal(view().moves, 900);
  });

  it('has one entry after fifteen seconds in two windows at once', async () => {
    await new2048(window, 8);
    await play2048(window, 100);
    await computer.wait(500);
    const other = await computer.openWindow();
    await other.open('2048.play');
    for (let round = 0; round < 150; round++) {
      await play2048(window, 1);
      await play2048(other, 1, 1);
      await computer.wait([50, 100, 200, 50, 100][round % 5]);
    }
    assert.match([...window.said, ...other.said].join(), /two windows/);
    assert.equal((await window.savedGames()).length, 1);
  });

  it('keeps a typed position that has no move yet, once', async () => {
    for (let time = 0; time < 2; time++) {
      await window.send('2048', { type: 'text', text: POSITION });
      await computer.wait(50);
      await new2048(window);
    }
    assert.equal((await window.savedGames()).length, 1);
    await window.load('typed position');
    assert.deepEqual(view().board, [2, 4, 8, 4, 8, 16, 0, 0, 0]);
  });

  it('lists a line that was left by how far it came, and exports no undone move', async () => {
    await play2048(window, 60);
    const { score, board } = view();
    await undo2048(window, 50);
    await window.run('2048.exportGame', '/game.txt');
    assert.match(textOfFile(window, '/game.txt'), /\n10\. [^\n]*\n$/);
    await play2048(window, 1, 1);
    assert.equal(view().canRedo, false);
    await window.load(scoreText(score));
    assert.deepEqual(view().board, board);

    await undo2048(window, 5);
    await new2048(window);
    assert.match(
      (await window.savedGames())[0],
      new RegExp(`${scoreText(score)}.*undone to move 55`),
    );
  });

  it('takes a game that Undo has brought back off the list', async () => {
    await play2048(window, 60);
    await new2048(window);
    await undo2048(window, 1);
    assert.deepEqual([view().moves, await window.savedGames()], [60, []]);
  });

  it('says "You win!" for the move that wins, and not for the loss after it', async () => {
    await new2048(window, 3, 16);
    while (view().phase === 'playing') {
      await play2048(window, 1);
    }
    assert.deepEqual([view().phase, view().hasJustWon], ['won', true]);
    await play2048(window, Infinity);
    assert.equal(view().hasJustWon, false);
  });

  describe('the daily game', () => {
    it('and the ordinary one each resume by their own command, also after a reload', async () => {
      await new2048(window, 5, 64);
      await play2048(window, 3);
      await window.open('2048.daily');
      await play2048(window, 7);
      for (let round = 0; round < 2; round++) {
        await window.open('2048.daily');
        assert.deepEqual([view().origin.kind, view().moves], ['daily', 7]);
        assert.match((await window.savedGames()).join('\n'), /^2048, 5×5[^\n]*$/);
        await window.open('2048.play');
        assert.deepEqual([view().size, view().moves], [5, 3]);
        assert.match((await window.savedGames()).join('\n'), /^Daily 2048 of 2026-12-30[^\n]*$/);
        await computer.wait(500);
        window = await window.reload();
      }
    });

    it('is left for the game that was set aside, even an unplayed one, and not for an older one', async () => {
      await play2048(window, 60);
      await new2048(window, 6);
      const { board } = view();
      await window.open('2048.daily');
      await window.open('2048.play');
      assert.deepEqual(view().board, board);
    });

    it('shows its result, and a text to share, once it has ended', async () => {
      await window.open('2048.daily');
      await play2048(window, Infinity);
      const { score, moves } = view();
      await window.run('2048.continue');
      assert.equal(view().origin.kind, 'random');
      for (let game = 0; game < 25; game++) {
        await play2048(window, 1);
        await new2048(window);
      }
      await window.open('2048.daily');
      await window.run('2048.copyResult');
      assert.equal(view().phase, 'over');
      assert.equal(window.clipboard, view().shareText);
      assert.match(
        window.clipboard,
        new RegExp(`daily game 2026-12-30\n${moves} moves, ${scoreText(score)}`),
      );
    });

    it("has the player's date, and not that of the extension host", async () => {
      computer.pageAheadMs = 14 * HOUR_MS;
      window = await window.reload();
      await window.open('2048.daily');
      assert.equal(view().origin.text, '2026-12-31');
    });
  });

  describe('the records', () => {
    it('keep the helped result of a game whose named save is then finished unaided', async () => {
      await new2048(window, 3, 256);
      await play2048(window, 4);
      await window.run('saveGame', 'early');
      await play2048(window, 2);
      await undo2048(window, 1);
      await play2048(window, Infinity);
      const helped = view().score;
      await window.load('early');
      await play2048(window, Infinity, 1);
      const { own, assisted } = await records2048(window, 3);
      assert.deepEqual(
        [own.games, own.score, assisted.games, assisted.score],
        [1, view().score, 1, helped],
      );
    });

    it('show a best that Undo does not lower', async () => {
      const bests: number[] = [];
      for (const style of [0, 1]) {
        await play2048(window, 40, style);
        for (let undone = 0; undone < 15; undone++) {
          bests.push(view().best);
          await undo2048(window, 1);
        }
      }
      assert.ok(view().isAssisted && bests.at(-1)! > view().score);
      assert.deepEqual(
        bests,
        bests.toSorted((first, second) => first - second),
      );
    });

    for (const [help, ask] of Object.entries({
      'a hint': () => window.run('2048.hint'),
      undo: () => undo2048(window, 2),
    })) {
      it(`count a win once when ${help} follows it`, async () => {
        await new2048(window, 3, 16);
        while (view().phase === 'playing') {
          await play2048(window, 1);
        }
        await ask();
        await play2048(window, Infinity);
        const { own, assisted } = await records2048(window, 3);
        assert.deepEqual([own.wins, assisted.wins, assisted.games], [1, 0, 1]);
      });
    }

    it('keep the fastest win of each target apart', async () => {
      const times = {};
      for (const target of [64, 8]) {
        await new2048(window, 5, target);
        while (view().phase === 'playing') {
          await move(window, openMoves(window)[view().moves % openMoves(window).length]);
          await computer.wait(50);
        }
        times[target] = view().clock.elapsedMs;
      }
      const { own } = await records2048(window, 5);
      assert.ok(times[8] < times[64]);
      assert.deepEqual([own.winMsByTarget, own.winMs], [times, undefined]);
    });
  });
});
