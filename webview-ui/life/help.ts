import { withCommandKey } from '../common/format';
import type { HelpText } from '../common/Help';
import { t } from '../common/l10n';
import { status } from './state';

export function help(): HelpText {
  return {
    title: t("Conway's Life"),
    rules: [
      t(
        'Each generation, a live cell with two or three live neighbours survives, and a dead cell with exactly three is born. All else dies.',
      ),
      t(
        'Click toggles a cell, drag paints, and Shift+drag erases, even while it runs. Right drag, Space+drag or two fingers pan. The wheel or a pinch zooms.',
      ),
    ],
    keys: [
      [['Enter', 'Space'], t('Start or stop')],
      [['N', 'P'], t('Step, step back')],
      [['Home', 'G'], t('Rewind, Go to Generation')],
      [['[', ']'], t('Slower, faster')],
      status.peek()?.isDocument
        ? [['L'], t('Library')]
        : [['L', 'R', 'C'], t('Library, Random Fill, Reset')],
      [['↑', '←', '↓', '→'], t('Pan, or move a paste')],
      [['+', '−', 'F'], t('Zoom in, zoom out, fit')],
      [['D', 'Shift+D', 'S'], t('Draw, erase, select')],
      [[t('Shift+arrows')], t('Move the cursor, or select with it')],
      [['X', 'Q'], t('Toggle its cell, next state')],
      [['A', 'X', 'C', 'V'].map(withCommandKey), t('Select all, cut, copy, paste')],
      [['Z', 'Y'].map(withCommandKey), t('Undo, redo')],
      [[',', '.', 'H', 'V'], t('Rotate and flip')],
      [['Del', 'Shift+Del'], t('Clear inside, clear outside')],
      [['I', 'Shift+I'], t('Identify, Census')],
      [['F2'], t('Rename Pattern')],
      [['B', 'O', 'E'], t('Board and Rule, open, export')],
    ],
  };
}
