// What finished runs leave behind: history, bestiary, finds, and open levels and heroes. All derive from the records.
import * as v from 'valibot';
import { LEVELS, TOP_LEVEL } from '../../../games/rogue/classic/levels';
import { EVENT_KINDS } from '../../../games/rogue/descent/content/events';
import {
  DESCENT_HERO_KINDS,
  DESCENT_HEROES,
  type DescentHero,
} from '../../../games/rogue/descent/content/heroes';
import { POTION_KINDS } from '../../../games/rogue/descent/content/potions';
import { DESCENT_RELIC_KINDS } from '../../../games/rogue/descent/content/relics/relics';
import { type Encounter, outcomeOf } from '../../../games/rogue/events';
import { type Species, SPECIES } from '../../../games/rogue/monsters';
import { type AnyRun, HEROES_IN, type Mode, stageIn } from '../../../games/rogue/ruleSets';
import { FinishedRun, type NewRunForm, type RunHistory } from '../../../protocol/rogue/panel';
import type { Records } from '../../saves/records/records';
import type { SavedRun } from './save';

/** One table for each rule set keeps the totals small. Its counts tell heroes and levels apart. */
const TABLES: Record<Mode, string> = { classic: 'rogue', descent: 'descent' };

type Counts = Record<string, number>;

/** It does nothing for a run that goes on, and counts each ending once. */
export function recordRun(records: Records, saved: SavedRun): void {
  const { id, run, origin, isAdvised, playedMs, end } = saved;
  const { mode, scene, heroKind: hero, level } = run;
  if (scene.kind !== 'ended' || !end) {
    return;
  }
  const [hasWon, stage, known] = [scene.outcome === 'won', stageIn(run), countsOf(records, mode)];
  const once = [
    hero,
    ...(hasWon ? [`${hero}.won.${level}`] : []),
    ...Array.from({ length: bossesSlainIn(run) }, (_, index) => `bosses.${index + 1}`),
    // A find is stored only the first time, since the records must stay small.
    ...findsOf(run).filter((find) => !known[find]),
  ];
  const story: FinishedRun = {
    mode,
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
    table: TABLES[mode],
    isAssisted: false,
    stands: true,
    // Records are folded by this time, and a run may be finished long after it was begun.
    startedAt: end.at,
    origin: end.installation,
    score: 0,
    peak: stage,
    winMs: hasWon ? playedMs : undefined,
    counts: {
      ...Object.fromEntries(once.map((name) => [name, 1])),
      ...encounterCounts(run.encounters),
    },
    story,
  });
}

/** How a run ended, if that is still in the history. */
export function finishedRunOf(records: Records, id: string): FinishedRun | undefined {
  return finishedRunIn(records.endingOf(id)?.story);
}

/** A win on any level, with any hero, opens the next. Slaying Descent's bosses opens its heroes. */
export function openOf(records: Records, mode: Mode): NewRunForm['open'][Mode] {
  const won = standingsOf(records, mode).map(({ bestLevel }) => bestLevel);
  const isOpen = (hero: DescentHero): boolean =>
    DESCENT_HEROES[hero].bossesToUnlock === 0 ||
    runsPast(records, DESCENT_HEROES[hero].bossesToUnlock) > 0;
  return {
    highestLevel: Math.min(TOP_LEVEL, Math.max(...won) + 1),
    heroes: HEROES_IN[mode].filter(isOpen),
  };
}

/** The heroes that no other finished run has opened. */
export function heroesOpenedBy(records: Records, run: AnyRun): DescentHero[] {
  return DESCENT_HERO_KINDS.filter((hero) => {
    const bosses = DESCENT_HEROES[hero].bossesToUnlock;
    return outcomeOf(run) && bosses <= bossesSlainIn(run) && runsPast(records, bosses) === 1;
  });
}

/** How many finished runs of Descent have slain so many bosses. */
export function runsPast(records: Records, bosses: number): number {
  return countsOf(records, 'descent')[`bosses.${bosses}`] ?? 0;
}

/** The bestiary and the finds include those of the unfinished ones among `saves`. */
export function runHistoryOf(records: Records, saves: readonly SavedRun[], mode: Mode): RunHistory {
  const counts = countsOf(records, mode);
  const runsById = new Map(saves.map(({ id, run }) => [id, run]));
  const unfinished = [...runsById.values()].filter((run) => run.mode === mode && !outcomeOf(run));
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
  const held = unfinished.flatMap(findsOf);

  return {
    mode,
    standings: standingsOf(records, mode),
    finishedRuns: records
      .recent(TABLES[mode], false)
      .flatMap(({ story }) => finishedRunIn(story) ?? [])
      .reverse(),
    bestiary: SPECIES.map(sightingOf).filter(
      ({ species, slain, escaped, died }) => slain + escaped + died > 0 || facing.includes(species),
    ),
    finds: [...DESCENT_RELIC_KINDS, ...POTION_KINDS, ...EVENT_KINDS].filter(
      (find) => counts[find] || held.includes(find),
    ),
  };
}

function countsOf(records: Records, mode: Mode): Counts {
  return records.tally(TABLES[mode], false).counts ?? {};
}

function finishedRunIn(story: unknown): FinishedRun | undefined {
  const parsed = v.safeParse(FinishedRun, story);
  return parsed.success ? parsed.output : undefined;
}

function findsOf(run: AnyRun): string[] {
  return run.mode === 'descent' ? [...run.found, ...run.events] : [];
}

function bossesSlainIn({ mode, encounters }: AnyRun): number {
  return mode === 'descent'
    ? encounters.filter(({ rank, ending }) => rank === 'boss' && ending === 'slain').length
    : 0;
}

function standingsOf(records: Records, mode: Mode): RunHistory['standings'] {
  const counts = countsOf(records, mode);
  return HEROES_IN[mode].map((hero) => {
    const winsByLevel = LEVELS.map((level) => counts[`${hero}.won.${level}`] ?? 0);
    return {
      hero,
      runs: counts[hero] ?? 0,
      wins: winsByLevel.reduce((sum, wins) => sum + wins),
      bestLevel: winsByLevel.findLastIndex((wins) => wins > 0) + 1,
    };
  });
}

function encounterCounts(encounters: readonly Encounter[]): Counts {
  const counts: Counts = {};
  for (const { species, ending } of encounters) {
    counts[`${species}.${ending}`] = (counts[`${species}.${ending}`] ?? 0) + 1;
  }
  return counts;
}
