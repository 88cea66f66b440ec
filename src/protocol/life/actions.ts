/** What only the panel can do, because it holds the camera. Keys reach it through the host. */
export const VIEW_ACTIONS = [
  'zoomIn',
  'zoomOut',
  'panUp',
  'panDown',
  'panLeft',
  'panRight',
  'cursorUp',
  'cursorDown',
  'cursorLeft',
  'cursorRight',
  'toggleCell',
  'editBoard',
  'showLibrary',
  'rename',
  'toggleFollow',
  'toggleGraph',
  'exportImage',
  'exportFilm',
  'searchSoups',
  'drawTool',
  'eraseTool',
  'selectTool',
  'nextState',
] as const;
export type ViewAction = (typeof VIEW_ACTIONS)[number];

/** As those, but they wait their turn in the host, so that they find the selection up to date. */
export const SELECTION_ACTIONS = [
  'cut',
  'copy',
  'clearInside',
  'clearOutside',
  'fillSelection',
  'rotateClockwise',
  'rotateAnticlockwise',
  'flipLeftToRight',
  'flipTopToBottom',
  'stepAlone',
  'identify',
  'census',
  'place',
  'stamp',
  'deselect',
] as const;
export type SelectionAction = (typeof SELECTION_ACTIONS)[number];

/** What the host does, for a button as for the command of the same name. */
export const HOST_ACTIONS = [
  'startOrStop',
  'step',
  'stepBack',
  'rewind',
  'goToGeneration',
  'faster',
  'slower',
  'reset',
  'randomFill',
  'undo',
  'redo',
  'paste',
  'pasteInPlace',
  'nextTheme',
  'selectAll',
  'fit',
  'openPattern',
  'exportPattern',
  'reopenAsText',
  'writeGeneration',
] as const;
export type HostAction = (typeof HOST_ACTIONS)[number];

export type Action = ViewAction | SelectionAction | HostAction;

export function isAmong<Name extends Action>(
  names: readonly Name[],
  action: Action,
): action is Name {
  return (names as readonly Action[]).includes(action);
}
