import { folded } from '../editor/search';

/** What a name field offers. */
export interface Choices {
  readonly known: () => readonly string[];
  /** What to call a name that is none of those. Absent: it must be one of them. */
  readonly fresh?: string;
  /** What to call leaving the field empty, if that is allowed. */
  readonly blank?: string;
  /** Enter takes the best match rather than the text as typed. */
  readonly completes?: boolean;
}

export interface Suggestion {
  readonly text: string;
  readonly shown: string;
  readonly remark?: string | undefined;
}

const MOST = 12;

/** The list under a field. Enter takes the first, so before any typing that is the value as it stands. */
export function suggest(
  { known, fresh, blank, completes }: Choices,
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
  const asTyped =
    fresh === undefined || names.includes(text) ? [] : [{ text, shown: text, remark: typed && fresh }];
  const list = completes && typed !== undefined ? [...matches, ...asTyped] : [...asTyped, ...matches];
  return typed === undefined ? [...list, ...empty] : list;
}
