// Version 1 was a bare run, with one hero, one level, one boss and no relics.
import * as v from 'valibot';
import { MONSTERS } from '../../games/rogue/monsters';
import { NO_MARKS } from '../../games/rogue/state';
import { Count } from '../../protocol/common';
import { Species } from '../../protocol/rogue/run';

const RUN_POINTS_PER_FAILURE = 30;

const Fight = v.pipe(
  v.looseObject({ monster: v.looseObject({ species: Species }), turn: Count, failedRuns: Count }),
  v.transform((fight) => ({
    ...fight,
    phase: 0,
    step: (fight.turn - 1) % MONSTERS[fight.monster.species].phases[0]!.pattern.length,
    marks: { ...NO_MARKS, haste: fight.failedRuns * RUN_POINTS_PER_FAILURE },
    lastAction: null,
  })),
);

const TurnEvent = v.pipe(
  v.looseObject({ kind: v.string(), heavy: v.optional(v.boolean()) }),
  v.transform((event) => {
    switch (event.kind) {
      case 'counter':
        return { ...event, critical: false };
      case 'monsterHit':
        return { ...event, intent: event.heavy ? 'heavy' : 'strike' };
      case 'windUp':
        return { kind: 'paused', intent: 'windUp' };
      case 'braced':
        return { kind: 'paused', intent: 'brace' };
      default:
        return event;
    }
  }),
);

const Run = v.looseObject({
  seed: Count,
  hero: v.looseObject({ hitPoints: Count }),
  scene: v.looseObject({ fight: v.optional(Fight) }),
  log: v.array(v.looseObject({ event: v.optional(TurnEvent) })),
});

/** It fills in what is new. The current schema then checks the whole, and drops what is spare. */
export const Version1: v.GenericSchema<unknown, unknown> = v.pipe(
  Run,
  v.transform((run) => ({
    id: String(run.seed),
    origin: { kind: 'random', text: String(run.seed) },
    isAdvised: false,
    playedMs: 0,
    run: {
      ...run,
      level: 1,
      heroKind: 'knight',
      relics: [],
      boss: 'dragon',
      encounters: [],
      linesDropped: 0,
      scene: { ...run.scene, heroBegan: run.hero.hitPoints, relicsOwed: 0, phase: 0 },
    },
  })),
);
