/** Well-known rules, by their names in lower case without spaces or punctuation. */
const RULES_BY_NAME = new Map([
  ['life', 'B3/S23'],
  ['conway', 'B3/S23'],
  ['conwayslife', 'B3/S23'],
  ['gameoflife', 'B3/S23'],
  ['conwaysgameoflife', 'B3/S23'],
  ['highlife', 'B36/S23'],
  ['drylife', 'B37/S23'],
  ['eightlife', 'B3/S238'],
  ['pedestrianlife', 'B38/S23'],
  ['daynight', 'B3678/S34678'],
  ['dayandnight', 'B3678/S34678'],
  ['seeds', 'B2/S'],
  ['diamoeba', 'B35678/S5678'],
  ['serviettes', 'B234/S'],
  ['longlife', 'B345/S5'],
  ['2x2', 'B36/S125'],
  ['34life', 'B34/S34'],
  ['morley', 'B368/S245'],
  ['move', 'B368/S245'],
  ['maze', 'B3/S12345'],
  ['mazectric', 'B3/S1234'],
  ['coral', 'B3/S45678'],
  ['anneal', 'B4678/S35678'],
  ['replicator', 'B1357/S1357'],
  ['lifewithoutdeath', 'B3/S012345678'],
  ['antilife', 'B0123478/S01234678'],
  ['tlife', 'B3/S2-i34q'],
  ['justfriends', 'B2-a/S12'],
  ['briansbrain', '/2/3'],
  ['starwars', '345/2/4'],
  ['lifehistory', 'LifeHistory'],
  ['b3/s23history', 'LifeHistory'],
]);

export function ruleCalled(name: string): string | undefined {
  return RULES_BY_NAME.get(keyOfName(name));
}

export function keyOfName(name: string): string {
  return name.toLowerCase().replace(/[\s'’&_-]/g, '');
}
