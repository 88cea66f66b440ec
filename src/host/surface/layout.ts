import * as v from 'valibot';
import { commands, type ExtensionContext, window } from 'vscode';
import type { GameEntry } from '../app/game';
import { Dock, DockedView } from './dock';
import type { DockName } from './dockNames';
import { allTabs, EditorTab, gameOfTab } from './editorTab';
import { MovableSurface } from './movableSurface';
import { type Location, LOCATIONS } from './surface';

/** What the toggle key's `when` clauses have seen. No API tells any of it. */
export const Whereabouts = v.object({
  from: v.picklist(['editor', 'terminal']),
  /** The panel or side bar that `recess.location` names is closed. */
  isDockClosed: v.optional(v.boolean(), false),
  isMaximised: v.optional(v.boolean(), false),
});
export type Whereabouts = v.InferOutput<typeof Whereabouts>;

interface EditorLayout {
  /** `COLUMNS`, or else the groups are rows. */
  orientation: number;
  groups: { size?: number }[];
}

/** The window as it was before the first of the games that are open. */
interface Before {
  editors: Thenable<EditorLayout>;
  groups: number;
  whereabouts: Whereabouts | undefined;
  /** By dock: whether its part of the window was closed, if that is known. */
  closed: Map<DockName, boolean | undefined>;
}

const COLUMNS = 0;

const CLOSE_PART = {
  panel: 'workbench.action.closePanel',
  sidebar: 'workbench.action.closeSidebar',
};

/** Gives each game its surface, and puts the window back as it was when they close. */
export class Layout {
  readonly docks: Record<DockName, Dock>;
  /** It holds for the next game that is revealed. */
  whereabouts: Whereabouts | undefined;
  private readonly surfaces = new Map<GameEntry, MovableSurface>();
  private before: Before | undefined;

  constructor(
    private readonly context: ExtensionContext,
    private readonly setting: () => unknown,
  ) {
    this.docks = { panel: new Dock(context, 'panel'), sidebar: new Dock(context, 'sidebar') };
  }

  get location(): Location {
    return LOCATIONS.find((location) => location === this.setting()) ?? 'editor';
  }

  /** What the toggle key saw before the first of the open games, if it was the key that opened it. */
  get whereaboutsBefore(): Whereabouts | undefined {
    return this.before?.whereabouts;
  }

  surfaceOf(game: GameEntry): MovableSurface {
    const surface = this.surfaces.get(game) ?? this.createSurface(game);
    this.surfaces.set(game, surface);
    return surface;
  }

  /** Leaves the focus where it is. */
  async closeGames(): Promise<void> {
    const { before } = this;
    // A tab that has just been made is listed only once the window has answered something later.
    await editorLayout();
    const gameTabs = (): ReturnType<typeof allTabs> => allTabs().filter(gameOfTab);
    const hadTabs = gameTabs().length > 0;
    const workGroups = window.tabGroups.all.filter(({ tabs }) => !tabs.every(gameOfTab)).length;
    await this.closeDock('panel');
    await this.closeDock('sidebar');
    this.before = undefined;
    // One at a time: closing a group's last tab invalidates the other tab objects.
    for (let left = gameTabs().length; left > 0; left--) {
      await window.tabGroups.close(gameTabs().slice(0, 1), true);
    }
    if (hadTabs && before && before.groups > 1 && before.groups === workGroups) {
      await commands.executeCommand('vscode.setEditorLayout', await before.editors);
    }
    if (hadTabs && before?.whereabouts?.isMaximised) {
      await commands.executeCommand('workbench.action.toggleMaximizedPanel');
    }
  }

  /** Empties a dock, and closes its part of the window if that was opened for the game. */
  async closeDock(name: DockName): Promise<void> {
    const dock = this.docks[name];
    if (dock.occupant && (await dock.isShown()) && (await this.wasClosed(name))) {
      await commands.executeCommand(CLOSE_PART[name]);
    }
    this.before?.closed.delete(name);
    await dock.setOccupant(undefined);
  }

  /** Where it is not known, a side bar was closed if the editors have lost width to it. */
  private async wasClosed(name: DockName): Promise<boolean> {
    const { before } = this;
    const known = before?.closed.get(name);
    if (known !== undefined || name === 'panel') {
      return known ?? false;
    }
    return before !== undefined && hasNarrowed(await before.editors, await editorLayout());
  }

  private createSurface(game: GameEntry): MovableSurface {
    const places = {
      editor: new EditorTab(this.context, game),
      panel: new DockedView(this.docks.panel, game),
      sidebar: new DockedView(this.docks.sidebar, game),
    };
    return new MovableSurface(places, () => this.prepare());
  }

  private prepare(): Location {
    const { location, whereabouts } = this;
    this.whereabouts = undefined;
    if (!this.before || ![...this.surfaces.values()].some(({ isOpen }) => isOpen)) {
      const groups = window.tabGroups.all.length;
      if (location === 'sidebar' && !whereabouts && groups === 1) {
        // A lone group may count as a row, whose size is its height. As a column it looks the same.
        void commands.executeCommand('vscode.setEditorLayout', {
          orientation: COLUMNS,
          groups: [{}],
        });
      }
      this.before = { editors: editorLayout(), groups, whereabouts, closed: new Map() };
    }
    if (
      location !== 'editor' &&
      (whereabouts || !this.before.closed.has(location)) &&
      !this.docks[location].isVisible
    ) {
      // Without the toggle key's word, a panel that has no terminal is taken to be closed.
      const guess = location === 'panel' ? window.terminals.length === 0 : undefined;
      this.before.closed.set(location, whereabouts?.isDockClosed ?? guess);
    }
    return location;
  }
}

function editorLayout(): Thenable<EditorLayout> {
  return commands.executeCommand<EditorLayout>('vscode.getEditorLayout');
}

/** Rows do not tell their width. */
function hasNarrowed(before: EditorLayout, now: EditorLayout): boolean {
  const widthOf = ({ groups }: EditorLayout): number =>
    groups.reduce((sum, { size = 0 }) => sum + size, 0);
  const areColumns = before.orientation === COLUMNS && now.orientation === COLUMNS;
  return areColumns && widthOf(now) < widthOf(before);
}
