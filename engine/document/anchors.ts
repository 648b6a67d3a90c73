// Lines that add to another line, as a lock does to an exit and a hint to a character.
import { keyOf } from '../base/text';
import { KIND_NAMES, KINDS, type Kind } from '../kinds/table';
import type { Line } from './document';
import { isKind, itemsMadeBy, valuesOf, type Entry } from './entry';

/** Whether a line means nothing without another. */
export function hangs({ entry }: Line): boolean {
  const hangsOn = entry && KINDS[entry.kind].hangsOn;
  return hangsOn !== undefined && !hangsOn.except?.(valuesOf(entry as Entry));
}

const WORLD_ANCHORS = KIND_NAMES.filter((kind) =>
  Object.values(KINDS).some(
    ({ scope, hangsOn }) => scope === 'world' && hangsOn?.anchors.some((each) => each.kind === KINDS[kind]),
  ),
);

/** Whether lines that belong to no room can hang on this one. */
export function anchorsWorldLines({ entry }: Line): boolean {
  return entry !== undefined && WORLD_ANCHORS.includes(entry.kind);
}

/** The `keyOf` each item that some entries lay in a room, bury, give the player or make. */
export function itemsBroughtBy(entries: readonly Entry[]): Set<string> {
  const items = entries.flatMap((entry) =>
    isKind(entry, 'item') || isKind(entry, 'bury') || isKind(entry, 'carry')
      ? entry.fields.slice(-1)
      : itemsMadeBy(entry).map(({ item }) => item),
  );
  return new Set(items.map(keyOf));
}

export interface Orphan {
  readonly line: Line;
  /** The field that names what is missing, and the names that would do there. */
  readonly field: number;
  readonly others: readonly string[];
}

/** The lines that hang on nothing among these. */
export function orphansAmong(lines: readonly Line[]): Orphan[] {
  /** By the hanging kind, then by its room (or '' for the world): the names that are there to hang on. */
  const offered = new Map<Kind, Map<string, { keys: Set<string>; others: string[] }>>();
  const hanging = lines.flatMap((line) => {
    const { entry } = line;
    const shared = entry && KINDS[entry.kind].hangsOn?.anchors[0]?.fields.length;
    if (!entry || !shared || !hangs(line)) return [];
    const scope = shared > 1 ? keyOf(entry.fields[0] ?? '') : '';
    const scopes = offered.get(entry.kind) ?? new Map<string, { keys: Set<string>; others: string[] }>();
    const names = scopes.get(scope) ?? { keys: new Set<string>(), others: [] };
    offered.set(entry.kind, scopes.set(scope, names));
    return [{ line, field: shared - 1, ...names }];
  });

  const offer = (names: { keys: Set<string>; others: string[] } | undefined, name: string) => {
    if (names && names.keys.size < names.keys.add(keyOf(name)).size) names.others.push(name);
  };
  for (const [kind, scopes] of offered) {
    const isOfRoom = KINDS[kind].scope === 'room';
    for (const { entry } of KINDS[kind].hangsOn?.orMade ? lines : []) {
      for (const { item, room, isGiven } of entry ? itemsMadeBy(entry) : []) {
        if (isOfRoom && room !== undefined) offer(scopes.get(keyOf(room)), item);
        else if (!isOfRoom || !isGiven) for (const names of scopes.values()) offer(names, item);
      }
    }
    for (const {
      kind: anchor,
      fields: [first, second],
    } of KINDS[kind].hangsOn?.anchors ?? []) {
      for (const { entry } of lines) {
        if (!entry || KINDS[entry.kind] !== anchor) continue;
        const names = scopes.get(second === undefined ? '' : keyOf(entry.fields[first] ?? ''));
        offer(names, entry.fields[second ?? first] ?? '');
      }
    }
  }
  return hanging.filter(({ line, field, keys }) => !keys.has(keyOf(line.entry?.fields[field] ?? '')));
}
