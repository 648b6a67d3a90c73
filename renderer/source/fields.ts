import { kindNamed, KINDS, roleOf, type Kind, type Role } from '../../engine/editor';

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
  if (kind && roleOf(kind, wanted - 1) === 'prose' && parts.length > wanted)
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
