import {
  commands,
  type InputBox,
  type OpenDialogOptions,
  type QuickPick,
  type QuickPickItem,
  type SaveDialogOptions,
  TextEditorSelectionChangeKind,
  Uri,
  window,
  workspace,
} from 'vscode';
import type { Claimant, FocusOwner } from '../focus/focusOwner';
import type { KeyGuard } from '../focus/keyGuard';

interface PickOptions<Item extends QuickPickItem> {
  title: string;
  placeholder?: string;
  items: Item[];
  /** It stays open while the user looks at something else. */
  staysOpen?: boolean;
  /** Hears an item's button, and gives the items that are left. */
  onButton?: (item: Item) => Promise<Item[]>;
}

interface TextOptions {
  title: string;
  placeholder: string;
  prompt?: string;
  /** Gives why the text cannot be taken, if it cannot. */
  problemWith: (text: string) => string | undefined;
}

/** Every picker and file dialog opens here, so that no page can take the focus from it. */
export class Pickers {
  constructor(
    private readonly focus: FocusOwner,
    private readonly guard: KeyGuard,
  ) {}

  pick<Item extends QuickPickItem>(options: PickOptions<Item>): Promise<Item | undefined> {
    const { onButton, staysOpen, ...looks } = options;
    const picker = Object.assign(window.createQuickPick<Item>(), looks);
    picker.matchOnDescription = true;
    picker.onDidTriggerItemButton(async ({ item }) => {
      // A question takes the focus, which would otherwise close the list.
      const { ignoreFocusOut } = picker;
      picker.ignoreFocusOut = true;
      picker.items = (await onButton?.(item)) ?? picker.items;
      picker.ignoreFocusOut = ignoreFocusOut;
      if (picker.items.length === 0) {
        picker.hide();
      }
    });
    return this.show(picker, () => picker.selectedItems[0], staysOpen);
  }

  askForText({ problemWith, ...looks }: TextOptions): Promise<string | undefined> {
    const box = Object.assign(window.createInputBox(), looks);
    const validText = (): string | undefined => {
      box.validationMessage = problemWith(box.value);
      return box.validationMessage === undefined ? box.value : undefined;
    };
    box.onDidChangeValue(validText);
    return this.show(box, validText);
  }

  async askWhatToOpen(options: OpenDialogOptions): Promise<Uri | undefined> {
    const defaultUri = options.defaultUri ?? workspaceFolder();
    return (await this.awaitDialog(window.showOpenDialog({ ...options, defaultUri })))?.[0];
  }

  askWhereToSave(fileName: string, options: SaveDialogOptions): Promise<Uri | undefined> {
    const folder = workspaceFolder();
    const defaultUri = folder && Uri.joinPath(folder, fileName);
    return this.awaitDialog(window.showSaveDialog({ ...options, defaultUri }));
  }

  /** `answerOf` gives nothing while there is nothing to accept. */
  private show<Answer>(
    input: InputBox | QuickPick<QuickPickItem>,
    answerOf: () => Answer | undefined,
    staysOpen = false,
  ): Promise<Answer | undefined> {
    // It survives a loss of focus for as long as its claim stands.
    input.ignoreFocusOut = true;
    let ownHidings = 0;
    const claimant: Claimant = {
      // Only showing it afresh gives the focus to its text box.
      takeFocus: () => {
        ownHidings++;
        input.hide();
        // A list that is shown again is empty until it is given its items.
        if ('items' in input) {
          input.items = [...input.items];
        }
        input.show();
      },
      onClaimEnded: (outcome) =>
        outcome === 'kept' ? (input.ignoreFocusOut = staysOpen) : input.hide(),
    };
    const clicks = window.onDidChangeTextEditorSelection(({ kind }) => {
      // The user has turned to their work, which a picker whose claim stands would not notice.
      if (kind === TextEditorSelectionChangeKind.Mouse && !staysOpen) {
        this.focus.release(claimant);
      }
    });
    return new Promise((resolve) => {
      input.onDidAccept(() => {
        const answer = answerOf();
        if (answer !== undefined) {
          resolve(answer);
          input.hide();
        }
      });
      input.onDidHide(() => {
        if (ownHidings-- === 0) {
          resolve(undefined);
          this.focus.noteClosed(claimant);
          clicks.dispose();
          input.dispose();
        }
      });
      this.guard.end();
      input.show();
      this.focus.claimForPicker(claimant);
    });
  }

  /** VS Code's own file dialog survives a loss of focus, but would then hear no key. */
  private async awaitDialog<Answer>(dialog: Thenable<Answer>): Promise<Answer> {
    const claimant = {
      takeFocus: () => void commands.executeCommand('workbench.action.focusQuickOpen'),
    };
    this.guard.end();
    this.focus.claimForDialog(claimant);
    try {
      return await dialog;
    } finally {
      this.focus.noteClosed(claimant);
    }
  }
}

function workspaceFolder(): Uri | undefined {
  return workspace.workspaceFolders?.[0]?.uri;
}
