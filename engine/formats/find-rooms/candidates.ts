// The entries of a dictionary or a list, taken as if they were rooms, and finding one by a value that names it.
import { caseless, keyOf } from '../../base/text';
import { elementsOf, membersOf, type Node } from '../json/tree';
import { isContainer, listNode, type Container, type Field } from '../plain-data/data';
import { endsOfExits } from './exit-lists';
import { fieldMeaning, isProse, labelOf, meaningOf, type Meaning } from './keys';
import { regrouped } from './regroup';

/** What may be a room. */
export interface Candidate {
  readonly node: Node;
  /** The entry of a list that wraps it, as YAML's `- Hall: ...` does. */
  readonly entry?: Node;
  /** Its key in a dictionary. */
  readonly key?: string;
  /** Its place in a list, from 0. */
  readonly position?: number;
  /** Its fields, but for those that identify it. */
  readonly fields: readonly Field[];
  /** All that it may be called by, the likeliest first. */
  readonly labels: readonly string[];
  /** What players should see, if anything is given. */
  readonly name: string | undefined;
}

/** The parts of a room that is written as a tuple: its name, its description, and whatever may be its exits. */
function fieldsOfTuple(node: Node, key: string, hasName: boolean): Field[] {
  const parts = [...elementsOf(node)];
  const prose = parts.findIndex((part) => isProse(labelOf(part) ?? ''));
  // A copy, since the list itself stands for the room.
  if (prose < 0) return [[meaningOf(key) === undefined ? '' : key, { ...node }]];
  const fields = parts.splice(prose, 1).map((part): Field => ['description', part]);
  if (!hasName && prose > 0) fields.push(['name', parts.shift() as Node]);
  const lists = parts.filter(isContainer);
  const rest = listNode(
    parts.filter((part) => !isContainer(part)),
    node.offset,
  );
  return [...fields, ...[...lists, rest].map((part): Field => ['', part])];
}

function candidateOf(
  node: Node,
  written: readonly Field[],
  place: Pick<Candidate, 'key' | 'position' | 'entry'>,
  mayStartWithId = false,
): Candidate {
  const inList = place.key === undefined;
  const all = regrouped(written);
  const [first] = all;
  const named = fieldMeaning(all, 'title', 'name') ?? (inList ? fieldMeaning(all, 'room') : undefined);
  // Whatever the language, a record usually starts with what it is known by.
  const isOwnId =
    mayStartWithId && first && meaningOf(first[0]) === undefined && !isProse(labelOf(first[1]) ?? '');
  const id = fieldMeaning(all, 'id') ?? (isOwnId && labelOf(first[1]) !== undefined ? first : undefined);
  const others = [fieldMeaning(all, 'name'), inList ? fieldMeaning(all, 'room') : undefined];
  const labelling = [id, ...others, named].filter((field) => field !== undefined);
  const labels = [place.key, ...labelling.map(([, value]) => labelOf(value))].filter(
    (each) => each !== undefined,
  );
  const fields = all.filter((field) => !labelling.includes(field));
  return { node, ...place, fields, labels, name: labelOf(named?.[1]) ?? labels[0] };
}

/** The entries of a container. Those under one key of a dictionary are joined. */
export function candidatesIn(container: Container): Candidate[] {
  const ends = endsOfExits(container);
  if (ends) return ends.map(({ name, node, fields }) => candidateOf(node, fields, { key: name }));
  const fieldsOf = (node: Node, hasName: boolean) =>
    node.type === 'array' ? fieldsOfTuple(node, container.key, hasName) : membersOf(node);
  const byKey = new Map<string, [Node, ...Node[]]>();
  for (const [key, node] of membersOf(container.node))
    if (!byKey.get(key)?.push(node)) byKey.set(key, [node]);
  const inDictionary = [...byKey].map(([key, nodes]) =>
    candidateOf(
      nodes[0],
      nodes.flatMap((node) => fieldsOf(node, true)),
      { key },
    ),
  );
  const entries = elementsOf(container.node);
  const firsts = entries.flatMap((node) => membersOf(node).slice(0, 1));
  const areDistinct = (all: readonly unknown[]) => 3 * new Set(all).size > 2 * all.length;
  // A width or a type that repeats is no id.
  const mayStartWithId = areDistinct(firsts.map(([, value]) => labelOf(value) ?? value));
  // Where every entry has a key of its own, that is a name even if it is `start` or `exit`.
  const areKeyed =
    firsts.length > 1 &&
    entries.every((node) => node.children?.length === 1) &&
    areDistinct(firsts.map(([key]) => key));
  const inList = (node: Node, position: number) => {
    const [only, second] = membersOf(node);
    if (only && !second && only[1].type === 'object' && (areKeyed || meaningOf(only[0]) === undefined))
      return candidateOf(only[1], membersOf(only[1]), { key: only[0], position, entry: node });
    return isContainer(node) ? candidateOf(node, fieldsOf(node, false), { position }, mayStartWithId) : [];
  };
  return [...inDictionary, ...entries.flatMap(inList)];
}

/** Whether a candidate has a key with one of some meanings. */
export function hasMeaning({ fields }: Candidate, ...meanings: Meaning[]): boolean {
  return fields.some(([key]) => meanings.some((meaning) => meaning === meaningOf(key)));
}

/** A name without its letter case, letter width, spaces and punctuation. */
export function looseKey(name: string): string {
  return caseless(name.normalize('NFKC')).replace(/(?<=.)[\s_'’.-]+/g, '');
}

/** Whether a text is a whole number. */
export const isNumeral = (text: string | undefined): boolean => /^-?\d+$/.test(text ?? '');

/** The candidate that a value is or names. */
export type Lookup = (value: Node | string) => Candidate | undefined;

/** Makes a `Lookup`. Unless the candidates have numbers of their own, a number is a place in their list, from `base`. */
export function lookupAmong(candidates: readonly Candidate[], base = 0): Lookup {
  const [exact, loose] = [new Map<Node | string, Candidate>(), new Map<string, Candidate>()];
  const add = (label: Node | string, candidate: Candidate) => {
    if (!exact.has(label)) exact.set(label, candidate);
  };
  const ranks = candidates.reduce((most, { labels }) => Math.max(most, labels.length), 0);
  for (let rank = 0; rank < ranks; rank++)
    for (const candidate of candidates) {
      const label = candidate.labels[rank];
      if (label === undefined) continue;
      add(keyOf(label.trim()), candidate);
      if (!loose.has(looseKey(label))) loose.set(looseKey(label), candidate);
    }
  const byPosition = !hasOwnNumbers(candidates);
  for (const candidate of candidates) {
    if (isContainer(candidate.node)) add(candidate.node, candidate);
    if (byPosition && candidate.position !== undefined) add(String(candidate.position + base), candidate);
  }
  return (value) => {
    if (typeof value !== 'string' && isContainer(value)) return exact.get(value);
    const label = typeof value === 'string' ? value.trim() : labelOf(value);
    return label === undefined ? undefined : (exact.get(keyOf(label)) ?? loose.get(looseKey(label)));
  };
}

/** Whether most candidates have a number as their key or id. */
export function hasOwnNumbers(candidates: readonly Candidate[]): boolean {
  return 2 * candidates.filter(({ labels }) => isNumeral(labels[0])).length > candidates.length;
}
