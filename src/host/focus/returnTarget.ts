import { commands, type Disposable, type Memento, type Tab, type Terminal, window } from 'vscode';
import { isSameJson } from '../../protocol/json';
import { allTabs, gameOfTab } from '../surface/editorTab';
import type { LastTerminal } from './lastTerminal';

const GROUP_ORDINALS = 'First Second Third Fourth Fifth Sixth Seventh Eighth'.split(' ');

const MEMORY_KEY = 'workTab';

/** VS Code rebuilds its tab objects when groups change, so a tab is known by its description. */
interface TabDescription {
  column: number;
  label: string;
  /** What it shows, which tells two files of one name apart. */
  input?: string;
}

/** Remembers the tab, of any kind, or the terminal that the user last worked in, and goes back to it. */
export class ReturnTarget implements Disposable {
  private last: TabDescription | undefined;
  private readonly listeners = [
    window.tabGroups.onDidChangeTabs(() => this.noteTabs()),
    window.tabGroups.onDidChangeTabGroups(() => this.noteTabs()),
  ];

  /** `memory` carries the tab over a reload in which a game is the active tab. */
  constructor(
    private readonly memory: Memento,
    private readonly lastTerminal: LastTerminal,
  ) {
    this.last = memory.get(MEMORY_KEY);
    this.remember();
  }

  /**
   * The focus goes first, so that what the user types next is not held up by `closeGames`. A pattern
   * file's page that has the focus is left alone, since focusing a page again loses keys.
   */
  async returnAndClose(
    closeGames: () => Promise<void>,
    isInPatternFile: () => boolean,
  ): Promise<void> {
    const terminal = window.terminals.find((open) => open === this.lastTerminal.terminal);
    const mustMove = (): boolean => terminal !== undefined || !isInPatternFile();
    await (mustMove() && (terminal ? terminal.show() : this.showLastTab()));
    await closeGames();
    await (mustMove() && this.focusOn(terminal));
  }

  dispose(): void {
    this.listeners.forEach((listener) => void listener.dispose());
  }

  private async focusOn(terminal: Terminal | undefined): Promise<void> {
    await (terminal
      ? terminal.show()
      : commands.executeCommand('workbench.action.focusActiveEditorGroup'));
    // Closing the games may have made an editor active, which is no work of the user's.
    this.lastTerminal.terminal = terminal;
  }

  /** Showing the tab again, rather than its document, keeps selection, scroll position and diff. */
  private async showLastTab(): Promise<void> {
    const tab = this.findLast();
    const ordinal = tab && GROUP_ORDINALS[tab.group.viewColumn - 1];
    if (tab && ordinal) {
      const index = tab.group.tabs.indexOf(tab);
      await commands.executeCommand(`workbench.action.focus${ordinal}EditorGroup`);
      await commands.executeCommand('workbench.action.openEditorAtIndex', index);
    }
  }

  /** Whoever turns to another tab, such as a notebook, has left the terminal. */
  private noteTabs(): void {
    const before = this.last?.input;
    this.remember();
    if (this.last?.input !== before) {
      this.lastTerminal.forget();
    }
  }

  private remember(): void {
    const tab = window.tabGroups.activeTabGroup.activeTab;
    if (tab && !gameOfTab(tab)) {
      this.last = describe(tab);
    } else if (tab && !isSameJson(this.last, this.memory.get(MEMORY_KEY))) {
      this.memory.update(MEMORY_KEY, this.last).then(undefined, () => undefined);
    }
  }

  private findLast(): Tab | undefined {
    const { last } = this;
    const alike = allTabs().filter((tab) => {
      const { label, input } = describe(tab);
      return !gameOfTab(tab) && label === last?.label && input === last.input;
    });
    const inColumn = alike.filter((tab) => tab.group.viewColumn === last?.column);
    return inColumn.find((tab) => tab.isActive) ?? inColumn[0] ?? alike[0];
  }
}

/** Each kind of input has only URIs and the names of editors. */
function describe({ group, label, input }: Tab): TabDescription {
  return { column: group.viewColumn, label, input: Object.values(input ?? {}).join(' ') };
}
