import * as v from 'valibot';

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const RandomState = v.pipe(
  v.array(v.pipe(v.number(), v.integer())),
  v.length(4),
  v.readonly(),
);

/** What a page knows before its first message. */
export const PageData = v.object({
  version: v.string(),
  translations: v.record(v.string(), v.string()),
});
export type PageData = v.InferOutput<typeof PageData>;

/** `controls` is anything in the page but the board: the toolbar, the menu, a dialog. */
export const FocusPlace = v.picklist(['board', 'controls', 'outside']);
export type FocusPlace = v.InferOutput<typeof FocusPlace>;

export const CommonToHost = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('focus'), place: FocusPlace }),
  v.object({
    type: v.literal('command'),
    command: v.picklist(['saveGame', 'loadGame', 'backToWork']),
  }),
]);
export type CommonToHost = v.InferOutput<typeof CommonToHost>;

export const CommonToPanel = v.variant('type', [
  v.object({ type: v.literal('focusBoard') }),
  v.object({ type: v.literal('showHelp') }),
]);
export type CommonToPanel = v.InferOutput<typeof CommonToPanel>;
