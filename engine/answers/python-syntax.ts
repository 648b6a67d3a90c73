// The part of Python's expression grammar that answers may use. It has no names, calls or attributes.
import { createLexer, type Token } from 'leac';
import * as p from 'peberminta';

export type Literal = bigint | number | string | boolean | null;

export type Expression =
  | { readonly literal: Literal }
  | { readonly collection: 'list' | 'tuple'; readonly parts: readonly Expression[] }
  | { readonly pairs: readonly (readonly [Expression, Expression])[] }
  | { readonly sign: string; readonly operand: Expression }
  | { readonly operator: string; readonly left: Expression; readonly right: Expression }
  | { readonly first: Expression; readonly comparisons: readonly (readonly [string, Expression])[] };

// These keep the parser's recursion well within any engine's stack.
const MOST_TOKENS = 1000;
const DEEPEST = 40;

const DIGITS = String.raw`\d(?:_?\d)*`;
const lex = createLexer([
  { name: 'space', regex: /\s+/, discard: true },
  { name: 'based', regex: /0(?:x(?:_?[\da-f])+|o(?:_?[0-7])+|b(?:_?[01])+)/i },
  {
    name: 'number',
    regex: new RegExp(`(?:${DIGITS}(?:\\.(?:${DIGITS})?)?|\\.${DIGITS})(?:e[+-]?${DIGITS})?`, 'i'),
  },
  { name: 'string', regex: /r?('''|"""|'|")(?:\\.|[^\\])*?\1/i },
  { name: 'symbol', regex: /\*\*|\/\/|[<>=!]=|[-+*/%<>()[\]{},:]|[a-z]\w*/i },
]);

const CONSTANTS = new Map([
  ['True', true],
  ['False', false],
  ['None', null],
]);
const ESCAPES = new Map(
  Object.entries({
    n: '\n',
    t: '\t',
    r: '\r',
    a: '\x07',
    b: '\b',
    f: '\f',
    v: '\v',
    '\\': '\\',
    "'": "'",
    '"': '"',
  }),
);

function stringOf(text: string): string | undefined {
  const [, raw, , body = ''] = /^(r?)('''|"""|'|")(.*)\2$/is.exec(text) ?? [];
  if (raw) return body;
  // Splitting at a group leaves the escapes at the odd places.
  const parts = body.split(
    /\\([0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|.)/,
  );
  const read = parts.map((part, index) => {
    if (index % 2 === 0) return part;
    if (/^[0-7]/.test(part)) return String.fromCodePoint(parseInt(part, 8));
    if (part.length > 1) return String.fromCodePoint(parseInt(part.slice(1), 16));
    return 'xuUN'.includes(part) ? undefined : (ESCAPES.get(part) ?? `\\${part}`);
  });
  return read.includes(undefined) ? undefined : read.join('');
}

function literalOf({ name, text }: Token): Literal | undefined {
  const digits = text.replaceAll('_', '');
  if (name === 'based') return BigInt(digits);
  if (name !== 'number') return CONSTANTS.get(text);
  if (/[.e]/i.test(digits)) return Number(digits);
  return /^0+[1-9]/.test(digits) ? undefined : BigInt(digits);
}

type Rule<Value = Expression> = p.Parser<Token, unknown, Value>;

const symbol = (...texts: string[]): Rule<string> =>
  p.token(({ text }) => (texts.includes(text) ? text : undefined));

/** Parts with commas between them, and whether a comma follows the last. */
function commas<Part>(part: Rule<Part>): Rule<{ parts: Part[]; open: boolean }> {
  return p.ab(p.sepBy1(part, symbol(',')), p.option(symbol(','), ''), (parts, last) => ({
    parts,
    open: last !== '',
  }));
}

function bracketed<Part>(opening: string, part: Rule<Part>, closing: string): Rule<Part[]> {
  const some = p.map(commas(part), ({ parts }) => parts);
  return p.middle(symbol(opening), p.option(some, [] as Part[]), symbol(closing));
}

function chained(operand: Rule, ...operators: string[]): Rule {
  const joining = (operator: string) => (left: Expression, right: Expression) => ({ operator, left, right });
  return p.leftAssoc2(operand, p.map(symbol(...operators), joining), operand);
}

const expression: Rule = p.recursive(() => comparison);
const signed: Rule = p.recursive(() => unary);

const tupleOrOne: Rule = p.map(commas(expression), ({ parts, open }) =>
  parts.length === 1 && !open ? (parts[0] as Expression) : { collection: 'tuple', parts },
);

const atom: Rule = p.first<Token, unknown, Expression>(
  p.map(
    p.many1(p.token(({ name, text }: Token) => (name === 'string' ? stringOf(text) : undefined))),
    (parts) => ({ literal: parts.join('') }),
  ),
  p.map(p.token(literalOf), (literal) => ({ literal })),
  p.middle(symbol('('), p.option(tupleOrOne, { collection: 'tuple', parts: [] }), symbol(')')),
  p.map(bracketed('[', expression, ']'), (parts) => ({ collection: 'list', parts })),
  p.map(
    bracketed(
      '{',
      p.abc(expression, symbol(':'), expression, (key, _colon, value) => [key, value] as const),
      '}',
    ),
    (pairs) => ({ pairs }),
  ),
);

const power: Rule = p.ab(atom, p.option(p.right(symbol('**'), signed), undefined), (left, right) =>
  right ? { operator: '**', left, right } : left,
);

const unary: Rule = p.ab(p.many(symbol('+', '-')), power, (signs, operand) =>
  signs.reduceRight<Expression>((inner, sign) => ({ sign, operand: inner }), operand),
);

const sum = chained(chained(unary, '*', '/', '//', '%'), '+', '-');

const comparator = p.first(
  symbol('==', '!=', '<', '<=', '>', '>=', 'in'),
  p.ab(symbol('not'), symbol('in'), () => 'not in'),
);

const comparison: Rule = p.ab(
  sum,
  p.many(p.ab(comparator, sum, (operator, right) => [operator, right] as const)),
  (first, comparisons) => (comparisons.length > 0 ? { first, comparisons } : first),
);

/** The expression that a text is, if it is one of the allowed sort and of a modest size. */
export function parsePython(text: string): Expression | undefined {
  const { tokens, complete } = lex(text);
  let depth = 0;
  const tooDeep = tokens.some(
    (token) => (depth += Number('([{'.includes(token.text)) - Number(')]}'.includes(token.text))) > DEEPEST,
  );
  if (!complete || tooDeep || tokens.length > MOST_TOKENS) return undefined;
  return p.tryParse(p.left(tupleOrOne, p.end), tokens, undefined);
}
