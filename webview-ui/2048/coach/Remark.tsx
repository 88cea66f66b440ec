import type { VNode } from 'preact';
import { Icon } from '../../common/Button';
import { focusBoard } from '../../common/focus';
import { keyOf } from '../../common/keys';
import { t } from '../../common/l10n';
import { asking } from '../channel';
import type { Shown } from './shown';
import { nameOf, reasonText } from './wording';

interface Props {
  lead?: string;
  shown: Shown;
}

/** The coach's words, and the button that plays its better line on the board. */
export function Remark({ lead, shown: { advice, lineMoves } }: Props): VNode {
  const { reason, line = [] } = advice ?? {};
  const words =
    lineMoves > 0
      ? [t('Move {0} of the better line. The new tiles are only an example.', lineMoves)]
      : [lead, reason && reasonText(reason)];
  const label = t(
    'Show the better line: {0}',
    line.map(({ direction }) => nameOf(direction)).join(' '),
  );
  return (
    <div class="remark">
      <p role="status">{words.filter(Boolean).join(' ')}</p>
      {line.length > 0 && (
        <button
          type="button"
          class="button secondary line"
          title={`${label} (${keyOf('showLine')})`}
          aria-label={label}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => {
            focusBoard();
            asking('showLine')();
          }}
        >
          {line.map(({ direction }, at) => (
            <span class={at + 1 === lineMoves ? 'shown' : undefined}>
              <Icon name={`arrow-${direction}`} />
            </span>
          ))}
        </button>
      )}
    </div>
  );
}
