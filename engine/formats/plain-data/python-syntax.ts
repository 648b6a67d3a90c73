// The syntax tree of a Python program, and the pieces of it that can be read without knowing any variable.
import { parser } from '@lezer/python';

export type Syntax = ReturnType<typeof parser.parse>['topNode'];

/** Recovering from each is slow, and a file with so many is no program. */
const MOST_FAULTS = 1000;
/** The parser stumbles after a bare `yield` and a number such as `20.`, which are valid. */
const NO_FAULT = /(yield|\d\.)$/;

/** A program's tree, and the offsets of its syntax errors. The parser goes on after those. */
export function parsePython(text: string): { script: Syntax; faults: number[] } {
  const tree = parser.parse(text);
  const faults: number[] = [];
  const cursor = tree.cursor();
  while (faults.length < MOST_FAULTS && cursor.next())
    if (cursor.type.isError && !NO_FAULT.test(text.slice(Math.max(0, cursor.from - 5), cursor.from)))
      faults.push(cursor.from);
  return { script: tree.topNode, faults };
}

/** A node's children, without comments and syntax errors. */
export function partsOf(syntax: Syntax): Syntax[] {
  const parts: Syntax[] = [];
  for (let part = syntax.firstChild; part; part = part.nextSibling)
    if (part.name !== 'Comment' && !part.type.isError) parts.push(part);
  return parts;
}

/** The runs of some parts between those of one name, such as commas. */
export function splitAt(name: string, parts: readonly Syntax[]): Syntax[][] {
  const runs: Syntax[][] = [[]];
  for (const part of parts) {
    if (part.name === name) runs.push([]);
    else runs.at(-1)?.push(part);
  }
  return runs.filter((run) => run.length > 0);
}

/** What stands between the brackets of a list, a dictionary or a call, split at its commas. */
export function entriesOf(syntax: Syntax): Syntax[][] {
  return splitAt(
    ',',
    partsOf(syntax).filter(({ name }) => !/^[()[\]{}]$/.test(name)),
  );
}

const ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|[0-7]{1,3}|[\n\\'"abfnrtv])/g;
const LETTERS = new Map(
  Object.entries({ '\n': '', a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }),
);

function unescaped(_escape: string, code: string): string {
  if (/^[xuU]/.test(code)) return String.fromCodePoint(parseInt(code.slice(1), 16));
  return /^\d/.test(code) ? String.fromCodePoint(parseInt(code, 8)) : (LETTERS.get(code) ?? code);
}

/** The text of a string literal. `replace` gives the text for each `{...}` of an f-string. */
export function stringIn(text: string, literal: Syntax, replace: (field: Syntax) => string): string {
  const start = text.slice(literal.from, Math.min(literal.to, literal.from + 5));
  const [opening = '', prefix = '', quote = ''] = /^([a-z]*)("""|'''|"|')/i.exec(start) ?? [];
  const between = (from: number, to: number) => {
    const written = text.slice(from, to);
    const single = /f/i.test(prefix) ? written.replace(/([{}])\1/g, '$1') : written;
    return /r/i.test(prefix) ? single : single.replace(ESCAPE, unescaped);
  };
  let [read, at] = ['', literal.from + opening.length];
  for (const field of literal.getChildren('FormatReplacement')) {
    read += between(at, field.from) + replace(field);
    at = field.to;
  }
  return read + between(at, literal.to - quote.length);
}

/** The names of the arguments that a class is called with: those of its `__init__`, or else its annotated fields. */
export function parametersOf(text: string, definition: Syntax): string[] {
  const nameOf = (syntax: Syntax | null | undefined) => (syntax ? text.slice(syntax.from, syntax.to) : '');
  const body = definition.getChild('Body');
  const list = body
    ?.getChildren('FunctionDefinition')
    .find((method) => nameOf(method.getChild('VariableName')) === '__init__')
    ?.getChild('ParamList');
  if (list)
    return entriesOf(list)
      .slice(1)
      .map(([name]) => nameOf(name));
  const fields = body?.getChildren('AssignStatement').filter((field) => field.getChild('TypeDef')) ?? [];
  return fields.map(({ firstChild }) => nameOf(firstChild));
}
