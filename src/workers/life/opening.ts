import type { Message } from '../../games/messages';
import { Heading, type Reading } from '../../games/life/formats/heading';
import { readOwnMacrocell } from '../../games/life/formats/macrocell';
import { readPacked } from '../../games/life/formats/packed';
import type { Pattern } from '../../games/life/formats/pattern';
import { readPattern, readText } from '../../games/life/formats/read';
import { readSelection } from '../../games/life/formats/selection';
import type { Machine } from '../../games/life/kernels';
import { checkFileSize } from '../../games/life/limits';
import { OutOfMemory } from '../../games/life/outOfMemory';
import { type FindRule, parseRule } from '../../games/life/rules/parse';
import { welcomePattern } from '../../games/life/welcome';
import { World } from '../../games/life/world';
import { gunzip, isGzipped } from '../../platform/gzip';
import { unpack } from '../../platform/life/patternFile';
import type { Source } from '../../protocol/life/worker';
import { replayEdits } from './edits';

interface Opened {
  world: World;
  notes: Message[];
}

export async function openSource(
  machine: Machine,
  source: Source,
  findRule: FindRule,
): Promise<Opened> {
  const { memoryLimit } = machine;
  const opened = ({ notes, ...pattern }: Reading): Opened => ({ world: new World(pattern), notes });
  switch (source.kind) {
    case 'file':
      checkReadable(source.bytes.length, memoryLimit);
      return opened(readPattern(machine, await unpack(source.bytes, memoryLimit / 2), findRule));
    case 'packed': {
      const world = new World(await unpacked(machine, source.bytes));
      replayEdits(world, source.edits);
      return { world, notes: [] };
    }
    case 'text':
      checkReadable(source.text.length, memoryLimit);
      return opened(readText(machine, source.text, findRule));
    case 'selection':
      return opened(readSelection(machine, source.text, source.tabSize, findRule));
    case 'welcome':
      return { world: new World(welcomePattern(machine, parseRule(source.rule))), notes: [] };
    case 'empty':
      return { world: World.empty(machine, parseRule(source.rule)), notes: [] };
  }
}

/** Reading a file takes several times its size. */
export function checkReadable(bytes: number, memoryLimit: number): void {
  checkFileSize(bytes);
  if (bytes > memoryLimit / 4) {
    throw new OutOfMemory(memoryLimit);
  }
}

/** Saves of version 2 hold their worlds as gzipped macrocell. */
async function unpacked(machine: Machine, bytes: Uint8Array): Promise<Pattern> {
  return isGzipped(bytes)
    ? readOwnMacrocell(new TextDecoder().decode(await gunzip(bytes)), new Heading(machine))
    : readPacked(machine, bytes);
}
