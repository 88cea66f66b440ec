import type { HelpText } from '../common/Help';
import { keyOf, keysOf } from '../common/keys';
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
      [[keyOf('startOrStop'), keyOf('startOrStop', -1)], t('Start or stop')],
      [keysOf(['step', 'stepBack']), t('Step, step back')],
      [keysOf(['rewind', 'goToGeneration']), t('Rewind, Go to Generation')],
      [keysOf(['slower', 'faster']), t('Slower, faster')],
      status.peek()?.isDocument
        ? [keysOf(['showLibrary']), t('Library')]
        : [keysOf(['showLibrary', 'randomFill', 'reset']), t('Library, Random Fill, Reset')],
      [keysOf(['panUp', 'panLeft', 'panDown', 'panRight']), t('Pan, or move a paste')],
      [keysOf(['zoomIn', 'zoomOut', 'fit']), t('Zoom in, zoom out, fit')],
      [keysOf(['drawTool', 'eraseTool', 'selectTool']), t('Draw, erase, select')],
      [[t('Shift+arrows')], t('Move the cursor, or select with it')],
      [keysOf(['toggleCell', 'nextState']), t('Toggle its cell, next state')],
      [keysOf(['selectAll', 'cut', 'copy', 'paste']), t('Select all, cut, copy, paste')],
      [[keyOf('undo'), keyOf('redo', -1)], t('Undo, redo')],
      [
        keysOf(['rotateAnticlockwise', 'rotateClockwise', 'flipLeftToRight', 'flipTopToBottom']),
        t('Rotate and flip'),
      ],
      [keysOf(['clearInside', 'clearOutside']), t('Clear inside, clear outside')],
      [keysOf(['stepAlone', 'pasteInPlace']), t('Step a selection or paste, paste in place')],
      [keysOf(['identify', 'census']), t('Identify, Census')],
      [keysOf(['searchSoups', 'nextTheme']), t('Soup Search, next colour theme')],
      [keysOf(['rename']), t('Rename Pattern')],
      [keysOf(['editBoard', 'openPattern', 'exportPattern']), t('Board and Rule, open, export')],
    ],
  };
}
