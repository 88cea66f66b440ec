import type { Journal } from '../../../games/2048/journal';
import type { ReplayView } from '../../../protocol/2048/panel';
import type { Review } from './review';

/** A look back through a game, which changes nothing in it. */
export class Replay {
  review: Review | undefined;

  constructor(
    readonly journal: Journal,
    public position: number,
  ) {}

  get view(): ReplayView {
    const { position, journal } = this;
    return {
      position,
      first: journal.first,
      last: journal.last,
      played: journal.moveAt(position),
      advice: this.review?.verdictAt(position),
    };
  }

  seek(position: number): void {
    this.position = Math.max(this.journal.first, Math.min(this.journal.last, position));
  }

  seekMistake(way: -1 | 1): void {
    const ahead = (this.review?.mistakes ?? [])
      .filter((position) => way * (position - this.position) > 0)
      .sort((first, second) => way * (first - second));
    this.seek(ahead[0] ?? this.position);
  }
}
