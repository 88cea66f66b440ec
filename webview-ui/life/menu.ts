import type { ViewAction } from '../../src/protocol/life/actions';
import type { ToolState } from '../../src/protocol/life/panel';
import { withCommandKey } from '../common/format';
import { t } from '../common/l10n';
import type { MenuItem } from '../common/Menu';
import { asking } from './channel';
import { SELECTION_ACTS } from './selection';

export function menuOf(
  toolState: ToolState,
  isDocument: boolean,
  act: (action: ViewAction) => () => void,
): MenuItem[][] {
  return [
    [
      { label: t('Step Back'), shortcut: 'P', onPick: asking('stepBack') },
      { label: t('Rewind to the Start'), shortcut: 'Home', onPick: asking('rewind') },
      { label: t('Go to Generation...'), shortcut: 'G', onPick: asking('goToGeneration') },
    ],
    [
      { label: t('Fit to Panel'), shortcut: 'F', onPick: asking('fit') },
      {
        label: t('Follow the Pattern'),
        shortcut: 'Shift+F',
        isChecked: toolState.isFollowing,
        onPick: act('toggleFollow'),
      },
      {
        label: t('Population Graph'),
        shortcut: 'Shift+G',
        isChecked: toolState.showsGraph,
        onPick: act('toggleGraph'),
      },
    ],
    [
      { label: t('Identify'), shortcut: 'I', onPick: SELECTION_ACTS.identify },
      { label: t('Census'), shortcut: 'Shift+I', onPick: SELECTION_ACTS.census },
    ],
    [
      { label: t('Paste'), shortcut: withCommandKey('V'), onPick: asking('paste') },
      { label: t('Open Pattern...'), shortcut: 'O', onPick: asking('openPattern') },
      { label: t('Rename Pattern...'), shortcut: 'F2', onPick: act('rename') },
      { label: t('Export Pattern...'), shortcut: 'E', onPick: asking('exportPattern') },
      { label: t('Export as PNG...'), shortcut: 'Shift+E', onPick: act('exportImage') },
      ...(isDocument ? [{ label: t('Reopen as Text'), onPick: asking('reopenAsText') }] : []),
    ],
  ];
}
