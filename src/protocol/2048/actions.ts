// Apart from the schemas, because activation needs these names and nothing else.

/** What the host does, for a button as for the command of the same name. */
export const ACTIONS = [
  'newGame',
  'continue',
  'undo',
  'redo',
  'hint',
  'autoplay',
  'faster',
  'slower',
  'review',
  'cancelReview',
  'replay',
  'closeReplay',
  'daily',
  'copyResult',
  'showRecords',
  'analyse',
  'exportGame',
  'importGame',
  'importBashSave',
] as const;
export type Action = (typeof ACTIONS)[number];
