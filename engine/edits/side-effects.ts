// What an edit did beyond what the author pointed at. It is read off the change, so that no edit can forget to say.
import { quoted } from '../base/text';
import type { Change } from '../document/change';
import { linesOfKind } from '../document/document';
import { homeOf, valuesOf, type Entry } from '../document/entry';
import { exitToward } from '../model/records';
import { commandFormer } from '../world/command-forms';
import { roomNamed, type World } from '../world/world';
import { listed } from './described';
import type { Step } from './edit';

/** The records that a step removed unasked. One that is all that the step did was asked for, unless the step asked for none. */
function alsoRemoved({ revisions, removes }: Step, { splices }: Change): Entry[] {
  if (revisions.length === 1 && removes?.length !== 0) return [];
  const gone = new Set(revisions.flatMap((revision) => ('remove' in revision ? revision.remove : [])));
  return splices.flatMap(({ removed }) =>
    removed.flatMap(({ id, entry }) =>
      entry && gone.has(id) && !removes?.includes(entry.kind) ? entry : [],
    ),
  );
}

/** The rules that answer going by an exit which a change has taken from their room. */
function rulesOfLostExits({ splices }: Change, after: World): Entry[] {
  if (after.settings.rules.length === 0) return [];
  const lost = linesOfKind(
    splices.flatMap(({ removed }) => removed),
    'exit',
  ).flatMap(({ entry }) => {
    const { room: name, direction } = valuesOf(entry);
    const room = roomNamed(after, name);
    return room && !exitToward(room, direction) ? { room, direction } : [];
  });
  if (lost.length === 0) return [];
  const formsOf = commandFormer(after);
  const moves = new Set(
    lost.map(({ room, direction }) => `${room.id};${formsOf(`go ${direction}`)[0]?.key ?? ''}`),
  );
  return linesOfKind(after.settings.lines, 'on').flatMap(({ entry }) => {
    const room = roomNamed(after, homeOf(entry) ?? '');
    return room && formsOf(valuesOf(entry).command).some(({ key }) => moves.has(`${room.id};${key}`))
      ? entry
      : [];
  });
}

/** What to tell the author of a step that has been made, if it did anything more than was pointed at. */
export function noticeOf(step: Step, change: Change, before: World, after: World): string | undefined {
  const removed = alsoRemoved(step, change);
  const [oldStart, start] = [before.rooms[0], after.rooms[0]];
  const isChosen = step.revisions.some((revision) => 'move' in revision && revision.move === start?.id);
  const hasNewStart = start && oldStart && start.id !== oldStart.id && !isChosen;
  const stranded = rulesOfLostExits(change, after);
  const sentences = [
    step.notice,
    removed.length > 0 && `Also removed ${listed(removed)}.`,
    stranded.length > 0 && `Kept ${listed(stranded)}, for a way that is no longer there.`,
    hasNewStart && `Play now starts in ${quoted(start.name)}.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}
