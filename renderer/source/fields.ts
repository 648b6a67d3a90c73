import {
  isSpeech,
  kindNamed,
  KINDS,
  readClauses,
  roleOf,
  takesRest,
  type Kind,
  type Mention,
  type Role,
} from '../../engine/editor';

/** A stretch of a line between two `;`. */
export interface Span {
  readonly from: number;
  readonly to: number;
  /** Absent past the kind's last field, and on a line of no known kind. */
  readonly role: Role | 'kind' | undefined;
}

/** Where a line's fields are, and what each is for. */
export function spansOf(text: string): { kind: Kind | undefined; spans: Span[] } {
  const parts = text.split(';');
  const kind = kindNamed(parts[0] ?? '');
  const wanted = kind ? KINDS[kind].fields.length : 0;
  if (kind && takesRest(roleOf(kind, wanted - 1)) && parts.length > wanted)
    parts.push(parts.splice(wanted).join(';'));
  let from = 0;
  const spans = parts.map((part, index): Span => {
    const span = {
      from,
      to: from + part.length,
      role: index === 0 ? ('kind' as const) : kind && roleOf(kind, index - 1),
    };
    from = span.to + 1;
    return span;
  });
  return { kind, spans };
}

/** The field that a place in a line is in. */
export function spanAt(text: string, at: number): Span | undefined {
  return spansOf(text).spans.find(({ to }) => at <= to);
}

/** A word, a name or a `;` among a line's clauses. */
interface Token {
  readonly from: number;
  readonly to: number;
  readonly role: Mention['role'] | 'keyword' | 'number' | 'separator';
}

/** The tokens of a line's field of clauses, in order. A text has none, and nor has a clause that cannot be read. */
export function tokensIn(line: string, field: Span): Token[] {
  const text = line.slice(field.from, field.to);
  const { written } = readClauses(text);
  const tokens: Token[] = [];
  const add = (role: Token['role'], from: number, to: number) =>
    tokens.push({ role, from: field.from + from, to: field.from + to });
  for (const { from, to, text: own, clause, mentions } of written) {
    const words = clause ? Array.from(own.matchAll(/[=<>]|[^\s=<>]+/g)) : [];
    for (const { 0: word, index } of clause && isSpeech(clause) ? words.slice(0, 1) : words) {
      const at = from + index;
      const mention = mentions.find((each) => each.from <= at && at < each.to);
      if (!mention) add(/\d/.test(word) ? 'number' : 'keyword', at, at + word.length);
      else if (mention.from === at) add(mention.role, at, mention.to);
    }
    const cut = text.indexOf(';', to);
    if (cut >= 0) add('separator', cut, cut + 1);
  }
  return tokens;
}
