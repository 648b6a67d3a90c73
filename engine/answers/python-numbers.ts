// Python's arithmetic. An int is a bigint and a float is a number.

export type Numeric = bigint | number;

/** Thrown where Python would raise an error, or would take too long. */
export class Unworkable extends Error {}

const MOST_BITS = 20_000;

/** Gives up on the expression. */
export function giveUp(): never {
  throw new Unworkable();
}

const magnitude = (int: bigint) => (int < 0n ? -int : int);
const bitsOf = (int: bigint) => magnitude(int).toString(2).length;

/** The float nearest to a fraction, which dividing the nearest floats would not always give. */
function ratio(a: bigint, b: bigint): number {
  const shift = 66 + bitsOf(b) - bitsOf(a);
  const top = magnitude(a) << BigInt(Math.max(shift, 0));
  const bottom = magnitude(b) << BigInt(Math.max(-shift, 0));
  // The lowest bit records a remainder, so that rounding never mistakes the quotient for a tie.
  const quotient = Number((top / bottom) | BigInt(top % bottom > 0n));
  const half = Math.trunc(shift / 2);
  return (a < 0n === b < 0n ? quotient : -quotient) * 2 ** -half * 2 ** (half - shift);
}

function onInts(operator: string, a: bigint, b: bigint): Numeric {
  if (operator === '+') return a + b;
  if (operator === '-') return a - b;
  if (operator === '*') return a * b;
  if (operator === '**') {
    if (BigInt(bitsOf(a) - 1) * magnitude(b) > MOST_BITS) giveUp();
    const exponent = magnitude(a) > 1n || b === 0n ? magnitude(b) : 2n + (magnitude(b) % 2n);
    return b < 0n ? onInts('/', 1n, a ** exponent) : a ** exponent;
  }
  if (b === 0n) giveUp();
  if (operator === '/') return ratio(a, b);
  const remainder = ((a % b) + b) % b;
  return operator === '%' ? remainder : (a - remainder) / b;
}

function onFloats(operator: string, a: number, b: number): number {
  if (!Number.isFinite(a) || !Number.isFinite(b)) giveUp();
  if (operator === '+') return a + b;
  if (operator === '-') return a - b;
  if (operator === '*') return a * b;
  if (operator === '/') return a / b;
  if (operator === '**') {
    // JavaScript's own powers are a little off even for 10.0 ** -5, and differently so from engine to engine.
    if (Number.isInteger(a) && Number.isInteger(b)) return Number(onInts('**', BigInt(a), BigInt(b)));
    return b === 0.5 ? Math.sqrt(a) : a ** b;
  }
  const rest = a % b;
  const wraps = rest !== 0 && rest < 0 !== b < 0;
  return operator === '%' ? rest + (wraps ? b : 0) : Math.round((a - rest) / b) - Number(wraps);
}

/** The number, unless it is infinite, undefined or a huge int. */
export function modest(value: Numeric): Numeric {
  return (typeof value === 'bigint' ? bitsOf(value) <= MOST_BITS : Number.isFinite(value)) ? value : giveUp();
}

/** One of `+ - * / // % **`. */
export function calculate(operator: string, a: Numeric, b: Numeric): Numeric {
  const ints = typeof a === 'bigint' && typeof b === 'bigint';
  return modest(ints ? onInts(operator, a, b) : onFloats(operator, Number(a), Number(b)));
}
