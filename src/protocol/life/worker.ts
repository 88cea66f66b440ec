// Between the extension host and its own Life worker. Both ends are this code, and the values
// pass by structured clone, so these are types and not schemas.
import type { Message } from '../../games/life/errors';
import type { Format } from '../../games/life/formats/write';
import type { Point, Rectangle } from '../../games/life/geometry';
import type { Frame, Viewport } from '../../games/life/tree/frame';

export interface Summary {
  rule: string;
  name: string | undefined;
  generation: bigint;
  population: bigint;
}

/** A world has taken the place of the last. A call that fails leaves the last as it was. */
export interface Replaced {
  summary: Summary;
  notes: Message[];
}

export type Source =
  | { kind: 'file'; bytes: Uint8Array }
  | { kind: 'empty' | 'welcome'; rule: string }
  | { kind: 'random'; rule: string; area: Rectangle; seed: number };

export interface LifeWorker {
  open(source: Source, memoryLimit: number): Promise<Replaced>;
  changeRule(rule: string): Replaced;
  /** Each gives whether a cell changed. */
  toggle(cell: Point): boolean;
  drawLine(from: Point, to: Point, mode: 'paint' | 'erase'): boolean;
  /** One slice of work, so it may end short of the target. */
  advance(target: bigint): { generation: bigint; isStill: boolean };
  look(viewport: Viewport): { summary: Summary; frame: Frame };
  bounds(): Rectangle | undefined;
  write(format: Format, isGzipped: boolean): Promise<{ bytes: Uint8Array; summary: Summary }>;
}

export type Method = keyof LifeWorker;

export interface Request {
  method: Method;
  args: unknown[];
}

/** A refusal leaves the worker sound. After a crash it must be replaced. */
export type Reply =
  { result: unknown } | { refusal: Message; line: number | undefined } | { crash: string };
