import type { Question } from '../../games/life/analysis/subject';
import type { Message } from '../../games/messages';
import type { Format } from '../../games/life/formats/pattern';
import type { Rectangle } from '../../games/life/geometry';
import type { Frame, Viewport } from '../../games/life/tree/frame';
import type { DatedEdit, EditText } from './edits';
import type { Finding } from './findings';

export interface WorldSummary {
  rule: string;
  name: string | undefined;
  author?: string;
  generation: bigint;
  population: bigint;
}

/** A world has taken the place of the last. A call that fails leaves the last as it was. */
export interface Replaced {
  summary: WorldSummary;
  notes: Message[];
  footprint: number;
}

export type Source =
  | { kind: 'file'; bytes: Uint8Array }
  /** A world as a worker packed it, and what was done to it after. */
  | { kind: 'packed'; bytes: Uint8Array; edits: readonly DatedEdit[] }
  | { kind: 'text'; text: string }
  | { kind: 'selection'; text: string; tabSize: number }
  | { kind: 'empty' | 'welcome'; rule: string };

/** A pattern as it would float over the world. */
export interface Preview {
  picture: Frame;
  bounds: Rectangle;
  /** Only if the pattern names one. */
  rule: string | undefined;
  notes: Message[];
}

export interface LifeWorker {
  open(source: Source, memoryLimit: number): Promise<Replaced>;
  /** Starts afresh at generation 0 under the same rule, with cells at random in the area. */
  scatter(area: Rectangle, seed: number): Replaced;
  changeRule(rule: string): Replaced;
  /** Gives whether anything changed. */
  edit(edit: EditText): boolean;
  /** One slice of work, so it may end short of the target. */
  advance(target: bigint): { generation: bigint; isStill: boolean; footprint: number };
  /** Goes back to the target or to before it, and gives where. Nothing if it knows no way. */
  rewind(target: bigint): bigint | undefined;
  /** To follow the cells, it draws them all and gives their bounds. */
  look(
    viewport: Viewport,
    follows: boolean,
  ): { summary: WorldSummary; frame: Frame; followed?: Rectangle };
  bounds(): Rectangle | undefined;
  preview(bytes: Uint8Array): Preview;
  /** As RLE for the clipboard. Nothing if there are no cells. */
  copy(area: Rectangle | undefined): string | undefined;
  pack(): { bytes: Uint8Array; summary: WorldSummary };
  /** A file of the cells in the area, or of all. */
  write(format: Format, area: Rectangle | undefined): { bytes: Uint8Array; name?: string };
  /** A document's text, with the world's cells in place of its own. */
  rewrite(text: string, formatIfBlank: Format): string;
  beginInquiry(question: Question, area: Rectangle | undefined): void;
  /** One slice of work on it. */
  inquire(): Finding;
  endInquiry(): void;
}

export type Method = keyof LifeWorker;
