import { folded } from '../editor/search';

/** What a name field offers. */
export interface Choices {
  readonly known: () => readonly string[];
  /** What to call a name that is none of those. Absent: it must be one of them. */
  readonly fresh?: string;
  /** What to call leaving the field empty, if that is allowed. */
  readonly blank?: string;
}

export interface Suggestion {
  readonly text: string;
  readonly shown: string;
  readonly remark?: string | undefined;
}

const MOST = 12;

/** The list under a field. The first is what Enter gives: the text as it stands. */
export function suggest(
  { known, fresh, blank }: Choices,
  value: string,
  typed: string | undefined,
): Suggestion[] {
  const names = known();
  const text = (typed ?? value).trim();
  const query = folded(typed === undefined ? '' : text);
  const rank = (name: string) =>
    name === text ? 0 : folded(name) === query ? 1 : folded(name).startsWith(query) ? 2 : 3;
  const matches = names
    .filter((name) => folded(name).includes(query))
    .map((name) => ({ text: name, shown: name, rank: rank(name) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST);

  const empty = blank === undefined ? [] : [{ text: '', shown: blank }];
  if (text === '') return [...empty, ...matches];
  const asTyped = names.includes(text)
    ? []
    : [{ text, shown: text, remark: typed && (fresh ?? 'no such name') }];
  const list = [...asTyped, ...matches];
  return typed === undefined ? [...list, ...empty] : list;
}
