// What an edit did beyond what the author pointed at. It is read off the change, so that no edit can forget to say.
import { counted, quoted } from '../base/text';
import type { Change } from '../document/change';
import { directionOf, ownerOf, type Entry } from '../document/entry';
import { byKind, KINDS, roleOf, type Kind } from '../kinds/table';
import type { World } from '../world/world';
import type { Step } from './edit';

const LIST = new Intl.ListFormat('en-GB');

/** A record as the author knows it: `the lock north from Hall`, `the item "cog"`, `the goal in Study`. */
function described(entry: Entry): string {
  const { noun } = KINDS[entry.kind];
  const [direction, room] = [directionOf(entry), ownerOf(entry)];
  if (direction !== undefined) return `the ${noun} ${direction} from ${quoted(room ?? '')}`;
  if (['item', 'character'].includes(noun) && roleOf(entry.kind, 1) === noun)
    return `the ${noun} ${quoted(entry.fields[1] ?? '')}`;
  return room === undefined ? counted(1, noun) : `the ${noun} in ${quoted(room)}`;
}

function listed(entries: readonly Entry[]): string {
  const groups = new Map<Kind, Entry[]>();
  for (const entry of byKind(entries))
    if (!groups.get(entry.kind)?.push(entry)) groups.set(entry.kind, [entry]);
  return LIST.format(
    [...groups].map(([kind, group]) =>
      group.length === 1 && group[0] ? described(group[0]) : counted(group.length, KINDS[kind].noun),
    ),
  );
}

/** The records that a step removed unasked. One that is all that the step did was asked for. */
function alsoRemoved({ revisions, removes = [] }: Step, { splices }: Change): Entry[] {
  if (revisions.length === 1) return [];
  const gone = new Set(revisions.flatMap((revision) => ('remove' in revision ? revision.remove : [])));
  return splices.flatMap(({ removed }) =>
    removed.flatMap(({ id, entry }) => (entry && gone.has(id) && !removes.includes(entry.kind) ? entry : [])),
  );
}

/** What to tell the author of a step that has been made, if it did anything more than was pointed at. */
export function noticeOf(step: Step, change: Change, before: World, after: World): string | undefined {
  const removed = alsoRemoved(step, change);
  const [oldStart, start] = [before.rooms[0], after.rooms[0]];
  const isChosen = step.revisions.some((revision) => 'move' in revision && revision.move === start?.id);
  const hasNewStart = start && oldStart && start.id !== oldStart.id && !isChosen;
  const sentences = [
    step.notice,
    removed.length > 0 && `Also removed ${listed(removed)}.`,
    hasNewStart && `Play now starts in ${quoted(start.name)}.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}
