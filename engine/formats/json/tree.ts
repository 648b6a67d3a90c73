// JSON as a tree that keeps the order of keys, repeated keys, and where each value stood.
import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { checkJsonSize } from '../limits';

export type { Node };

export interface Tree {
  readonly root: Node;
  /** The line where a node starts, counted from 1. */
  readonly lineOf: (node: Pick<Node, 'offset'>) => number;
}

const PYTHON_HABITS = /^('|True\b|False\b|None\b|\w+\s*=)/;

/** Makes the `lineOf` of a text. */
export function lineFinder(text: string): Tree['lineOf'] {
  const ends = Array.from(text.matchAll(/\r\n?|\n/g), ({ index }) => index);
  return ({ offset }) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

/** Parses JSON, forgiving comments and trailing commas. Throws, in words for the user, at the first fault. */
export function readTree(marked: string): Tree {
  const text = marked.replace(/^\ufeff/, '');
  checkJsonSize(text);
  const lineOf = lineFinder(text);
  const errors: ParseError[] = [];
  // Stopping at the first fault spares reading megabytes of something that is not JSON.
  errors.push = (error: ParseError) => {
    const fault = printParseErrorCode(error.error)
      .replace(/\B(?=[A-Z])/g, ' ')
      .toLowerCase();
    const rest = text.slice(error.offset, error.offset + 80);
    const advice = PYTHON_HABITS.test(rest)
      ? ' Unlike Python, JSON has only "double quotes", true, false and null, and no variable name.'
      : /^[“”]/.test(rest)
        ? ' Use straight quotation marks (").'
        : '';
    throw new Error(
      `This is not valid JSON: ${rest === '' ? 'it ends too soon' : fault}, at line ${lineOf(error)}.${advice}`,
    );
  };
  try {
    return { root: parseTree(text, errors, { allowTrailingComma: true }) as Node, lineOf };
  } catch (error) {
    throw error instanceof RangeError ? new Error('This JSON is nested too deeply to be a world.') : error;
  }
}

/** The keys and values of a dictionary, in order. Anything else has none. */
export function membersOf(node: Node | undefined): [key: string, value: Node][] {
  if (node?.type !== 'object') return [];
  return (node.children ?? []).map(({ children = [] }) => [String(children[0]?.value), children[1] as Node]);
}

/** The value under a key of a dictionary. */
export function member(node: Node | undefined, key: string): Node | undefined {
  if (node?.type !== 'object') return undefined;
  return node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
}

/** The values of a list. Anything else has none. */
export function elementsOf(node: Node | undefined): readonly Node[] {
  return node?.type === 'array' ? (node.children ?? []) : [];
}

/** A string, number or truth value as text. */
export function textOf(node: Node | undefined): string | undefined {
  const value: unknown = node?.value;
  if (typeof value === 'number' && Math.abs(value) < 1e-6) return value.toFixed(20).replace(/\.?0+$/, '');
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value)
    : undefined;
}
