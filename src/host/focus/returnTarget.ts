import { commands, type Disposable, type Memento, type Tab, window } from 'vscode';
import { isSameJson } from '../../protocol/json';
import { allTabs, gameOfTab } from '../surface/editorTab';

const GROUP_ORDINALS = 'First Second Third Fourth Fifth Sixth Seventh Eighth'.split(' ');

const MEMORY_KEY = 'workTab';

/** VS Code rebuilds its tab objects when groups change, so a tab is known by its description. */
interface TabDescription {
  column: number;
  label: string;
}

/** Remembers the tab that the user last worked in, of any kind, and goes back to it. */
export class ReturnTarget implements Disposable {
  private last: TabDescription | undefined;
  private readonly listeners = [
    window.tabGroups.onDidChangeTabs(() => this.remember()),
    window.tabGroups.onDidChangeTabGroups(() => this.remember()),
  ];

  /** `memory` carries the tab over a reload in which a game is the active tab. */
  constructor(private readonly memory: Memento) {
    this.last = memory.get(MEMORY_KEY);
    this.remember();
  }

  /** Showing the tab again, rather than its document, keeps cursor, scroll position and diff. */
  async closeGamesAndReturn(): Promise<void> {
    const workTab = this.findLast();
    const ordinal = workTab && GROUP_ORDINALS[workTab.group.viewColumn - 1];
    if (workTab && ordinal) {
      const index = workTab.group.tabs.indexOf(workTab);
      await commands.executeCommand(`workbench.action.focus${ordinal}EditorGroup`);
      await commands.executeCommand('workbench.action.openEditorAtIndex', index);
    }
    // One at a time: closing a group's last tab invalidates the other tab objects.
    for (let left = allTabs().filter(isGameTab).length; left > 0; left--) {
      await window.tabGroups.close(allTabs().filter(isGameTab).slice(0, 1), true);
    }
    await commands.executeCommand('workbench.action.focusActiveEditorGroup');
  }

  dispose(): void {
    this.listeners.forEach((listener) => void listener.dispose());
  }

  private remember(): void {
    const tab = window.tabGroups.activeTabGroup.activeTab;
    if (tab && !isGameTab(tab)) {
      this.last = { column: tab.group.viewColumn, label: tab.label };
    } else if (tab && !isSameJson(this.last, this.memory.get(MEMORY_KEY))) {
      this.memory.update(MEMORY_KEY, this.last).then(undefined, () => undefined);
    }
  }

  private findLast(): Tab | undefined {
    const namesakes = allTabs().filter((tab) => !isGameTab(tab) && tab.label === this.last?.label);
    const inColumn = namesakes.filter((tab) => tab.group.viewColumn === this.last?.column);
    return inColumn.find((tab) => tab.isActive) ?? inColumn[0] ?? namesakes[0];
  }
}

function isGameTab(tab: Tab): boolean {
  return gameOfTab(tab) !== undefined;
}
