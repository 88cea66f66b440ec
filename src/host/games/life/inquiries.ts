import { Refusal } from '../../../games/messages';
import type { Finding } from '../../../protocol/life/findings';
import type { ToHost } from '../../../protocol/life/panel';
import { areaFromText } from '../../../protocol/life/places';
import { causeOf } from '../../ui/notifications';
import type { Home } from './worldStore';
import type { WorldController } from './presenter';

/** Runs Identify and Census in the worker, a slice at a time, until they answer or are ended. */
export class Inquiries {
  private current: object | undefined;

  constructor(
    private readonly home: Home,
    private readonly shown: WorldController,
  ) {}

  /** The world must be the one that the user saw, so this is called in its turn. */
  async begin(request: ToHost & { type: 'inquire' }): Promise<void> {
    const { inquiry, question, area } = request;
    const { world } = this.shown;
    const post = (finding: Finding): void => this.home.post({ type: 'finding', inquiry, finding });
    this.current = request;
    try {
      await world.ask('beginInquiry', question, area && areaFromText(area));
      while (this.current === request) {
        const finding = await world.ask('inquire');
        post(finding);
        if (finding.state !== 'working' && this.current === request) {
          await this.end();
        }
      }
    } catch (error) {
      post({ state: 'refused', reason: causeOf(error) });
      if (!(error instanceof Refusal)) {
        this.shown.report(error);
      }
    }
  }

  async end(): Promise<void> {
    if (this.current) {
      this.current = undefined;
      await this.shown.world.ask('endInquiry');
    }
  }
}
