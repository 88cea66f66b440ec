import { type Disposable, MarkdownString, StatusBarAlignment, window, workspace } from 'vscode';
import { formatCount } from '../../../protocol/life/numbers';
import type { GameEntry } from '../../app/game';
import { linksTo } from '../../app/invitation';
import { t } from '../../ui/l10n';

export type Activity = 'closed' | 'paused' | 'running' | 'still';

const SETTING = 'recess.life.showStatusBarItem';
/** A count that changes faster than this only flickers. */
const UPDATE_INTERVAL_MS = 250;

export class StatusItem implements Disposable {
  private readonly item = window.createStatusBarItem('life', StatusBarAlignment.Right);
  private readonly settingListener = workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration(SETTING)) {
      this.applySetting();
    }
  });
  private activity: Activity | undefined;
  private updatedAt = 0;

  /** Its tooltip leads to all the `games`. */
  constructor(private readonly games: readonly GameEntry[]) {
    this.item.name = t('Recess: Life');
    this.item.command = 'recess.life.toggle';
    this.show('closed', 0n);
    this.applySetting();
  }

  show(activity: Activity, generation: bigint): void {
    const isNew = activity !== this.activity;
    if (!isNew && (activity !== 'running' || Date.now() - this.updatedAt < UPDATE_INTERVAL_MS)) {
      return;
    }
    this.activity = activity;
    this.updatedAt = Date.now();
    this.item.text = textFor(activity, generation);
    if (isNew) {
      // VS Code parses it at once, which the first time is slow enough to deserve its own turn.
      setTimeout(() => (this.item.tooltip = tooltipFor(activity, this.games)));
    }
  }

  dispose(): void {
    this.item.dispose();
    this.settingListener.dispose();
  }

  private applySetting(): void {
    if (workspace.getConfiguration().get(SETTING) === false) {
      this.item.hide();
    } else {
      this.item.show();
    }
  }
}

function textFor(activity: Activity, generation: bigint): string {
  switch (activity) {
    case 'closed':
      return `$(play) ${t('Life')}`;
    case 'paused':
      return `$(debug-pause) ${t('Life: paused')}`;
    case 'running':
      return `$(pulse) ${t('Life: gen {0}', formatCount(generation))}`;
    case 'still':
      return `$(pulse) ${t('Life: still at gen {0}', formatCount(generation))}`;
  }
}

function tooltipFor(activity: Activity, games: readonly GameEntry[]): MarkdownString {
  const click = activity === 'paused' ? t('Click to resume Life') : t('Click to pause Life');
  const own =
    activity === 'closed'
      ? t("Click to run Conway's Life")
      : `${click} · [${t('Close')}](command:recess.life.close)`;
  const tooltip = new MarkdownString(`${own}\n\n---\n\n**Recess:** ${linksTo(games)}`);
  const openers = games.map(({ openingCommand }) => openingCommand);
  tooltip.isTrusted = { enabledCommands: ['recess.life.close', ...openers] };
  return tooltip;
}
