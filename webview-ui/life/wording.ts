import type { Behaviour } from '../../src/games/life/library/entry';
import { formatCount } from '../../src/protocol/life/numbers';
import type { Speed } from '../../src/protocol/life/speeds';
import { formatNumber } from '../common/format';
import { t } from '../common/l10n';

/** Grouped digits, or `1.845e19`. */
export function shortened(count: string | bigint): string {
  const value = BigInt(count);
  const digits = formatCount(value < 0n ? -value : value, formatNumber);
  return value < 0n ? `−${digits}` : digits;
}

export function describeSpeed(speed: Speed): { short: string; long: string } {
  if (speed === 'doubling') {
    return { short: '×2', long: t('Each step is twice as long as the last') };
  }
  if (typeof speed === 'string') {
    return { short: speed, long: t('{0} generations a step', speed) };
  }
  return {
    short: t('{0}/s', speed >= 6000 ? `${speed / 1000}k` : speed),
    long: t('{0} generation(s) a second', formatNumber(speed)),
  };
}

/** As Life's people write it: `c/4 diagonal`, `2c/7 orthogonal`, `(2,1)c/6 oblique`. */
function describeVelocity(period: number, x: number, y: number): string {
  const along = Math.max(Math.abs(x), Math.abs(y));
  const across = Math.min(Math.abs(x), Math.abs(y));
  const divisor = [period, along, across].reduce(greatestCommonDivisor);
  const [cells, generations] = [along / divisor, period / divisor];
  if (across > 0 && across < along) {
    return t('{0} oblique', `(${cells},${across / divisor})c/${generations}`);
  }
  const speed = `${cells > 1 ? cells : ''}c${generations > 1 ? `/${generations}` : ''}`;
  return across === 0 ? t('{0} orthogonal', speed) : t('{0} diagonal', speed);
}

/**
 * A move among hexagons, as the move among squares that is named alike. The six sides of a hexagon
 * are its orthogonal ways, and its corners the diagonal ones.
 */
export function likeSquareMove(x: number, y: number): { x: number; y: number } {
  const [least, middle, most] = [x, y, x - y].map(Math.abs).sort((first, second) => first - second);
  return least === middle ? { x: most!, y: most! } : { x: most!, y: least! };
}

export function describeDirection(x: number, y: number): string {
  const compass = [
    [t('north-west'), t('north'), t('north-east')],
    [t('west'), '', t('east')],
    [t('south-west'), t('south'), t('south-east')],
  ];
  return compass[Math.sign(y) + 1]![Math.sign(x) + 1]!;
}

export function describeBehaviour(behaviour: Behaviour): string {
  switch (behaviour.kind) {
    case 'stillLife':
      return t('Still life');
    case 'oscillator':
      return t('Oscillator, period {0}', behaviour.period);
    case 'loop':
      return t('Glider loop, period {0}', behaviour.period);
    case 'spaceship': {
      const { period, x, y } = behaviour;
      return t('Spaceship, {0}, period {1}', describeVelocity(period, x, y), period);
    }
    case 'gun':
      return t('Gun, period {0}', behaviour.period);
    case 'puffer':
      return t('Puffer, {0} more cells every {1} generations', behaviour.growth, behaviour.period);
    case 'quadratic':
      return t('Grows with the square of the time');
    case 'reflector':
      return t('Reflector, turns a glider by {0}°', behaviour.degrees);
    case 'synthesis':
      return t('Glider synthesis: {0} from {1} gliders', t(behaviour.makes), behaviour.gliders);
    case 'replicator':
      return t('Replicator, a copy after {0} generations', behaviour.period);
    case 'methuselah':
      return t('Methuselah, settles at generation {0}', formatNumber(behaviour.lifespan));
    case 'vanishes':
      return t('Methuselah, gone at generation {0}', formatNumber(behaviour.lifespan));
  }
}

function greatestCommonDivisor(first: number, second: number): number {
  return second === 0 ? first : greatestCommonDivisor(second, first % second);
}
