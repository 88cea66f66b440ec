// Apart from the schemas, because activation needs these names and nothing else.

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
] as const;
export type ViewAction = (typeof VIEW_ACTIONS)[number];

/** What the host does, for a button as for the command of the same name. */
export const HOST_ACTIONS = [
  'startOrStop',
  'step',
  'reset',
  'randomFill',
  'fit',
  'faster',
  'slower',
  'openPattern',
  'exportPattern',
  'goToGeneration',
] as const;
export type HostAction = (typeof HOST_ACTIONS)[number];
