import type { Marking } from '../../../games/2048/coach/teaching';
import type { Board } from '../../../games/2048/slide';
import type { PracticeView, Topic } from '../../../protocol/2048/panel';

/** A few positions, each of which asks for the best move. It has nothing to do with the game. */
export class Practice {
  /** It is empty while the coach looks for them. */
  positions: Board[] = [];
  private at = 0;
  private readonly markings: Marking[] = [];

  constructor(readonly topic: Topic) {}

  get board(): Board | undefined {
    return this.positions[this.at];
  }

  get isAnswered(): boolean {
    return this.at < this.markings.length;
  }

  get view(): PracticeView {
    return {
      topic: this.topic,
      number: this.at + 1,
      count: this.positions.length,
      solved: this.markings.filter(({ isRight }) => isRight).length,
      marking: this.markings[this.at],
    };
  }

  noteMarking(marking: Marking): void {
    this.markings.push(marking);
  }

  /** Gives whether there is a position left. One that has no answer yet stays. */
  goOn(): boolean {
    if (this.isAnswered) {
      this.at++;
      return this.at < this.positions.length;
    }
    return true;
  }
}
