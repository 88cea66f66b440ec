import type { ViewAction } from '../../src/protocol/life/actions';
import type { ToolState } from '../../src/protocol/life/panel';
import { keyOf } from '../common/keys';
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
      { label: t('Step Back'), shortcut: keyOf('stepBack'), onPick: asking('stepBack') },
      { label: t('Rewind to the Start'), shortcut: keyOf('rewind'), onPick: asking('rewind') },
      {
        label: t('Go to Generation...'),
        shortcut: keyOf('goToGeneration'),
        onPick: asking('goToGeneration'),
      },
    ],
    [
      { label: t('Fit to Panel'), shortcut: keyOf('fit'), onPick: asking('fit') },
      {
        label: t('Follow the Pattern'),
        shortcut: keyOf('toggleFollow'),
        isChecked: toolState.isFollowing,
        onPick: act('toggleFollow'),
      },
      {
        label: t('Population Graph'),
        shortcut: keyOf('toggleGraph'),
        isChecked: toolState.showsGraph,
        onPick: act('toggleGraph'),
      },
      { label: t('Next Colour Theme'), shortcut: keyOf('nextTheme'), onPick: asking('nextTheme') },
    ],
    [
      { label: t('Identify'), shortcut: keyOf('identify'), onPick: SELECTION_ACTS.identify },
      { label: t('Census'), shortcut: keyOf('census'), onPick: SELECTION_ACTS.census },
      ...(isDocument
        ? []
        : [
            {
              label: t('Soup Search...'),
              shortcut: keyOf('searchSoups'),
              onPick: act('searchSoups'),
            },
          ]),
    ],
    [
      { label: t('Paste'), shortcut: keyOf('paste'), onPick: asking('paste') },
      {
        label: t('Paste in Place'),
        shortcut: keyOf('pasteInPlace'),
        onPick: asking('pasteInPlace'),
      },
      {
        label: t('Open Pattern...'),
        shortcut: keyOf('openPattern'),
        onPick: asking('openPattern'),
      },
      { label: t('Rename Pattern...'), shortcut: keyOf('rename'), onPick: act('rename') },
      {
        label: t('Export Pattern...'),
        shortcut: keyOf('exportPattern'),
        onPick: asking('exportPattern'),
      },
      { label: t('Export as PNG...'), shortcut: keyOf('exportImage'), onPick: act('exportImage') },
      { label: t('Export as Animated GIF...'), onPick: act('exportFilm') },
      ...(isDocument ? [{ label: t('Reopen as Text'), onPick: asking('reopenAsText') }] : []),
    ],
  ];
}
