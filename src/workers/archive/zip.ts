// The file of Export All Saves: a zip of the saves' files, and an index of their checksums.
import { buf as checksumOf } from 'crc-32';
import { unzipSync, zipSync } from 'fflate';
import * as v from 'valibot';
import { message, Refusal } from '../../games/messages';
import {
  type ArchiveFiles,
  checkArchiveSize,
  newerVersion,
  type Unpacked,
} from '../../protocol/archive';
import { fromBytes, toBytes } from '../../protocol/json';

const INDEX = 'recess.json';
const OWN_PATH = /^\w+\/[\w-]+\.\w+$/;
const VERSION = 1;
const MEGABYTE = 2 ** 20;
/** Room for the names of some 300,000 entries. */
const LONGEST_DIRECTORY = 32 * MEGABYTE;

/** Every entry with its CRC-32, so that one that is missing or changed is noticed. */
const Index = v.object({
  version: v.number(),
  files: v.record(v.pipe(v.string(), v.regex(OWN_PATH)), v.number()),
});

export function pack(files: ArchiveFiles): Uint8Array {
  // A system or a user may have left files of their own among the saves.
  const own = [...files].filter(([path]) => OWN_PATH.test(path));
  const checksums = own.map(([path, bytes]) => [path, checksumOf(bytes)] as const);
  const index = toBytes({ version: VERSION, files: Object.fromEntries(checksums) });
  // Not compressed, so that an export of large worlds is done at once.
  return zipSync({ [INDEX]: index, ...Object.fromEntries(own) }, { level: 0 });
}

export async function unpack(file: Blob): Promise<Unpacked> {
  await checkNamesIndex(file);
  return entriesOf(new Uint8Array(await file.arrayBuffer()));
}

/** A zip lists its entries at its end, so a foreign one is refused without being read. */
async function checkNamesIndex(file: Blob): Promise<void> {
  if ((await file.slice(0, 2).text()) !== 'PK') {
    throw notAZip();
  }
  for (let end = file.size; end > Math.max(0, file.size - LONGEST_DIRECTORY); end -= MEGABYTE) {
    const piece = file.slice(Math.max(0, end - MEGABYTE), end + INDEX.length);
    if ((await piece.text()).includes(INDEX)) {
      return;
    }
  }
  throw notAnExport();
}

function entriesOf(bytes: Uint8Array): Unpacked {
  // Unpacking it and zipping it again puts everything into a folder.
  const [found] = Object.entries(unzip(bytes, (path) => `/${path}`.endsWith(`/${INDEX}`)));
  const index = found && fromBytes(found[1]);
  if (v.is(v.object({ version: v.number() }), index) && index.version > VERSION) {
    throw newerVersion();
  }
  if (!found || !v.is(Index, index)) {
    throw notAnExport();
  }
  const folder = found[0].slice(0, -INDEX.length);
  const unzipped = unzip(bytes, (path) => path.slice(folder.length) in index.files);
  const entries = Object.entries(index.files).map(([path, checksum]) => {
    const content = unzipped[folder + path];
    if (!content || checksumOf(content) !== checksum) {
      throw new Refusal(message('Its entry {0} is missing or damaged.', path));
    }
    return [path, content] as const;
  });
  return { files: new Map(entries), checksums: index.files };
}

function unzip(bytes: Uint8Array, isWanted: (path: string) => boolean): Record<string, Uint8Array> {
  let size = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    size += isWanted(name) ? originalSize : 0;
    checkArchiveSize(size);
    return isWanted(name);
  };
  try {
    return unzipSync(bytes, { filter });
  } catch (error) {
    throw error instanceof Refusal ? error : notAZip();
  }
}

function notAZip(): Refusal {
  return new Refusal(message('It is not a zip file, or it is cut short.'));
}

function notAnExport(): Refusal {
  return new Refusal(message('It was not written by Export All Saves.'));
}
