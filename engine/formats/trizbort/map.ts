// A Trizbort map as both of its file formats describe it.

export interface RoomBox {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** The top-left corner and the size. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly region: string | undefined;
  readonly isStart: boolean;
  /** The id of the room that this box is only a signpost for. */
  readonly standsFor: string | undefined;
  /** As the author wrote them. */
  readonly objects: readonly { readonly name: string; readonly description?: string }[];
  /** What else the map says of the room, in sentences. */
  readonly remarks: readonly string[];
}

export interface End {
  /** A box's id. Absent where the line dangles. */
  readonly box: string | undefined;
  /** An index into `PORTS`. */
  readonly port: number;
  readonly label: string;
}

export interface Connection {
  readonly start: End;
  readonly end: End;
  readonly oneWay: boolean;
  /** What else the map says of the line: `dashed`, `a locked door`. */
  readonly remarks: readonly string[];
}

export interface TrizbortMap {
  readonly title: string;
  readonly author: string;
  readonly description: string;
  readonly boxes: readonly RoomBox[];
  readonly connections: readonly Connection[];
}

export const PORTS = 'n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw'.split(' ');
/** The directions that Trizbort knows as labels, by Trizbort.io's number for them less one. */
export const LABELS = ['in', 'out', 'up', 'down'];
/** Trizbort.io's number for a dashed line. */
export const DASHED = 2;
/** The region of a room that has none. */
export const NO_REGION = 'NoRegion';
/** Trizbort's usual room, and the usual distance between neighbours' centres. */
export const ROOM = { width: 96, height: 64 };
export const PITCH = { x: 160, y: 128 };

/** The sentences that apply to a room. */
export function roomRemarks(room: { subtitle: string; isDark: boolean; isEnd: boolean }): string[] {
  return [room.subtitle.trim(), room.isDark ? 'Dark.' : '', room.isEnd ? 'An end room.' : ''].filter(Boolean);
}

/** The number in a text, or the usual one if there is none. */
export function numberIn(text: string | undefined, usual: number): number {
  const number = Number.parseFloat(text ?? '');
  return Number.isFinite(number) ? number : usual;
}
