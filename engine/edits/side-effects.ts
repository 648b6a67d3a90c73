// What an edit did beyond what the author pointed at. It is read off the change, so that no edit can forget to say.
import { quoted } from '../base/text';
import type { Change } from '../document/change';
import { linesOfKind, type Line } from '../document/document';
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

/** A world's rules that answer going by an exit which is among some lines, and which their room lacks. */
function rulesOfMissingExits(world: World, lines: readonly Line[]): Entry[] {
  const missing = linesOfKind(lines, 'exit').flatMap(({ entry }) => {
    const { room: name, direction } = valuesOf(entry);
    const room = roomNamed(world, name);
    return room && !exitToward(room, direction) ? { room, direction } : [];
  });
  if (missing.length === 0) return [];
  const formsOf = commandFormer(world);
  const moves = new Set(
    missing.map(({ room, direction }) => `${room.id};${formsOf(`go ${direction}`)[0]?.key ?? ''}`),
  );
  return linesOfKind(world.settings.lines, 'on').flatMap(({ entry }) => {
    const room = roomNamed(world, homeOf(entry) ?? '');
    return room && formsOf(valuesOf(entry).command).some(({ key }) => moves.has(`${room.id};${key}`))
      ? entry
      : [];
  });
}

/** What to say of the rules for a way that a change has taken from their room, or has given to it. */
function aboutWays({ splices }: Change, before: World, after: World): (string | false)[] {
  if (after.settings.rules.length === 0) return [];
  const stranded = rulesOfMissingExits(
    after,
    splices.flatMap(({ removed }) => removed),
  );
  const barring = rulesOfMissingExits(
    before,
    splices.flatMap(({ inserted }) => inserted),
  );
  return [
    stranded.length > 0 && `Kept ${listed(stranded)}, for a way that is no longer there.`,
    barring.length > 0 && `The new way may be barred by ${listed(barring)}.`,
  ];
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
    ...aboutWays(change, before, after),
    hasNewStart && `Play now starts in ${quoted(start.name)}.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}
