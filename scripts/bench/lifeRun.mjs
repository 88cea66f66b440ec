// Usage: node lifeRun.mjs FILE GENERATIONS [RULES]. One cold run in a process of its own, so that the
// time includes compiling the kernels and the peak memory is this workload's alone.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { performance } from 'node:perf_hooks';
import headless from '../../dist/headless.js';

/** On Linux `maxRSS` would start from that of the parent process. */
function peakBytes() {
  const status = process.platform === 'linux' ? readFileSync('/proc/self/status', 'utf8') : '';
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
}

function findRule(name) {
  const ruleFile = rules && path.join(rules, `${name}.rule`);
  return ruleFile && existsSync(ruleFile) ? readFileSync(ruleFile) : undefined;
}

const [file, generations, rules] = process.argv.slice(2);
const idleBytes = process.memoryUsage.rss();
const startedAt = performance.now();
const world = await headless.life.open(readFileSync(file), { findRule });
world.advance(BigInt(generations));
const population = String(world.population);
const seconds = (performance.now() - startedAt) / 1000;
const megabytes = (peakBytes() - idleBytes) / 2 ** 20;
console.log(JSON.stringify({ population, seconds, megabytes }));
