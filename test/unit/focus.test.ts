// A model of VS Code's late focus, in which every order of events is tried.
import assert from 'node:assert/strict';
import { inspect } from 'node:util';
import { type Claimant, FocusOwner, type FocusPage } from '../../src/host/focus/focusOwner';

type Step = () => void;

/** Each channel keeps its own order, and nothing orders one channel against another. */
class Workbench {
  readonly keys = new Map<string, boolean>();
  readonly owner = new FocusOwner((key, value) => this.keys.set(key, value));
  readonly channels = new Map<string, { step: Step; about: unknown }[]>();
  readonly pages = new Map<string, FocusPage>();
  readonly outcomes = new Map<string, string>();
  /** Where the focus really is. */
  focused = 'editor';

  constructor() {
    ['a', 'b'].forEach((name) => this.addPage(name));
  }

  send(channel: string, about: unknown, step: Step) {
    this.channels.set(channel, [...(this.channels.get(channel) ?? []), { step, about }]);
  }

  /** VS Code focuses a page by a message to it. */
  focusLate(name: string) {
    this.send(`to ${name}`, 'focus', () => this.moveFocus(name));
  }

  moveFocus(name: string, isByPointer = false) {
    const [before, after] = [this.pages.get(this.focused), this.pages.get(name)];
    if (before && before !== after) {
      this.send(`from ${this.focused}`, 'blur', () => this.owner.noteBlur(before));
    }
    if (after && before !== after) {
      this.send(`from ${name}`, { isByPointer }, () => this.owner.noteFocus(after, isByPointer));
    }
    this.focused = name;
  }

  show(name: string) {
    this.focusLate(name);
    this.owner.claimForPage(this.pages.get(name)!, 'taking');
  }

  openPicker() {
    // The workbench does this itself, before it passes on any later message to a page.
    const picker = this.claimant('picker', () => this.moveFocus('picker'));
    picker.takeFocus();
    this.owner.claimForPicker(picker);
    return picker;
  }

  /** VS Code gives the focus to the editor, and then tells the host. */
  closePicker(picker: Claimant) {
    this.moveFocus('editor');
    this.send('from picker', 'hidden', () => this.owner.noteClosed(picker));
  }

  playInDock() {
    this.addPage('dock');
    this.moveFocus('dock', true);
    this.settle();
  }

  close(name: string) {
    this.channels.delete(`to ${name}`);
    this.channels.delete(`from ${name}`);
    this.owner.noteGone(this.pages.get(name)!);
    this.pages.delete(name);
    this.focused = this.focused === name ? 'editor' : this.focused;
  }

  get waiting() {
    return [...this.channels.values()].filter((steps) => steps.length > 0);
  }

  settle() {
    while (this.waiting.length > 0) {
      this.waiting[0].shift()!.step();
    }
  }

  private claimant(name: string, takeFocus: Step): Claimant {
    return { takeFocus, onClaimEnded: (outcome) => this.outcomes.set(name, outcome) };
  }

  private addPage(name: string) {
    const page: FocusPage = {
      ...this.claimant(name, () => this.focusLate(name)),
      isOfFile: name === 'b',
      dockedGame: name === 'dock' ? 'life' : undefined,
      claimFocus: () => this.show(name),
      keysReleased: async () => {},
      askForFocusReport: (round) =>
        this.send(`to ${name}`, { round }, () => {
          const hasFocus = this.focused === name;
          this.send(`from ${name}`, { round, hasFocus }, () =>
            this.owner.noteAnswer(page, round, hasFocus),
          );
        }),
    };
    this.pages.set(name, page);
    this.owner.noteLoading(page);
  }
}

const MOST_STEPS = 40;

/** Checks how the start ends in each order of its events. Orders that meet in one state go on as one. */
function inEveryOrder(
  start: (workbench: Workbench) => void,
  check: (workbench: Workbench) => void,
) {
  const seen = new Set<string>();
  const toTry: number[][] = [[]];
  let endings = 0;
  for (let choices = toTry.pop(); choices; choices = toTry.pop()) {
    const workbench = new Workbench();
    start(workbench);
    choices.forEach((choice) => workbench.waiting[choice].shift()!.step());
    assert.ok(choices.length < MOST_STEPS, `It does not settle: ${choices.join('')}`);
    const state = inspect(workbench, { depth: Infinity });
    if (workbench.waiting.length === 0) {
      check(workbench);
      endings++;
    } else if (!seen.has(state)) {
      seen.add(state);
      toTry.push(...workbench.waiting.map((_, choice) => [...choices, choice]));
    }
  }
  assert.ok(endings > 0);
}

const endsWith = (name: string, keysAreOn: boolean) => (workbench: Workbench) =>
  assert.deepEqual(
    [workbench.focused, workbench.outcomes.get(name), workbench.keys.get('recess.boardFocus')],
    [name, 'kept', keysAreOn],
  );

describe('the focus, in every order of events,', () => {
  it('goes to a page that is shown, whose keys work at once', () => {
    inEveryOrder(
      (workbench) => {
        workbench.moveFocus('b');
        workbench.show('a');
        assert.equal(workbench.keys.get('recess.boardFocus'), true);
      },
      endsWith('a', true),
    );
  });

  it('stays with a picker that opens straight after a game', () => {
    inEveryOrder(
      (workbench) => {
        workbench.show('a');
        workbench.openPicker();
        assert.equal(workbench.keys.get('recess.boardFocus'), false);
      },
      endsWith('picker', false),
    );
  });

  it('stays with a picker when VS Code gives it back late to the page that had it', () => {
    inEveryOrder(
      (workbench) => {
        workbench.focusLate('a');
        workbench.openPicker();
      },
      endsWith('picker', false),
    );
  });

  it('goes to the second of two pages that are shown at once', () => {
    inEveryOrder(
      (workbench) => {
        workbench.show('a');
        workbench.show('b');
      },
      endsWith('b', true),
    );
  });

  it('goes to a page that is shown when VS Code gives it back late to another', () => {
    inEveryOrder(
      (workbench) => {
        workbench.focusLate('b');
        workbench.show('a');
      },
      endsWith('a', true),
    );
  });

  it('is given by VS Code to a page that cannot take it by itself', () => {
    inEveryOrder(
      (workbench) => {
        workbench.moveFocus('b', true);
        workbench.settle();
        workbench.moveFocus('editor');
        workbench.owner.claimForPage(workbench.pages.get('a')!, 'trying');
      },
      endsWith('a', true),
    );
  });

  it('stays with a page that the user clicks, even while a picker claims it', () => {
    inEveryOrder(
      (workbench) => {
        workbench.openPicker();
        workbench.moveFocus('a', true);
      },
      ({ focused, outcomes, keys }) =>
        assert.deepEqual(
          [focused, outcomes.get('picker'), keys.get('recess.boardFocus')],
          ['a', 'lost', true],
        ),
    );
  });

  for (const pickers of [1, 2]) {
    it(`goes back to a docked page after ${pickers} of its pickers in a row`, () => {
      inEveryOrder(
        (workbench) => {
          workbench.playInDock();
          Array.from({ length: pickers }, () => workbench.openPicker()).forEach((picker) =>
            workbench.closePicker(picker),
          );
        },
        ({ focused, keys }) =>
          assert.deepEqual([focused, keys.get('recess.dockedFocus')], ['dock', 'life']),
      );
    });
  }

  it("goes to the page that a docked page's picker opens, and not back", () => {
    inEveryOrder(
      (workbench) => {
        workbench.playInDock();
        // Each page that is there multiplies the orders to try.
        workbench.close('b');
        const picker = workbench.openPicker();
        workbench.settle();
        workbench.closePicker(picker);
        workbench.send('command', 'show', () => workbench.show('a'));
      },
      endsWith('a', true),
    );
  });

  it('waits for no answer from a page that is closed', () => {
    inEveryOrder(
      (workbench) => {
        workbench.openPicker();
        workbench.send('user', 'close', () => workbench.close('a'));
      },
      endsWith('picker', false),
    );
  });

  it("leaves the keys on when one page's blur comes after another's focus, and off after the last", () => {
    for (const last of ['b', 'editor']) {
      inEveryOrder(
        (workbench) => {
          workbench.moveFocus('a', true);
          workbench.settle();
          workbench.moveFocus('b', true);
          workbench.moveFocus(last, true);
        },
        ({ keys }) => assert.equal(keys.get('recess.boardFocus'), last === 'b'),
      );
    }
  });
});

describe('the focus', () => {
  it('is taken back for a file dialog until that is closed', () => {
    const workbench = new Workbench();
    const dialog = { takeFocus: () => workbench.moveFocus('dialog') };
    const afterLateFocus = () => (workbench.focusLate('a'), workbench.settle(), workbench.focused);
    workbench.owner.claimForDialog(dialog);
    assert.deepEqual([afterLateFocus(), afterLateFocus()], ['dialog', 'dialog']);
    workbench.owner.noteClosed(dialog);
    assert.equal(afterLateFocus(), 'a');
  });

  it('does not go back to a docked page that has closed, or that the user has turned from', () => {
    for (const hasClosed of [true, false]) {
      const workbench = new Workbench();
      workbench.playInDock();
      const picker = workbench.openPicker();
      workbench.settle();
      if (hasClosed) {
        workbench.close('dock');
      } else {
        workbench.owner.release(picker);
      }
      workbench.closePicker(picker);
      workbench.settle();
      assert.equal(workbench.focused, 'editor');
    }
  });

  it('is left with the editor that the user turns to while a page is loading', () => {
    const workbench = new Workbench();
    const page = workbench.pages.get('a')!;
    workbench.owner.claimForPage(page, 'taking');
    workbench.owner.noteDeactivated(page);
    workbench.settle();
    assert.deepEqual(
      [workbench.focused, workbench.keys.get('recess.boardFocus')],
      ['editor', false],
    );
  });

  it("gives the keys to a banner, but not in a file's editor", () => {
    const workbench = new Workbench();
    const keysIn = (name: string) => {
      workbench.moveFocus(name, true);
      workbench.settle();
      return [...workbench.keys].flatMap(([key, isSet]) => (isSet ? key : []));
    };
    workbench.owner.setBanner(true);
    assert.deepEqual(['a', 'b', 'editor'].map(keysIn), [
      ['recess.bannerFocus'],
      ['recess.boardFocus'],
      [],
    ]);
  });
});
