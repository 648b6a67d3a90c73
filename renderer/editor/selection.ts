import type { LineId, RoomId } from '../../engine/editor';

/** Some rooms, or one exit, item, flag or rule. It may name things that are gone. */
export interface Selection {
  readonly rooms?: readonly RoomId[];
  readonly exit?: LineId;
  readonly item?: string;
  readonly flag?: string;
  /** A line with clauses: a rule, a gate, a darkness or a changing line. */
  readonly rule?: LineId;
  /** The room of the one copy of the item that was pointed at. */
  readonly copyIn?: RoomId | undefined;
}

/** Whether two selections hold the same things. */
export function sameSelection(a: Selection, b: Selection): boolean {
  const [ours = [], theirs = []] = [a.rooms, b.rooms];
  const sameRooms = ours.length === theirs.length && ours.every((id, index) => id === theirs[index]);
  return (
    sameRooms &&
    a.exit === b.exit &&
    a.item === b.item &&
    a.copyIn === b.copyIn &&
    a.flag === b.flag &&
    a.rule === b.rule
  );
}

/** The selection with a room added, or taken out if it was in. */
export function toggled({ rooms = [] }: Selection, id: RoomId): Selection {
  return { rooms: rooms.includes(id) ? rooms.filter((each) => each !== id) : [...rooms, id] };
}
