import type { Finding } from '../../../protocol/life/findings';
import type { ToHost, ToPanel } from '../../../protocol/life/panel';
import { areaFromText, frameToText, fromText } from '../../../protocol/life/places';
import type { PageChannel } from '../../surface/page';
import { causeOf } from '../../ui/notifications';
import type { LifeSession } from './session';

type Inquiry = ToHost & { type: 'inquire' };
type FilmRequest = ToHost & { type: 'film' };

/** Long work on a copy of the world, done in the worker a slice at a time: Identify, Census and films. */
export class Studies {
  private inquiry: Inquiry | undefined;
  private filmRequest: FilmRequest | undefined;

  constructor(
    private readonly session: LifeSession,
    private readonly page: PageChannel<ToPanel>,
  ) {}

  /** It begins in turn, so that it asks about the world that the user saw. */
  beginInquiry(request: Inquiry): Promise<void> {
    return this.session.store.inTurn(() => void this.inquire(request));
  }

  endInquiry(): Promise<void> {
    return this.session.store.inTurn(() => this.dropInquiry());
  }

  async film(request: FilmRequest): Promise<void> {
    const { remote } = this.session.world;
    const viewport = { ...request.viewport, ...fromText(request.viewport) };
    let frame;
    this.filmRequest = request;
    try {
      await (request.ahead === 0 && remote.ask('beginFilm'));
      while (!frame && this.filmRequest === request) {
        frame = await remote.ask('film', viewport, request.ahead);
      }
    } finally {
      if (this.filmRequest === request) {
        this.page.post({ type: 'filmFrame', frame: frame && frameToText(frame) });
      }
    }
  }

  async endFilm(): Promise<void> {
    if (this.filmRequest) {
      this.filmRequest = undefined;
      await this.session.world.remote.ask('endFilm');
    }
  }

  private async inquire(request: Inquiry): Promise<void> {
    const { inquiry, question, area } = request;
    const { remote } = this.session.world;
    const post = (finding: Finding): void => this.page.post({ type: 'finding', inquiry, finding });
    this.inquiry = request;
    try {
      await remote.ask('beginInquiry', question, area && areaFromText(area));
      while (this.inquiry === request) {
        const finding = await remote.ask('inquire');
        post(finding);
        if (finding.state !== 'working' && this.inquiry === request) {
          await this.dropInquiry();
        }
      }
    } catch (error) {
      post({ state: 'refused', reason: causeOf(error) });
    }
  }

  private async dropInquiry(): Promise<void> {
    if (this.inquiry) {
      this.inquiry = undefined;
      await this.session.world.remote.ask('endInquiry');
    }
  }
}
