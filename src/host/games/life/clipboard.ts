import { env } from 'vscode';
import type { EditMessage } from '../../../protocol/life/panel';
import {
  areaFromText,
  type AreaText,
  areaToText,
  frameToText,
} from '../../../protocol/life/places';
import { showBriefly } from '../../ui/notifications';
import { t } from '../../ui/l10n';
import type { Editing } from './editing';
import type { Home } from './worldStore';
import type { RemoteWorld } from './remoteWorld';
import { showNotes } from './wording';

/** Cells on their way to the system's clipboard, and the pattern that floats on its way back. */
export class Clipboard {
  private floating: Uint8Array | undefined;

  constructor(
    private readonly home: Home,
    private readonly world: RemoteWorld,
    private readonly editing: Editing,
  ) {}

  async copy(area: AreaText | undefined, cuts: boolean): Promise<void> {
    const text = await this.world.ask('copy', area && areaFromText(area));
    if (text === undefined) {
      showBriefly(t('There are no cells to copy'));
      return;
    }
    await env.clipboard.writeText(text);
    showBriefly(t('Copied as RLE'));
    if (cuts && area) {
      await this.editing.asOne(() => this.editing.add({ kind: 'clear', area, part: 'inside' }));
    }
  }

  async float(bytes: Uint8Array): Promise<void> {
    const { picture, bounds, rule, notes } = await this.world.ask('preview', bytes);
    this.floating = bytes;
    showNotes(notes);
    this.home.post({
      type: 'float',
      picture: frameToText(picture),
      bounds: areaToText(bounds),
      rule,
    });
  }

  async land({ corner, orientation, rule }: EditMessage & { type: 'land' }): Promise<void> {
    const { floating, editing } = this;
    if (floating === undefined) {
      return;
    }
    const text = new TextDecoder().decode(floating);
    await editing.asOne(async () => {
      if (rule !== undefined) {
        await editing.changeRule(rule);
      }
      await editing.add({ kind: 'paste', text, corner, orientation });
    });
  }

  async openFloating(): Promise<void> {
    if (this.floating !== undefined) {
      await this.home.openInPanel({ kind: 'file', bytes: this.floating });
    }
  }
}
