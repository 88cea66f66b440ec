import * as v from 'valibot';

const Text = v.pipe(v.string(), v.maxLength(300));

/** What an agent's hook leaves for a window. */
export const HookSignal = v.object({
  agent: Text,
  /** As the agent names it. */
  event: Text,
  /** When the hook was started. One that the agent does not wait for may be overtaken. */
  at: v.number(),
  session: Text,
  /** The name of the folder that the agent works in. */
  folder: Text,
  isInTerminal: v.boolean(),
  /** The kind of a notification, or how a turn ended. */
  detail: v.optional(Text),
  tool: v.optional(Text),
});
export type HookSignal = v.InferOutput<typeof HookSignal>;
