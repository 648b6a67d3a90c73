// Works out a parsed Python expression by walking its tree. No text is ever run as code.
import { calculate, giveUp, modest, Unworkable, type Numeric } from './python-numbers';
import { parsePython, type Expression, type Literal } from './python-syntax';

interface Sequence {
  readonly type: 'list' | 'tuple';
  readonly parts: readonly Value[];
}

/** A dict's values are kept by the `formOf` their keys. */
type Value = Literal | Sequence | { readonly type: 'dict'; readonly values: ReadonlyMap<string, Value> };

/** How many characters and elements one expression may handle in all. */
const BUDGET = 300_000;

interface Meter {
  left: number;
}

function charge(meter: Meter, amount: number): void {
  if ((meter.left -= amount) < 0) giveUp();
}

function numeric(value: Value): Numeric | undefined {
  if (typeof value === 'boolean') return BigInt(value);
  return typeof value === 'bigint' || typeof value === 'number' ? value : undefined;
}

function sequence(value: Value): Sequence | undefined {
  return typeof value === 'object' && value && value.type !== 'dict' ? value : undefined;
}

/** A text that two values share just when Python calls them equal, as it does `1`, `1.0` and `True`. */
function formOf(meter: Meter, value: Value): string {
  let form: string;
  if (typeof value !== 'object' || value === null) {
    const number = numeric(value);
    form =
      number === undefined
        ? JSON.stringify(value)
        : String(Number.isInteger(number) ? BigInt(number) : number);
  } else if (value.type === 'dict') {
    const pairs = [...value.values].map(([key, each]) => `${key}:${formOf(meter, each)}`);
    form = `{${pairs.sort().join()}}`;
  } else {
    const parts = value.parts.map((part) => formOf(meter, part)).join();
    form = value.type === 'list' ? `[${parts}]` : `(${parts})`;
  }
  charge(meter, form.length);
  return form;
}

function keyFormOf(meter: Meter, value: Value): string {
  const hashable = (each: Value): boolean =>
    typeof each !== 'object' || each === null || (each.type === 'tuple' && each.parts.every(hashable));
  const form = formOf(meter, value);
  return hashable(value) ? form : giveUp();
}

function repeated(meter: Meter, value: Value, count: Numeric | undefined): Value {
  const list = sequence(value);
  const length = typeof value === 'string' ? value.length : list?.parts.length;
  if (typeof count !== 'bigint' || length === undefined) return giveUp();
  const times = Math.max(0, Number(count));
  charge(meter, times * Math.max(1, length));
  if (typeof value === 'string') return value.repeat(times);
  return list ? { type: list.type, parts: Array.from({ length: times }, () => list.parts).flat() } : giveUp();
}

function operate(meter: Meter, operator: string, a: Value, b: Value): Value {
  const [x, y] = [numeric(a), numeric(b)];
  if (x !== undefined && y !== undefined) return calculate(operator, x, y);
  if (operator === '*') return x === undefined ? repeated(meter, a, y) : repeated(meter, b, x);
  if (operator !== '+') return giveUp();
  if (typeof a === 'string' && typeof b === 'string') return a + b;
  const [first, second] = [sequence(a), sequence(b)];
  if (!first || first.type !== second?.type) return giveUp();
  charge(meter, first.parts.length + second.parts.length);
  return { type: first.type, parts: first.parts.concat(second.parts) };
}

/** Below, at or above zero as the first is less than, equal to or more than the second. */
function order(meter: Meter, a: Value, b: Value): number {
  const [x, y] = [numeric(a), numeric(b)];
  if (x !== undefined && y !== undefined) return Number(x > y) - Number(x < y);
  const codes = (text: string): Sequence => ({
    type: 'list',
    parts: Array.from(text, (each) => each.codePointAt(0) ?? 0),
  });
  const [first, second] =
    typeof a === 'string' && typeof b === 'string' ? [codes(a), codes(b)] : [sequence(a), sequence(b)];
  if (!first || first.type !== second?.type) return giveUp();
  for (const [index, part] of first.parts.entries()) {
    const other = second.parts[index];
    if (other !== undefined && formOf(meter, part) !== formOf(meter, other)) return order(meter, part, other);
  }
  return first.parts.length - second.parts.length;
}

function contains(meter: Meter, whole: Value, part: Value): boolean {
  if (typeof whole === 'string' && typeof part === 'string') return whole.includes(part);
  if (typeof whole !== 'object' || whole === null) return giveUp();
  if (whole.type === 'dict') return whole.values.has(keyFormOf(meter, part));
  const form = formOf(meter, part);
  return whole.parts.some((each) => formOf(meter, each) === form);
}

function compare(meter: Meter, operator: string, a: Value, b: Value): boolean {
  if (operator === '==' || operator === '!=')
    return (formOf(meter, a) === formOf(meter, b)) === (operator === '==');
  if (operator.endsWith('in')) return contains(meter, b, a) === (operator === 'in');
  const sign = order(meter, a, b);
  return sign === 0 ? operator.endsWith('=') : operator.startsWith(sign < 0 ? '<' : '>');
}

function evaluate(meter: Meter, node: Expression): Value {
  const valueOf = (part: Expression) => evaluate(meter, part);
  if ('literal' in node) return typeof node.literal === 'number' ? modest(node.literal) : node.literal;
  if ('collection' in node) return { type: node.collection, parts: node.parts.map(valueOf) };
  if ('sign' in node) return calculate(node.sign, 0n, numeric(valueOf(node.operand)) ?? giveUp());
  if ('operator' in node) return operate(meter, node.operator, valueOf(node.left), valueOf(node.right));
  if ('pairs' in node) {
    const values = new Map(
      node.pairs.map(([key, value]) => [keyFormOf(meter, valueOf(key)), valueOf(value)]),
    );
    return { type: 'dict', values };
  }
  let left = valueOf(node.first);
  return node.comparisons.every(([operator, right]) =>
    compare(meter, operator, left, (left = valueOf(right))),
  );
}

/** A text that two Python expressions share just when their values are equal. Absent if it cannot be worked out. */
export function pythonForm(text: string): string | undefined {
  const expression = parsePython(text);
  const meter = { left: BUDGET };
  try {
    return expression && formOf(meter, evaluate(meter, expression));
  } catch (error) {
    if (error instanceof Unworkable) return undefined;
    throw error;
  }
}
