import { l10n } from 'vscode';
import { choose, offeredChoices, outcomeOf, type Run, startRun } from '../../games/rogue/run';
import { KEY_LOCKOUT_MS, ToHost, type ToPanel } from '../../protocol/rogue';
import { Controller } from '../controller';
import type { Game } from '../game';
import { randomSeed } from '../ids';
import type { Saved } from '../saves/snapshot';
import type { Services } from '../services';
import { SAVE_KIND } from './saveKind';

export class RogueController extends Controller<Run, ToHost, ToPanel> {
  private run: Run | undefined;
  private keysLockedUntil = 0;
  /** Set when another window has moved the run on: a choice made before then was made blind. */
  private choicesLockedUntil = 0;

  constructor(services: Services, game: Game) {
    super(services, game, SAVE_KIND, ToHost);
  }

  /** Keys count from 1. On the last screen the one choice is a new run. */
  pressKey(key: number): Promise<void> {
    const pressedAt = performance.now();
    return this.perform(async () => {
      if (!this.run || pressedAt < Math.max(this.keysLockedUntil, this.choicesLockedUntil)) {
        return;
      }
      if (outcomeOf(this.run) && key === 1) {
        await this.start();
        this.lockKeys();
      } else {
        await this.choose(offeredChoices(this.run)[key - 1]);
      }
    });
  }

  async newRun(): Promise<void> {
    void this.open();
    await this.perform(() => this.start());
  }

  capture(): Saved<Run> | undefined {
    return this.run && { state: this.run };
  }

  restore({ state }: Saved<Run>): void {
    if (this.run?.seed === state.seed && this.run.choicesMade !== state.choicesMade) {
      this.choicesLockedUntil = performance.now() + KEY_LOCKOUT_MS;
    }
    this.show(state);
  }

  protected async showOrStart(): Promise<void> {
    if (this.run) {
      this.show(this.run);
    } else {
      await this.start();
    }
  }

  protected receive(message: ToHost): void {
    const clickedAt = performance.now();
    void this.perform(async () => {
      if (clickedAt >= this.choicesLockedUntil) {
        await (message.type === 'choose' ? this.choose(message.choice) : this.start());
      }
    });
  }

  protected describe(run: Run): string {
    switch (outcomeOf(run)) {
      case 'won':
        return l10n.t('Roguelike, won');
      case 'lost':
        return l10n.t('Roguelike, died on stage {0}', run.stage);
      case undefined:
        return l10n.t('Roguelike, stage {0}, {1} hit points', run.stage, run.hero.hitPoints);
    }
  }

  private async choose(choice: string | undefined): Promise<void> {
    const before = this.run;
    const run = before && choice ? choose(before, choice) : undefined;
    if (!run) {
      return;
    }
    // The stage counts too: an escape on stage 9 leads straight into another fight.
    if (run.scene.kind !== before?.scene.kind || run.stage !== before.stage) {
      this.lockKeys();
    }
    this.show(run);
    this.saves.noteAction();
    if (outcomeOf(run)) {
      await this.saves.advanceShelvedRun(run);
    }
  }

  private start(): Promise<void> {
    return this.saves.replaceGame(() => this.show(startRun(randomSeed())));
  }

  private lockKeys(): void {
    this.keysLockedUntil = performance.now() + KEY_LOCKOUT_MS;
  }

  private show(run: Run): void {
    this.run = run;
    this.panel.post({ type: 'run', run });
  }
}
