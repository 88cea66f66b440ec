// What finished runs leave behind: history, bestiary and open levels. All derive from the records.
import * as v from 'valibot';
import { HERO_KINDS } from '../../../games/rogue/classic/heroes';
import { LEVELS, TOP_LEVEL } from '../../../games/rogue/classic/levels';
import { SPECIES, type Species } from '../../../games/rogue/classic/monsters';
import type { Encounter } from '../../../games/rogue/classic/run';
import { type RunHistory, FinishedRun } from '../../../protocol/rogue/panel';
import type { Records } from '../../saves/records/records';
import type { SavedRun } from './save';

/** One table for all runs keeps the totals small. Its counts tell heroes and levels apart. */
const TABLE = 'rogue';

/** It does nothing for a run that goes on, and counts each ending once. */
export function recordRun(records: Records, saved: SavedRun): void {
  const { id, run, origin, isAdvised, playedMs, end } = saved;
  const { scene, heroKind: hero, level, stage } = run;
  if (scene.kind !== 'ended' || !end) {
    return;
  }
  const hasWon = scene.outcome === 'won';
  const counts: Record<string, number> = { [hero]: 1, ...encounterCounts(run.encounters) };
  if (hasWon) {
    counts[`${hero}.won.${level}`] = 1;
  }
  const story: FinishedRun = {
    origin,
    hero,
    level,
    hasWon,
    stage,
    lastFoe: scene.monster.species,
    turns: run.fightTurns,
    relics: [...run.relics],
    isAdvised,
    endedAt: end.at,
  };
  records.report(id, {
    table: TABLE,
    isAssisted: false,
    stands: true,
    // Records are folded by this time, and a run may be finished long after it was begun.
    startedAt: end.at,
    origin: end.installation,
    score: 0,
    peak: stage,
    winMs: hasWon ? playedMs : undefined,
    counts,
    story,
  });
}

/** How a run ended, if that is still in the history. */
export function finishedRunOf(records: Records, id: string): FinishedRun | undefined {
  const story = records.endingOf(id)?.story;
  return v.is(FinishedRun, story) ? story : undefined;
}

/** A win on any level, with any hero, opens the next. */
export function highestOpenLevel(records: Records): number {
  const won = standingsOf(records).map(({ bestLevel }) => bestLevel);
  return Math.min(TOP_LEVEL, Math.max(...won) + 1);
}

/** The bestiary includes what the unfinished ones among `saves` have met. */
export function runHistoryOf(records: Records, saves: readonly SavedRun[]): RunHistory {
  const { counts = {} } = records.tally(TABLE, false);
  const runsById = new Map(saves.map(({ id, run }) => [id, run]));
  const unfinished = [...runsById.values()].filter(({ scene }) => scene.kind !== 'ended');
  const unrecorded = encounterCounts(unfinished.flatMap(({ encounters }) => encounters));
  const count = (name: string): number => (counts[name] ?? 0) + (unrecorded[name] ?? 0);
  const sightingOf = (species: Species): RunHistory['bestiary'][number] => ({
    species,
    slain: count(`${species}.slain`),
    escaped: count(`${species}.escaped`),
    died: count(`${species}.died`),
  });
  const facing = unfinished.flatMap(({ scene }) =>
    scene.kind === 'fight' ? scene.fight.monster.species : [],
  );

  return {
    standings: standingsOf(records),
    finishedRuns: records
      .recent(TABLE, false)
      .flatMap(({ story }) => (v.is(FinishedRun, story) ? story : []))
      .reverse(),
    bestiary: SPECIES.map(sightingOf).filter(
      ({ species, slain, escaped, died }) => slain + escaped + died > 0 || facing.includes(species),
    ),
  };
}

function standingsOf(records: Records): RunHistory['standings'] {
  const { counts = {} } = records.tally(TABLE, false);
  return HERO_KINDS.map((hero) => {
    const winsByLevel = LEVELS.map((level) => counts[`${hero}.won.${level}`] ?? 0);
    return {
      hero,
      runs: counts[hero] ?? 0,
      wins: winsByLevel.reduce((sum, wins) => sum + wins),
      bestLevel: winsByLevel.findLastIndex((wins) => wins > 0) + 1,
    };
  });
}

function encounterCounts(encounters: readonly Encounter[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { species, ending } of encounters) {
    counts[`${species}.${ending}`] = (counts[`${species}.${ending}`] ?? 0) + 1;
  }
  return counts;
}
