// Records in the words of a notice.
import { counted, quoted } from '../base/text';
import { directionOf, homeOf, isKind, ownerOf, valuesOf, type Entry } from '../document/entry';
import { byKind, KINDS, roleOf, type Kind } from '../kinds/table';
import { labelOf } from '../world/clause-records';

const LIST = new Intl.ListFormat('en-GB');

/** A record as the author knows it: `the lock north from Hall`, `the item "cog"`, `the goal in Study`. */
function described(entry: Entry): string {
  const { noun } = KINDS[entry.kind];
  const [direction, room] = [directionOf(entry), ownerOf(entry) ?? homeOf(entry)];
  if (direction !== undefined) return `the ${noun} ${direction} from ${quoted(room ?? '')}`;
  if (isKind(entry, 'on'))
    return `the rule ${quoted(labelOf({ kind: 'on', subject: valuesOf(entry).command }))}`;
  if (isKind(entry, 'colour')) return `the colour of ${quoted(valuesOf(entry).region)}`;
  if (isKind(entry, 'scenery')) return `the scenery ${quoted(valuesOf(entry).item)}`;
  if (['item', 'character'].includes(noun) && roleOf(entry.kind, 1) === noun)
    return `the ${noun} ${quoted(entry.fields[1] ?? '')}`;
  return room === undefined ? counted(1, noun) : `the ${noun} in ${quoted(room)}`;
}

/** Some records as prose, kind by kind. One alone of its kind is named, and several are counted. */
export function listed(entries: readonly Entry[]): string {
  const groups = new Map<Kind, Entry[]>();
  for (const entry of byKind(entries))
    if (!groups.get(entry.kind)?.push(entry)) groups.set(entry.kind, [entry]);
  return LIST.format(
    [...groups].map(([kind, group]) =>
      group.length === 1 && group[0]
        ? described(group[0])
        : counted(group.length, KINDS[kind].unit ?? KINDS[kind].noun),
    ),
  );
}
