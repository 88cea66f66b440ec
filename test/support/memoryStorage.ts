import { type Clock, SYSTEM_CLOCK } from '../../src/host/base/clock';
import { StateQueue } from '../../src/host/saves/store/stateQueue';
import type { Notice, Storage } from '../../src/host/saves/store/storage';

/** One installation's `globalState` and files, shared by any number of windows. */
export class MemoryDisk {
  readonly state = new Map<string, string>();
  readonly files = new Map<string, { bytes: Uint8Array; modifiedAt: number }>();
  readonly notices: Notice[] = [];
  time = 1_000_000;
  refusesWrites = false;
  /** Files that can be neither read nor deleted. */
  readonly locked = new Set<string>();
  private windows = 0;

  get noticeKinds() {
    return [...new Set(this.notices.map(({ kind }) => kind))];
  }

  paths(folder: string) {
    return [...this.files.keys()].filter((path) => path.startsWith(`${folder}/`));
  }

  put(path: string, text: string) {
    this.files.set(path, { bytes: Buffer.from(text), modifiedAt: 0 });
  }

  text(path: string) {
    return Buffer.from(this.files.get(path)!.bytes).toString();
  }

  /** Unless it is given a clock, each look at the time finds it a millisecond later. */
  openWindow(clock: Clock = { ...SYSTEM_CLOCK, now: () => this.time++ }): Storage {
    const writing = async (write: () => void) => {
      if (this.refusesWrites) {
        throw new Error('The disk is full.');
      }
      write();
    };
    const unlocked = (path: string) => {
      if (this.locked.has(path)) {
        throw new Error(`${path} is locked.`);
      }
      return path;
    };
    return {
      windowId: `w${++this.windows}`,
      installationId: 'here',
      log: () => {},
      clock,
      report: (notice) => this.notices.push(notice),
      state: new StateQueue({
        get: (key) => (this.state.has(key) ? JSON.parse(this.state.get(key)!) : undefined),
        update: (key, value) =>
          writing(() =>
            value ? this.state.set(key, JSON.stringify(value)) : this.state.delete(key),
          ),
      }),
      files: {
        list: async (folder) => this.paths(folder).map((path) => path.slice(folder.length + 1)),
        read: async (path) => this.files.get(unlocked(path))?.bytes,
        modifiedAt: async (path) => this.files.get(path)?.modifiedAt,
        delete: (path) => writing(() => this.files.delete(unlocked(path))),
        write: (path, bytes) =>
          writing(() => {
            if (this.files.has(path) && !path.startsWith('damaged/')) {
              throw new Error(`${path} is being rewritten.`);
            }
            this.files.set(path, { bytes, modifiedAt: this.time });
          }),
      },
    };
  }
}
