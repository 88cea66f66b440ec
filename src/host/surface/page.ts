import { createNanoEvents } from 'nanoevents';
import * as v from 'valibot';
import { CommonToHost, type CommonToPanel, type FocusPlace } from '../../protocol/common';
import type { FocusOwner, FocusPage } from '../focus/focusOwner';
import type { Placement, Surface } from './surface';

export interface PageEvents<ToHost> {
  /** The player asked for the page. */
  shown(): void;
  /** A page has begun to load, which leaves time to get things ready for it. */
  loading(): void;
  /** A fresh page is waiting to be told everything. `wallTime` is what the player's clock shows. */
  ready(wallTime: number): void;
  hidden(): void;
  boardBlurred(): void;
  message(message: ToHost): void;
  /** The page asks for a command, by its name in its game's table or in the shared one. */
  command(name: string): void;
  /** The user has pressed a shortcut, which may take them elsewhere. */
  shortcut(): void;
  /** The player is still pressing keys, though a banner has stopped the game. */
  strayKey(): void;
  /** The page has refused some input by itself. */
  refused(reason: string): void;
}

type Showing = 'usual' | 'beside' | 'moved';

/** All that a presenter needs of a page. */
export type PageChannel<ToPanel> = Pick<Page<unknown, ToPanel>, 'post' | 'postEarly'>;

/** The channel to whichever page a surface shows. A page is lost whenever its surface is hidden. */
export class Page<ToHost = unknown, ToPanel = never> implements FocusPage {
  readonly events = createNanoEvents<PageEvents<ToHost>>();
  /** Whether there is a page to hear `post`. */
  isReady = false;
  private hasFocus = false;
  /** Settles once `show` knows whether the page that it counted on is still there. */
  private showing: Promise<void> | undefined;
  private readonly awaitingRelease: (() => void)[] = [];
  private readonly awaitingPage: ((isReady: boolean) => void)[] = [];

  constructor(
    readonly surface: Surface,
    private readonly schema: v.GenericSchema<unknown, ToHost>,
    private readonly focus: FocusOwner,
    readonly isOfFile = false,
  ) {
    surface.events.on('message', (message) => this.receive(message));
    surface.events.on('deactivated', () => focus.noteDeactivated(this));
    surface.events.on('hidden', () => this.lose());
    surface.events.on('loading', () => {
      focus.noteLoading(this);
      this.events.emit('loading');
    });
  }

  get dockedGame(): string | undefined {
    return this.surface.dockedGame;
  }

  /** Shows the page with the focus. `moved` takes it to where it now belongs, even if it is in front. */
  show(placement: Showing = 'usual'): void {
    this.claimFocus(placement);
    this.events.emit('shown');
  }

  /** As `show`, but the player has not asked for the game, so a banner stays up. */
  claimFocus(placement: Showing = 'usual'): void {
    // Revealing passes the focus through an outer frame, and the keys of that moment are lost.
    if (placement === 'usual' && this.surface.isActive && this.isReady) {
      this.showing = this.deliver({ type: 'focusBoard' }).then(() => {
        if (!this.isReady && this.surface.isActive) {
          this.reveal(placement);
        }
      });
      this.focus.claimForPage(this, 'trying');
    } else {
      this.reveal(placement === 'moved' ? 'usual' : placement);
    }
  }

  /** Waits for the page that was shown. Gives false if it is hidden first. */
  async whenReady(): Promise<boolean> {
    await this.showing;
    return this.isReady || !this.surface.isOpen
      ? this.isReady
      : new Promise((resolve) => this.awaitingPage.push(resolve));
  }

  post(message: ToPanel | CommonToPanel): void {
    void this.deliver(message);
  }

  /** A page that is loading may hear it too, which saves a round trip. Tell it again when it is ready. */
  postEarly(message: ToPanel): void {
    if (this.surface.isVisible) {
      void this.surface.post(message);
    }
  }

  takeFocus(): void {
    this.surface.reveal('usual');
  }

  askForFocusReport(round: number): void {
    void this.whenReady().then(() => this.post({ type: 'reportFocus', round }));
  }

  keysReleased(): Promise<void> {
    if (!this.isReady || !this.hasFocus) {
      return Promise.resolve();
    }
    this.post({ type: 'awaitKeysReleased' });
    return new Promise((resolve) => this.awaitingRelease.push(resolve));
  }

  private reveal(placement: Placement): void {
    this.surface.reveal(placement);
    this.post({ type: 'focusBoard' });
    this.focus.claimForPage(this, 'taking');
  }

  /** Behind a maximised panel VS Code ends a page with no event, and only a message finds that out. */
  private async deliver(message: ToPanel | CommonToPanel): Promise<void> {
    if (this.isReady && !(await this.surface.post(message)) && this.isReady) {
      this.lose();
    }
  }

  private receive(message: unknown): void {
    const common = v.safeParse(CommonToHost, message);
    if (common.success) {
      return this.receiveCommon(common.output);
    }
    const own = v.safeParse(this.schema, message);
    if (own.success) {
      this.events.emit('message', own.output);
    } else {
      console.warn(`Recess ignored a message from a page: ${v.summarize(own.issues)}`);
    }
  }

  private receiveCommon(message: CommonToHost): void {
    switch (message.type) {
      case 'ready':
        this.isReady = this.surface.isVisible;
        if (this.isReady) {
          this.focus.noteLoading(this);
        }
        this.events.emit('ready', message.wallTime);
        return this.settleAwaitingPage();
      case 'focus':
        this.noteFocus(message.place, message.isByPointer);
        return void this.surface.post({ type: 'focusHeard' });
      case 'focusReport':
        return this.focus.noteAnswer(this, message.round, message.hasFocus);
      case 'keysReleased':
        return this.settleAwaitingRelease();
      case 'command':
        return this.events.emit('command', message.command);
      case 'shortcut':
      case 'strayKey':
        return this.events.emit(message.type);
      case 'refused':
        return this.events.emit('refused', message.reason);
    }
  }

  /**
   * The context key stays set on the page's controls, which stop their own keys. Clearing it there
   * would lose the first key after a menu or dialog, because the key lags the focus.
   */
  private noteFocus(place: FocusPlace, isByPointer: boolean): void {
    const hadFocus = this.hasFocus;
    this.hasFocus = place !== 'outside';
    if (!this.hasFocus) {
      this.settleAwaitingRelease();
      this.focus.noteBlur(this);
    } else if (this.surface.isVisible) {
      this.focus.noteFocus(this, isByPointer && !hadFocus);
    }
    if (place !== 'board') {
      this.events.emit('boardBlurred');
    }
  }

  private lose(): void {
    this.isReady = false;
    this.settleAwaitingPage();
    this.noteFocus('outside', false);
    this.focus.noteGone(this);
    this.events.emit('hidden');
  }

  private settleAwaitingPage(): void {
    this.awaitingPage.splice(0).forEach((resolve) => resolve(this.isReady));
  }

  private settleAwaitingRelease(): void {
    this.awaitingRelease.splice(0).forEach((resolve) => resolve());
  }
}
