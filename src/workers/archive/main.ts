import { localFileAsBlob } from '../../platform/localFiles';
import type { ArchiveWorker } from '../../protocol/archive';
import { answerCalls } from '../answerCalls';
import { pack, unpack } from './zip';

answerCalls([], (): ArchiveWorker => ({
  pack: (files) => ({ bytes: pack(files) }),
  unpack: async (source) =>
    unpack(
      typeof source === 'string'
        ? await localFileAsBlob(source)
        : new Blob([source as Uint8Array<ArrayBuffer>]),
    ),
}));
