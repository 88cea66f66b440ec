import { env, l10n } from 'vscode';
import { type Game, goOn, hasWon, move, newGame, phaseOf } from '../../games/2048/game';
import { DEFAULT_SIZE, defaultTarget, isSameSetup, type Setup } from '../../games/2048/setup';
import type { Direction, TilePath } from '../../games/2048/slide';
import { ToHost, type ToPanel } from '../../protocol/2048';
import { Controller } from '../controller';
import { showError } from '../errors';
import type { Game as GameEntry } from '../game';
import { randomSeed } from '../ids';
import type { Saved } from '../saves/snapshot';
import type { Services } from '../services';
import { PlayClock } from './playClock';
import { SAVE_KIND, type State } from './saveKind';
import { settingsFingerprint, setupFromArgument, setupFromSettings } from './setupChoice';

const DEFAULT_SETUP: Setup = { size: DEFAULT_SIZE, target: defaultTarget(DEFAULT_SIZE) };

export class Controller2048 extends Controller<State, ToHost, ToPanel> {
  private game: Game | undefined;
  private clock = new PlayClock(0);
  private settingsAtStart = '';
  private isSetupWanted = false;

  constructor(services: Services, entry: GameEntry) {
    super(services, entry, SAVE_KIND, ToHost);
  }

  /** Resumes the game in progress, unless the argument asks for another kind of game. */
  async play(argument: unknown): Promise<void> {
    const asked = argument === undefined ? undefined : setupFromArgument(argument);
    void this.open();
    await this.perform(async () => {
      const { game } = this;
      const isInProgress = game !== undefined && SAVE_KIND.isWork(this.stateOf(game));
      const setup = asked ?? (isInProgress ? game : this.nextSetupOrWarn());
      if (!game || !isSameSetup(game, setup) || phaseOf(game) === 'over') {
        await this.start(setup);
      }
    });
  }

  async askForSetup(): Promise<void> {
    this.isSetupWanted = true;
    await this.open();
    await this.perform(() => this.showOrStart());
  }

  move(direction: Direction): Promise<void> {
    return this.perform(() => {
      const before = this.game;
      const result = before && move(before, direction);
      if (!result) {
        return;
      }
      this.game = result.game;
      this.clock.noteMove();
      if (phaseOf(result.game) !== 'playing') {
        this.clock.stop();
        this.recordScore();
      }
      this.render(result.paths, result.game.score - before.score);
      this.saves.noteAction();
    });
  }

  /** Goes on after a win, and starts again after the end. */
  continue(): Promise<void> {
    return this.perform(async () => {
      if (this.game && phaseOf(this.game) === 'over') {
        await this.start(this.game);
      } else if (this.game && phaseOf(this.game) === 'won') {
        this.game = goOn(this.game);
        this.render();
        this.saves.noteAction();
      }
    });
  }

  capture(): Saved<State> | undefined {
    return this.game && { state: this.stateOf(this.game) };
  }

  restore({ state }: Saved<State>): void {
    this.recordScore();
    this.game = state.game;
    this.clock = new PlayClock(state.playedMs);
    this.settingsAtStart = state.settings;
    this.render();
  }

  protected async showOrStart(): Promise<void> {
    if (!this.game) {
      await this.start(this.nextSetupOrWarn());
    }
    this.render();
    if (this.isSetupWanted && this.panel.isReady) {
      this.isSetupWanted = false;
      this.panel.post({ type: 'askForSetup' });
    }
  }

  protected receive(message: ToHost): void {
    switch (message.type) {
      case 'move':
        return void this.move(message.direction);
      case 'goOn':
        return void this.continue();
      case 'newGame':
        return void this.perform(() => this.start(setupFromArgument(message.setup)));
    }
  }

  protected describe({ game }: State): string {
    return l10n.t(
      '2048, {0}×{0}, score {1}, largest tile {2}',
      game.size,
      game.score.toLocaleString(env.language),
      Math.max(...game.board),
    );
  }

  protected override async catchUp(): Promise<void> {
    await this.services.records.refresh();
    await super.catchUp();
  }

  protected override onBoardBlur(): void {
    if (this.clock.stop()) {
      this.render();
      this.saves.noteProgress();
    }
  }

  private start(setup: Setup): Promise<void> {
    const game = newGame(setup, randomSeed());
    const state = { game, playedMs: 0, settings: settingsFingerprint() };
    return this.saves.replaceGame(() => this.restore({ state }));
  }

  /** The last game's setup, unless the settings have changed since it began. */
  private nextSetup(): Setup | Error {
    const isUnchanged = settingsFingerprint() === this.settingsAtStart;
    return this.game && isUnchanged ? this.game : setupFromSettings();
  }

  private nextSetupOrWarn(): Setup {
    const setup = this.nextSetup();
    if (setup instanceof Error) {
      showError(setup);
      return this.game ?? DEFAULT_SETUP;
    }
    return setup;
  }

  /** While a game is being played its own save holds its score, so this can wait for its end. */
  private recordScore(): void {
    if (this.game) {
      this.services.records.offer(bestScoreKey(this.game), this.game.score);
    }
  }

  private stateOf(game: Game): State {
    return { game, playedMs: this.clock.elapsedMs, settings: this.settingsAtStart };
  }

  private render(paths: TilePath[] = [], gained = 0): void {
    const { game, clock } = this;
    if (!game) {
      return;
    }
    const next = this.nextSetup();
    const { size, target } = next instanceof Error ? game : next;
    this.panel.post({
      type: 'view',
      view: {
        size: game.size,
        target: game.target,
        board: game.board,
        newest: game.newest,
        paths,
        position: `${game.seed}/${game.moves}`,
        score: game.score,
        gained,
        best: Math.max(game.score, this.services.records.best(bestScoreKey(game))),
        moves: game.moves,
        phase: phaseOf(game),
        hasWon: hasWon(game),
        clock: { elapsedMs: clock.elapsedMs, runsForMs: clock.runsForMs },
        nextSetup: { size, target },
      },
    });
  }
}

function bestScoreKey({ size }: Setup): string {
  return `2048.score.${size}`;
}
