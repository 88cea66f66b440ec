import { createNanoEvents } from 'nanoevents';
import type { DockedView } from './dock';
import type { DockName } from './dockNames';
import type { EditorTab } from './editorTab';
import type { Location, Placement, Surface, SurfaceEvents } from './surface';

type Places = { editor: EditorTab } & Record<DockName, DockedView>;

/** A game's own surface: its tab or one of the docks, whichever is wanted when it is revealed. */
export class MovableSurface implements Surface {
  readonly events = createNanoEvents<SurfaceEvents>();
  private current: Surface;

  /** `prepare` is called before a place is revealed, and says which. */
  constructor(
    readonly places: Places,
    private readonly prepare: () => Location,
  ) {
    this.current = places.editor;
    for (const place of Object.values<Surface>(places)) {
      for (const event of ['loading', 'hidden', 'deactivated', 'message'] as const) {
        place.events.on(
          event,
          (message?: unknown) => place === this.current && this.events.emit(event, message),
        );
      }
    }
  }

  get isOpen(): boolean {
    return this.current.isOpen;
  }

  get isVisible(): boolean {
    return this.current.isVisible;
  }

  get isActive(): boolean {
    return this.current.isActive;
  }

  get dockedGame(): string | undefined {
    return this.current.dockedGame;
  }

  reveal(placement: Placement): void {
    this.moveTo(this.prepare()).reveal(placement);
  }

  /** Closes the place that it was in, if that is another. */
  moveTo<Name extends Location>(location: Name): Places[Name] {
    const before = this.current;
    const next = this.places[location];
    if (next !== before && before.isOpen) {
      this.events.emit('hidden');
    }
    this.current = next;
    if (next !== before) {
      before.close();
    }
    return next;
  }

  post(message: unknown): Promise<boolean> {
    return this.current.post(message);
  }

  close(): void {
    this.current.close();
  }
}
