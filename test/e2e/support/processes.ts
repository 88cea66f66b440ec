// The processes of one test workbench, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';
import type { Profile } from '../../../scripts/vscode/profile';

export interface Process {
  id: number;
  parent: number;
  command: string;
}

/** A process may end while it is being read. */
function orNothing<Result>(read: () => Result) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const textOf = (file: string) => orNothing(() => readFileSync(`/proc/${file}`, 'utf8')) ?? '';

/** The server and the browser that this process started for the profile, and all under them. */
export function processesOf(profile: Profile): Process[] {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((name) => ({
      id: Number(name),
      parent: Number(/PPid:\s+(\d+)/.exec(textOf(`${name}/status`))?.[1]),
      command: textOf(`${name}/cmdline`).replaceAll('\0', ' '),
    }));
  const found = all.filter(
    ({ parent, command }) => parent === process.pid && command.includes(profile.folder),
  );
  for (const { id } of found) {
    found.push(...all.filter(({ parent }) => parent === id));
  }
  return found;
}

export function extensionHostsOf(profile: Profile) {
  return processesOf(profile).filter(({ command }) => command.includes('--type=extensionHost'));
}

/** The time on a core so far, by thread. */
function threadTimes(profile: Profile) {
  const threads = processesOf(profile).flatMap(({ id }) =>
    (orNothing(() => readdirSync(`/proc/${id}/task`)) ?? []).map((task) => `${id}/task/${task}`),
  );
  return new Map(threads.map((thread) => [thread, parseInt(textOf(`${thread}/schedstat`)) || 0]));
}

/** The share of one core that the whole workbench uses while `wait` lasts. */
export async function coreShare(profile: Profile, wait: () => Promise<unknown>) {
  const before = threadTimes(profile);
  const startedAt = performance.now();
  await wait();
  const used = [...threadTimes(profile)].map(([id, time]) => time - (before.get(id) ?? 0));
  const nanoseconds = used.reduce((sum, time) => sum + Math.max(0, time), 0);
  return nanoseconds / 1e6 / (performance.now() - startedAt);
}

export function residentMegabytes({ id }: Process) {
  return Number(/VmRSS:\s+(\d+)/.exec(textOf(`${id}/status`))?.[1]) / 1024;
}
