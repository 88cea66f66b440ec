// Between the extension host and its own workers. Both ends are this code, and the values pass by
// structured clone, so these are types and not schemas.
import type { Message } from '../games/messages';

export interface Call {
  method: PropertyKey;
  args: unknown[];
}

/** A refusal leaves the worker sound. After a crash it must be replaced. */
export type Reply =
  { result: unknown } | { refusal: Message; line: number | undefined } | { crash: string };
