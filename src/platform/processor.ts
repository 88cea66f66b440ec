import { cpus } from 'node:os';

export interface ProcessorTimes {
  cores: number;
  /** The time on a core, so far, of all processes but this one. */
  othersMs: number;
}

export function readProcessor(): ProcessorTimes | undefined {
  const cores = cpus();
  const busyMs = cores.reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0);
  const { user, system } = process.cpuUsage();
  return { cores: cores.length, othersMs: busyMs - (user + system) / 1000 };
}
