import { type Point, type Rectangle, spanningBoth } from '../../../games/life/geometry';
import { type Orientation, UPRIGHT } from '../../../games/life/orientation';
import { message, Refusal } from '../../../games/messages';
import type { EditMessage } from '../../../protocol/life/panel';
import { areaFromText, type AreaText, toText } from '../../../protocol/life/places';
import type { Preview } from '../../../protocol/life/worker';
import type { Editing } from './editing';
import type { LiveWorld } from './liveWorld';

/** Copied text does not say where its cells lay. All worlds share this, as they share the clipboard. */
let lastCopy: { text: string; corner: Point } | undefined;

/** The cells that are out of a world for a moment: copied, floating, or stepped by themselves. The session calls it in turn. */
export class Clipboard {
  /** The pattern that waits to be placed. */
  floating: Uint8Array | undefined;

  constructor(
    private readonly world: LiveWorld,
    private readonly editing: Editing,
  ) {}

  /** As RLE. Nothing if there are no cells. */
  async copy(area: Rectangle | undefined): Promise<string | undefined> {
    const copy = await this.world.remote.ask('copy', area);
    lastCopy = copy ?? lastCopy;
    return copy?.text;
  }

  /** Its place is where it was copied from, or else where it would lie if it were opened. */
  async float(bytes: Uint8Array, isInPlace: boolean): Promise<void> {
    const { remote, events } = this.world;
    const preview = await remote.preview(bytes);
    // Windows changes the line ends of what is on the clipboard.
    const isLastCopy = isInPlace && textOf(bytes).replaceAll('\r', '') === lastCopy?.text;
    this.floating = preview.bytes ?? bytes;
    events.emit('notes', preview.notes);
    events.emit(
      'floated',
      isLastCopy ? movedTo(lastCopy!.corner, preview) : preview,
      isInPlace ? 'landing' : 'atCursor',
    );
  }

  async stepFloating(orientation: Orientation, corner: Point): Promise<void> {
    const { remote, events } = this.world;
    if (this.floating) {
      const stepped = await remote.ask('stepPattern', this.floating, orientation, corner);
      if (!stepped) {
        throw new Refusal(message('One more step would leave no cells to paste.'));
      }
      this.floating = stepped.bytes;
      events.emit('floated', stepped, 'inPlace');
    }
  }

  async land({ corner, orientation, rule }: EditMessage & { type: 'land' }): Promise<void> {
    const { floating, editing } = this;
    if (floating) {
      await (rule && editing.changeRule(rule.text, rule.isPatterns ? floating : undefined));
      await editing.add({ kind: 'paste', text: textOf(floating), corner, orientation });
    }
  }

  /** The cells of the area move on as if they were alone, and the world's generation stays. */
  async stepArea(area: AreaText): Promise<void> {
    const { world, editing } = this;
    const stepped = await world.remote.ask('stepArea', areaFromText(area));
    await editing.add({ kind: 'clear', area, part: 'inside' });
    if (stepped) {
      const { bytes, bounds } = stepped;
      await editing.add({
        kind: 'paste',
        text: textOf(bytes),
        corner: toText(bounds),
        orientation: UPRIGHT,
      });
      world.events.emit('selectionGrew', spanningBoth(areaFromText(area), bounds));
    }
  }
}

function movedTo(corner: Point, preview: Preview): Preview {
  const { picture, bounds } = preview;
  const inPicture = { x: picture.x + corner.x - bounds.x, y: picture.y + corner.y - bounds.y };
  return {
    ...preview,
    picture: { ...picture, ...inPicture },
    bounds: { ...bounds, x: corner.x, y: corner.y },
  };
}

function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}
