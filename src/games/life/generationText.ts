import { message, Refusal } from '../messages';
import { MOST_DIGITS } from './limits';

const LAST_GENERATION = 10n ** BigInt(MOST_DIGITS) - 1n;

/** Digits, alone or in groups of three. */
const WHOLE = /^(\d+|\d{1,3}(?:[,_' ]\d{3})+)$/;
const POWER = /^(\d+) ?(?:\^|\*\*) ?(\d+)$/;
const SCIENTIFIC = /^(\d+)(?:\.(\d+))?e\+?(\d+)$/i;

/** Reads `1000000`, `1,000,000`, `2^40` or `1.5e9`, or after `+` or `-` that many from now. */
export function parseGeneration(text: string, current: bigint, earliest: bigint): bigint {
  const [, sign = '', digits = ''] = /^([+-]?)(.*)$/s.exec(text.trim()) ?? [];
  const amount = parseAmount(digits.trim());
  if (amount === undefined) {
    throw new Refusal(message('Give a generation such as 5000, 1e6, 2^40 or +500.'));
  }
  const generation = { '+': current + amount, '-': current - amount }[sign] ?? amount;
  checkGeneration(generation);
  if (generation < earliest) {
    throw new Refusal(message('This world begins at generation {0}.', earliest));
  }
  return generation;
}

export function checkGeneration(generation: bigint): void {
  if (generation > LAST_GENERATION) {
    throw tooLate();
  }
}

function parseAmount(text: string): bigint | undefined {
  const power = POWER.exec(text);
  const scientific = SCIENTIFIC.exec(text);
  if (power) {
    return raise(BigInt(power[1]!), power[2]!);
  }
  if (scientific) {
    const [, whole, fraction = '', exponent] = scientific;
    const scaled = BigInt(whole! + fraction) * raise(10n, exponent!);
    const unit = 10n ** BigInt(fraction.length);
    if (scaled % unit !== 0n) {
      throw new Refusal(message('A generation is a whole number, which {0} is not.', text));
    }
    return scaled / unit;
  }
  return WHOLE.test(text) ? BigInt(text.replace(/\D/g, '')) : undefined;
}

function raise(base: bigint, exponent: string): bigint {
  // Judged before it is worked out: 9^999999999 would not fit in memory.
  if (Math.max(0.1, Math.log10(Number(base))) * Number(exponent) > MOST_DIGITS + 1) {
    throw tooLate();
  }
  return base ** BigInt(exponent);
}

function tooLate(): Refusal {
  return new Refusal(message('A generation has at most {0} digits.', MOST_DIGITS));
}
