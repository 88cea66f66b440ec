import { commands } from 'vscode';
import { formatGrid } from '../../../games/life/rules/grid';
import { parseRule } from '../../../games/life/rules/rule';
import type { EditText } from '../../../protocol/life/edits';
import type { Source } from '../../../protocol/life/worker';
import { randomSeed } from '../../base/ids';
import { fillArea } from './fillArea';
import type { History } from './history';
import type { Home } from './worldStore';
import type { PackedWorld } from './remoteWorld';
import { showNotes } from './wording';
import type { WorldController } from './presenter';

/** Changes a world's cells, as edits that can be undone. Its methods are called within `inTurn`. */
export class Editing {
  /** `changed` has begun, and has something to keep. */
  private edit: 'none' | 'begun' | 'changed' = 'none';

  constructor(
    private readonly home: Home,
    private readonly shown: WorldController,
    private readonly history: History,
  ) {}

  /** Runs a step in its turn. The world waits, so that a stroke's parts do not each wait for it. */
  inTurn(step: () => void | Promise<void>): Promise<void> {
    return this.shown.runner.holdDuring(async () => {
      await this.home.perform(step);
      this.shown.releaseIfIdle();
    });
  }

  /** Adds to the edit under way, or begins one. */
  async add(edit: EditText): Promise<void> {
    await this.begin();
    if (await this.shown.world.edit(edit)) {
      this.edit = 'changed';
      this.history.noteDrawing();
      this.shown.noteChange();
      this.home.noteAction();
    }
  }

  /** Whatever `change` adds is one edit. */
  async asOne(change: () => Promise<void>): Promise<void> {
    await this.finish();
    try {
      await change();
    } finally {
      await this.finish();
    }
  }

  async finish(): Promise<void> {
    const hasChanged = this.edit === 'changed';
    this.edit = 'none';
    if (hasChanged) {
      await this.keep((world) => this.history.noteEdit(world));
    }
  }

  /** Makes the generation that is shown the document's pattern. */
  async writeGeneration(): Promise<void> {
    this.shown.runner.stop();
    await this.finish();
    await this.keep(() => undefined);
  }

  /** Drops the edit under way, as another world has taken its place. */
  abandon(): void {
    this.edit = 'none';
  }

  /** Makes the present a moment that Undo comes back to. */
  async markMoment(): Promise<void> {
    await this.finish();
    await this.shown.world.settle();
    const { summary } = this.shown.world;
    if (summary && !this.home.isDocument && this.history.hasMoved(summary.generation)) {
      this.history.noteRun(await this.packed());
    }
  }

  /** Adds to the edit under way. */
  async changeRule(rule: string): Promise<void> {
    await this.begin();
    await this.home.guardLoss(async () => {
      const before = (await this.packed()).summary;
      const { summary } = await this.shown.world.remake('changeRule', rule);
      const [oldRule, newRule] = [parseRule(before.rule), parseRule(rule)];
      const grid = formatGrid(newRule.grid);
      this.edit = summary.rule === before.rule ? this.edit : 'changed';
      if (grid !== '' && grid !== formatGrid(oldRule.grid)) {
        this.history.noteNewScene();
        this.shown.camera = undefined;
        await this.shown.show();
      } else {
        this.shown.noteChange();
      }
      const isWhole = summary.population === before.population && oldRule.states === 2;
      return isWhole ? 'nothingLost' : undefined;
    });
  }

  /** A source that cannot be read changes nothing: the world even goes on running. */
  async replaceWith(source: Source): Promise<void> {
    await this.replace(async () => {
      const { notes } = await this.shown.world.open(source);
      this.shown.runner.stop();
      this.history.noteNewScene();
      showNotes(notes);
      await this.shown.showAfresh(undefined);
    });
  }

  /** It goes on running, if it was, and the view stays. */
  async scatter(): Promise<void> {
    const { world, runner, viewport } = this.shown;
    await this.replace(async () => {
      const { grid } = parseRule(world.summary?.rule ?? 'Life');
      await world.remake('scatter', fillArea(grid, viewport), randomSeed());
      if (runner.jump) {
        runner.stop();
      }
      this.shown.forgetPast();
      this.shown.noteChange();
    });
  }

  async undoOrRedo(action: 'undo' | 'redo'): Promise<void> {
    const { history, shown } = this;
    if (this.home.isDocument) {
      await this.finish();
      await commands.executeCommand(action);
      return;
    }
    shown.runner.stop();
    await this.markMoment();
    const { scene } = history;
    const generation = shown.world.summary?.generation ?? 0n;
    const world = history.move(action === 'undo' ? -1 : 1);
    if (world) {
      await shown.world.restore(world);
    }
    if (history.scene === scene) {
      shown.noteChange();
      if (world && world === history.origins[0] && world.summary.generation < generation) {
        await shown.returnToViewOfStart();
      }
    } else {
      await shown.showAfresh(undefined);
    }
    this.home.noteAction();
  }

  private async begin(): Promise<void> {
    if (this.edit === 'none') {
      await this.markMoment();
      this.edit = 'begun';
    }
  }

  private async replace(change: () => Promise<void>): Promise<void> {
    await this.markMoment();
    await this.home.guardLoss(async () => {
      await change();
      await this.keep((world) => this.history.noteReplacement(world));
    });
  }

  private async keep(note: (world: PackedWorld) => void): Promise<void> {
    const world = await this.packed();
    if (this.home.isDocument) {
      this.history.begin(world);
    } else {
      note(world);
    }
    this.shown.postStatus();
    await this.home.keepEdit();
  }

  private async packed(): Promise<PackedWorld> {
    const world = await this.shown.world.pack();
    if (!world) {
      throw new Error('No world is open.');
    }
    return world;
  }
}
