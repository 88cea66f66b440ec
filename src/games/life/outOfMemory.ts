import { message, Refusal } from '../messages';
import { MEGABYTE } from './limits';

export class OutOfMemory extends Refusal {
  override readonly concernsInput = false;

  constructor(limitBytes: number) {
    super(
      message(
        'This pattern needs more memory than the limit of {0} MB. The setting recess.life.memoryLimit raises it.',
        Math.round(limitBytes / MEGABYTE),
      ),
    );
  }
}
