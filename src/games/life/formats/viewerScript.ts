// The commands for LifeViewer that a pattern's comments may have between [[ and ]].
import type { Point, Rectangle } from '../geometry';

const MOST_LABELS = 200;
const LONGEST_LABEL = 200;
const MOST_IGNORED = 30;
/** LifeViewer's own limit on X, Y and the places of labels is lower. */
const FARTHEST = 1e9;
/** Its generations a second, where a script gives only a step. */
const USUAL_RATE = 60;

/** JSON, as saves and messages hold it. Places are counted in cells from `origin`. */
export interface ViewerScript {
  origin: { x: string; y: string };
  /** A label is in full view at its own zoom, in pixels a cell. */
  labels: { x: number; y: number; zoom: number; text: string }[];
  middle?: { x: number; y: number };
  zoom?: number;
  generationsASecond?: number;
  starts: boolean;
  follows: boolean;
  /** The commands that Recess does nothing with. */
  ignored: string[];
}

/** What follows one of these belongs to a later moment or view, up to the end of the script. */
const LATER_VIEWS = ['T', 'PAUSE', 'POI'];
/** The word after one of these is its argument. */
const NAMING = ['THEME', 'COLOR', 'COLOUR', 'PASTEMODE', 'LABELALIGN', 'RLE', 'PASTE'];
const OF_A_VIEW = ['X', 'Y', 'Z', 'ZOOM', 'GPS', 'STEP', 'AUTOFIT'];

/** `corner` is where the file's first row begins, and `bounds` are those of its cells. */
export function readViewerScript(
  comments: readonly string[],
  corner: Point,
  bounds: Rectangle,
): ViewerScript | undefined {
  const words = scriptWordsIn(comments);
  if (words.length === 0) {
    return undefined;
  }
  const numbers = new Map<string, number>();
  const flags = new Set<string>();
  const labels: ViewerScript['labels'] = [];
  const ignored = new Set<string>();
  let isLater = false;

  for (let at = 0; at < words.length; at++) {
    const command = words[at]!.toUpperCase();
    const [first, second, third] = words.slice(at + 1, at + 4).map(numberOf);
    const text = words.slice(at + 4, at + 6).find((word) => word.startsWith('"'));
    isLater ||= LATER_VIEWS.includes(command);
    const isHonoured = !(isLater && OF_A_VIEW.includes(command));

    if (command === 'LABEL' && first !== undefined && second !== undefined && third && text) {
      labels.push({ x: first, y: second, zoom: zoomOf(third), text: textOf(text) });
    } else if (isHonoured && (command === 'AUTOSTART' || command === 'AUTOFIT')) {
      flags[words[at + 1]?.toUpperCase() === 'OFF' ? 'delete' : 'add'](command);
    } else if (isHonoured && OF_A_VIEW.includes(command) && first !== undefined) {
      numbers.set(command === 'Z' ? 'ZOOM' : command, first);
    } else if (/^[A-Z]{1,30}$/.test(command) && !['OFF', 'FIXED'].includes(command)) {
      ignored.add(command);
      at += Number(NAMING.includes(command));
    }
  }
  const [x, y, zoom, rate, step] = ['X', 'Y', 'ZOOM', 'GPS', 'STEP'].map((name) =>
    numbers.get(name),
  );
  const centre = (start: bigint, length: bigint): number =>
    Math.min(FARTHEST, Number(start) + Number(length) / 2);
  return {
    origin: { x: String(corner.x), y: String(corner.y) },
    labels: labels.slice(0, MOST_LABELS),
    middle:
      x || y
        ? {
            x: centre(bounds.x - corner.x, bounds.width) + (x ?? 0),
            y: centre(bounds.y - corner.y, bounds.height) + (y ?? 0),
          }
        : undefined,
    zoom: zoom ? zoomOf(zoom) : undefined,
    generationsASecond: rate || step ? Math.abs((rate || USUAL_RATE) * (step || 1)) : undefined,
    starts: flags.has('AUTOSTART'),
    follows: flags.has('AUTOFIT'),
    ignored: [...ignored].slice(0, MOST_IGNORED),
  };
}

/** A script may run over several lines. Text in quote marks is one word. */
function scriptWordsIn(comments: readonly string[]): string[] {
  const words: string[] = [];
  let isInside = false;
  for (const comment of comments) {
    const mayHaveScript: boolean = isInside || comment.includes('[[');
    for (const [word] of mayHaveScript ? comment.matchAll(/"[^"]{0,2000}"|\S+/g) : []) {
      if (word === '[[' || word === ']]') {
        isInside = word === '[[';
      } else if (isInside) {
        words.push(word);
      }
    }
  }
  return words;
}

/** It may be a fraction, as 1/4. */
function numberOf(word: string): number | undefined {
  const [, whole, divisor = '1'] = /^([+-]?\d*\.?\d+)(?:\/(\d+))?$/.exec(word.slice(0, 30)) ?? [];
  const number = Number(whole) / Number(divisor);
  return Math.abs(number) <= FARTHEST ? number : undefined;
}

/** A zoom of -4 is four cells a pixel. */
function zoomOf(number: number): number {
  return number < 0 ? -1 / number : number;
}

function textOf(quoted: string): string {
  return quoted.replace(/^"|"$/g, '').replaceAll('\\n', '\n').slice(0, LONGEST_LABEL);
}
