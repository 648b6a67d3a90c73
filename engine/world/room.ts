// A room, from the usable lines that belong to it.
import { keyOf } from '../base/text';
import type { Line } from '../document/document';
import { valuesOf, type Entry } from '../document/entry';
import type { KindSpec } from '../kinds/define';
import { KINDS } from '../kinds/table';
import { roomDraft, type RoomId } from '../model/records';
import type { Rule } from '../model/rule';
import type { Room } from './world';

/** Builds a room. A repeated record keeps the first one's place and the last one's value. */
export function buildRoom(id: RoomId, lines: readonly Line[], idByName: ReadonlyMap<string, RoomId>): Room {
  const draft = roomDraft();
  const idOf = (name: string) => idByName.get(name) ?? idByName.get(keyOf(name)) ?? id;
  const read = (line: Line, kind: KindSpec) =>
    kind.scope === 'room' && kind.read(valuesOf(line.entry as Entry), draft, { id: line.id, idOf });
  // A line may come before the one that it hangs on.
  const hanging: [Line, KindSpec][] = [];
  for (const line of lines) {
    const kind = KINDS[(line.entry as Entry).kind];
    if (kind.hangsOn) hanging.push([line, kind]);
    else read(line, kind);
  }
  for (const [line, kind] of hanging) read(line, kind);
  // A spread here would slow the reading of a big world.
  return Object.assign(draft, {
    id,
    goal: draft.goal && draft.needs ? { ...draft.goal, needs: listOf(draft.needs) } : draft.goal,
    needs: undefined,
    exits: listOf(draft.exits),
    characters: listOf(draft.characters),
    actions: listOf(draft.actions),
    riddles: listOf(draft.riddles),
    lines,
  });
}

const NONE: readonly never[] = [];

function listOf<Each>(records: ReadonlyMap<string, Each>): readonly Each[] {
  return records.size > 0 ? [...records.values()] : NONE;
}

const compiled = new WeakMap<Room, readonly Rule[]>();

/** A room's rules, in the order that they are tried. They are compiled when first asked for, and last while the room does. */
export function rulesOf(room: Room): readonly Rule[] {
  const rules =
    compiled.get(room) ??
    Object.values(KINDS).flatMap((kind) => (kind.scope === 'room' && kind.compile ? kind.compile(room) : []));
  compiled.set(room, rules);
  return rules;
}
