import type { Rectangle } from '../../../games/life/geometry';
import { formatGrid } from '../../../games/life/rules/grid';
import { isSameRule } from '../../../games/life/rules/rule';
import type { EditText } from '../../../protocol/life/edits';
import type { Replaced } from '../../../protocol/life/worker';
import { randomSeed } from '../../base/ids';
import type { LiveWorld } from './liveWorld';
import type { PackedWorld, RemoteWorld } from './remoteWorld';
import type { WorldStore } from './worldStore';

/** Changes a world's cells, as edits that can be undone. The session calls it in turn. */
export class Editing {
  /** `changed` has begun, and has something to keep. */
  private edit: 'none' | 'begun' | 'changed' = 'none';

  constructor(
    private readonly world: LiveWorld,
    private readonly store: WorldStore,
  ) {
    world.events.on('reloaded', () => (this.edit = 'none'));
  }

  /** Adds to the edit under way, or begins one. */
  async add(edit: EditText): Promise<void> {
    await this.begin();
    if (await this.world.remote.edit(edit)) {
      this.edit = 'changed';
      this.world.history.noteDrawing();
      this.world.noteChange();
      this.store.noteAction();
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
      await this.keep((packed) => this.world.history.noteEdit(packed));
    }
  }

  /** Makes the generation that is shown the document's pattern. */
  async writeGeneration(): Promise<void> {
    this.world.runner.stop();
    await this.finish();
    await this.keep(() => undefined);
  }

  /** Makes the present a moment that Undo comes back to. */
  async markMoment(): Promise<void> {
    const { world } = this;
    await this.finish();
    await world.remote.settle();
    if (!this.store.document && world.history.hasMoved(world.generation)) {
      world.history.noteRun(await world.packed());
    }
  }

  /** Adds to the edit under way. `lender` is a pattern that has the rule. */
  async changeRule(rule: string, lender?: Uint8Array): Promise<void> {
    const { world } = this;
    await this.begin();
    await this.store.guardLoss(async () => {
      const before = (await world.packed()).summary;
      const { summary } = await world.remote.changeRule(rule, lender);
      const [oldRule, newRule] = [before.rule, summary.rule];
      const grid = formatGrid(newRule.grid);
      const isSameGrid = grid === formatGrid(oldRule.grid);
      this.edit = isSameGrid && isSameRule(newRule, oldRule) ? this.edit : 'changed';
      if (grid !== '' && (!isSameGrid || newRule.lattice !== oldRule.lattice)) {
        world.history.noteNewScene();
        world.setCamera(undefined);
      } else {
        world.noteChange();
      }
      const isWhole = summary.population === before.population && oldRule.states === 2;
      return isWhole ? 'nothingLost' : undefined;
    });
  }

  /** A pattern that cannot be read changes nothing: the world even goes on running. */
  async replaceWith(open: (remote: RemoteWorld) => Promise<Replaced>): Promise<void> {
    const { world } = this;
    await this.replace(async () => {
      const { notes } = await open(world.remote);
      world.runner.stop();
      world.history.noteNewScene();
      world.events.emit('notes', notes);
      world.showNewScene();
    });
  }

  /** It goes on running, if it was, and the view stays. */
  async scatter(area: Rectangle): Promise<void> {
    const { world } = this;
    await this.replace(async () => {
      await world.remote.remake('scatter', area, randomSeed());
      if (world.runner.jump) {
        world.runner.stop();
      }
      world.events.emit('replaced', 'same');
      world.noteChange();
    });
  }

  async undoOrRedo(action: 'undo' | 'redo'): Promise<void> {
    const { world, store } = this;
    const { history } = world;
    if (store.document) {
      await this.finish();
      return store.document.undoOrRedo(action);
    }
    world.runner.stop();
    await this.markMoment();
    const { scene } = history;
    const { generation } = world;
    const packed = history.move(action === 'undo' ? -1 : 1);
    if (packed) {
      await world.remote.restore(packed);
    }
    if (history.scene === scene) {
      world.noteChange();
      if (packed && packed === history.origins[0] && packed.summary.generation < generation) {
        world.events.emit('backAtStart');
      }
    } else {
      world.showNewScene();
    }
    store.noteAction();
  }

  private async begin(): Promise<void> {
    if (this.edit === 'none') {
      await this.markMoment();
      this.edit = 'begun';
    }
  }

  private async replace(change: () => Promise<void>): Promise<void> {
    await this.markMoment();
    await this.store.guardLoss(async () => {
      await change();
      await this.keep((packed) => this.world.history.noteReplacement(packed));
    });
  }

  private async keep(addToHistory: (packed: PackedWorld) => void): Promise<void> {
    const packed = await this.world.packed();
    if (this.store.document) {
      this.world.history.begin(packed);
    } else {
      addToHistory(packed);
    }
    this.world.events.emit('historyChanged');
    await this.store.keepEdit();
  }
}
