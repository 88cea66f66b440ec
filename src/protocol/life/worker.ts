import type { Question } from '../../games/life/analysis/subject';
import type { Message } from '../../games/messages';
import type { Format } from '../../games/life/formats/pattern';
import type { ViewerScript } from '../../games/life/formats/viewerScript';
import type { Point, Rectangle } from '../../games/life/geometry';
import type { Orientation } from '../../games/life/orientation';
import type { RuleOutline } from '../../games/life/rules/rule';
import type { SoupSeries } from '../../games/life/search/soups';
import type { Frame, Viewport } from '../../games/life/tree/frame';
import type { DatedEdit, EditText } from './edits';
import type { Finding } from './findings';

export interface WorldSummary {
  rule: RuleOutline;
  script?: ViewerScript;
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
  rule: RuleOutline | undefined;
  notes: Message[];
  /** The pattern as a file that needs no other. Nothing if the one that was given will do. */
  bytes?: Uint8Array;
}

/** By name, the rule files that the host has looked for, whether or not it found them. */
export type RuleFiles = ReadonlyMap<string, Uint8Array | undefined>;

/** The call has done nothing. The host is to look for this rule's file, and call again. */
export interface RuleWanted {
  wantedRule: string;
}

type OrWanted<Result> = Promise<Result | RuleWanted>;

type Stepped = Required<Preview> | undefined;

export interface LifeWorker {
  open(files: RuleFiles, source: Source, memoryLimit: number): OrWanted<Replaced>;
  /** Starts afresh at generation 0 under the same rule, with cells at random in the area if there is one. */
  scatter(area: Rectangle | undefined, seed: number): Replaced;
  /** Starts afresh with a soup, on the unbounded plane. */
  startSoup(series: SoupSeries, number: number, name: string): Replaced;
  /** `lender` is a pattern that has the rule. */
  changeRule(files: RuleFiles, rule: string, lender?: Uint8Array): OrWanted<Replaced>;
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
  preview(files: RuleFiles, bytes: Uint8Array): OrWanted<Preview>;
  /** A floating pattern a generation later, in its place. Nothing if it has died. */
  stepPattern(bytes: Uint8Array, orientation: Orientation, corner: Point): Stepped;
  /** The same for the cells of an area, as if they were alone. */
  stepArea(area: Rectangle): Stepped;
  /** As RLE for the clipboard, with the corner of the cells. Nothing if there are none. */
  copy(area: Rectangle | undefined): { text: string; corner: Point } | undefined;
  pack(): { bytes: Uint8Array; summary: WorldSummary };
  /** A file of the cells in the area, or of all. */
  write(format: Format, area: Rectangle | undefined): { bytes: Uint8Array; name?: string };
  /** A document's text, with the world's cells in place of its own. */
  rewrite(files: RuleFiles, text: string, formatIfBlank: Format): OrWanted<string>;
  beginInquiry(question: Question, area: Rectangle | undefined): void;
  /** One slice of work on it. */
  inquire(): Finding;
  endInquiry(): void;
  beginFilm(): void;
  /** One slice of work on the film's copy of the world. Gives its frame once it is so far ahead. */
  film(viewport: Viewport, ahead: number): Frame | undefined;
  endFilm(): void;
  /** One slice of work. Gives the objects of each soup that it has finished. */
  searchSoups(series: SoupSeries, first: number): string[][];
}

export type Method = keyof LifeWorker;
