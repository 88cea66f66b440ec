// Every species, for a fight and a page to look up. What a seed deals comes from its own rule set's pools.
import { CLASSIC_MONSTERS, type ClassicSpecies } from './classic/monsters';
import { DESCENT_MONSTERS, type DescentSpecies } from './descent/content/monsters/monsters';
import type { SpeciesEntry } from './fight/species';

export type Species = ClassicSpecies | DescentSpecies;
export const MONSTERS: Record<Species, SpeciesEntry> = { ...CLASSIC_MONSTERS, ...DESCENT_MONSTERS };
export const SPECIES = Object.keys(MONSTERS) as Species[];
