// VS Code focuses a webview late: 50 ms after it decides to, and then by a message to the frame. So
// a page can take the focus from a picker, or another page, that has opened meanwhile. No wait is
// long enough on a busy machine. Instead, whatever opens lays a claim, and the claim stands until
// each other page has answered that it does not have the focus. The question travels behind any
// such message, so that answer is final.
//
//   claim ── taking ── the claimant has it ── checking ── no other page has it ── kept
//              └────────── another page took it by itself ──────┘
//
// A click on another page, or a newer claim, ends a claim as lost.
//
// When a picker closes, VS Code gives the focus to the editor, even if it came from a docked page.
// The next game key would be typed into a file. So such a picker's claim is held until the picker
// closes, and then the page takes the focus back.

/** What can ask for the focus: a page, a picker or a dialog. */
export interface Claimant {
  takeFocus(): void;
  onClaimEnded?(outcome: 'kept' | 'lost'): void;
}

export interface FocusPage extends Claimant {
  /** Whether it edits one of the user's files. Such a page shows no banner, and keeps its keys. */
  readonly isOfFile: boolean;
  /** The id of its game, while it is in a docked view. Such a page has context keys of its own. */
  readonly dockedGame?: string;
  /** Takes the focus, under a claim of its own. */
  claimFocus(): void;
  /** The page answers with `noteAnswer`, once it has loaded. */
  askForFocusReport(round: number): void;
  /** Settles once no key is held down in the page. */
  keysReleased(): Promise<void>;
}

interface Claim {
  claimant: Claimant;
  /** The claimant, if it is a page. */
  page?: FocusPage;
  /** `trying` is `taking` for a page that tries to focus itself first. `held` lasts until a release. */
  phase: 'trying' | 'taking' | 'checking' | 'held';
  unanswered: Set<FocusPage>;
  /** The docked page that a picker or dialog took the focus from. */
  returnTo?: FocusPage;
}

/** The one owner of the focus, and of the context keys that every game key depends on. */
export class FocusOwner {
  /** The page that last had the focus, or was shown, and is still there. */
  lastPage: FocusPage | undefined;
  /** Those that are loaded or on their way. */
  private readonly pages = new Set<FocusPage>();
  /** The page that last said that it has the focus, and has not lost it since. */
  private holder: FocusPage | undefined;
  private claim: Claim | undefined;
  /** Numbers the questions, so that a late answer to an earlier one counts for nothing. */
  private round = 0;
  private hasBanner = false;
  private readonly published = new Map<string, boolean | string>();

  constructor(private readonly setContext: (key: string, value: boolean | string) => void) {}

  /** The page that has the focus, or is about to. */
  get page(): FocusPage | undefined {
    return this.claim ? this.claim.page : this.holder;
  }

  /** The page has been revealed, or else, with `trying`, told to focus itself. */
  claimForPage(page: FocusPage, phase: 'trying' | 'taking'): void {
    this.pages.add(page);
    this.begin({ claimant: page, page, phase, unanswered: new Set() });
    this.ask([page]);
  }

  /** The picker has been shown. */
  claimForPicker(picker: Claimant): void {
    this.claimForDialog(picker);
    if (!this.claim?.returnTo) {
      this.check();
    }
  }

  /** Nothing tells when a file dialog has appeared, so its claim stands until it is released. */
  claimForDialog(dialog: Claimant): void {
    const returnTo = this.page?.dockedGame ? this.page : this.claim?.returnTo;
    this.begin({ claimant: dialog, phase: 'held', unanswered: new Set(), returnTo });
  }

  /** The picker or dialog has closed. */
  noteClosed(claimant: Claimant): void {
    const returnTo = this.claim?.claimant === claimant ? this.claim.returnTo : undefined;
    this.release(claimant);
    if (returnTo && this.pages.has(returnTo)) {
      returnTo.claimFocus();
    }
  }

  /** Ends its claim, and leaves the focus where it is. */
  release(claimant: Claimant): void {
    if (this.claim?.claimant === claimant) {
      this.end('lost');
    }
  }

  noteLoading(page: FocusPage): void {
    this.pages.add(page);
  }

  noteGone(page: FocusPage): void {
    this.pages.delete(page);
    this.lastPage = this.lastPage === page ? undefined : this.lastPage;
    this.release(page);
    this.noteBlur(page);
    this.noteCleared(page);
  }

  noteFocus(page: FocusPage, isByPointer: boolean): void {
    const { claim } = this;
    this.holder = page;
    if (claim?.page === page) {
      this.check();
    } else if (claim && isByPointer) {
      this.end('lost');
    } else if (claim) {
      this.retake(claim);
    }
    this.publish();
  }

  /** One page's blur can arrive after another's focus, so only the holder's counts. */
  noteBlur(page: FocusPage): void {
    this.holder = this.holder === page ? undefined : this.holder;
    this.publish();
  }

  /** Another editor has become active: the user's choice, unless another page has the focus. */
  noteDeactivated(page: FocusPage): void {
    if (this.claim?.page === page) {
      this.check();
    }
  }

  noteAnswer(page: FocusPage, round: number, hasFocus: boolean): void {
    const { claim } = this;
    if (!claim || round !== this.round) {
      return;
    }
    if (hasFocus) {
      this.noteFocus(page, false);
    } else if (claim.phase === 'trying') {
      this.retake(claim);
    } else {
      this.noteCleared(page);
    }
  }

  /** While a banner is up, its keys take the place of the game's. */
  setBanner(hasBanner: boolean): void {
    this.hasBanner = hasBanner;
    this.publish();
  }

  /** Wait for this before moving the focus, or a held key goes on typing wherever it lands. */
  async keysReleased(): Promise<void> {
    await this.holder?.keysReleased();
  }

  private begin(claim: Claim): void {
    const before = this.claim;
    this.claim = claim;
    before?.claimant.onClaimEnded?.('lost');
    this.publish();
  }

  private retake(claim: Claim): void {
    claim.claimant.takeFocus();
    if (claim.page) {
      claim.phase = 'taking';
      this.ask([claim.page]);
    } else if (claim.phase === 'checking') {
      this.check();
    }
  }

  private check(): void {
    const claim = this.claim!;
    claim.phase = 'checking';
    this.ask([...this.pages].filter((page) => page !== claim.page));
    this.endIfAllCleared();
  }

  private ask(pages: FocusPage[]): void {
    const round = ++this.round;
    this.claim!.unanswered = new Set(pages);
    pages.forEach((page) => page.askForFocusReport(round));
  }

  private noteCleared(page: FocusPage): void {
    this.claim?.unanswered.delete(page);
    this.endIfAllCleared();
  }

  private endIfAllCleared(): void {
    if (this.claim?.phase === 'checking' && this.claim.unanswered.size === 0) {
      this.end('kept');
    }
  }

  private end(outcome: 'kept' | 'lost'): void {
    const { claim } = this;
    this.claim = undefined;
    claim?.claimant.onClaimEnded?.(outcome);
    this.publish();
  }

  /** A page's keys work from its claim on, and not only once it has loaded and reported the focus. */
  private publish(): void {
    const { page } = this;
    const isOnBanner = this.hasBanner && page?.isOfFile === false;
    const isInEditor = page !== undefined && page.dockedGame === undefined;
    this.lastPage = page ?? this.lastPage;
    this.publishKey('recess.boardFocus', isInEditor && !isOnBanner);
    this.publishKey('recess.bannerFocus', isInEditor && isOnBanner);
    this.publishKey(
      'recess.dockedFocus',
      page?.dockedGame && isOnBanner ? 'banner' : (page?.dockedGame ?? ''),
    );
    this.publishKey('recess.dockedGame', this.lastPage?.dockedGame ?? '');
  }

  private publishKey(key: string, value: boolean | string): void {
    if (this.published.get(key) !== value) {
      this.published.set(key, value);
      this.setContext(key, value);
    }
  }
}
