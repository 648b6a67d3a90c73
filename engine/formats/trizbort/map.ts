// A Trizbort map as both of its file formats describe it.

/** The top-left corner and the size. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface LabelBox extends Rectangle {
  readonly text: string;
}

export interface RoomBox extends Rectangle {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly region: string | undefined;
  /** The name that its subtitle says players see. */
  readonly shown: string | undefined;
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
  /** Whether Roomwright wrote the file, and no mapper has saved it since. Its places are then a world's, and are kept. */
  readonly isOurs: boolean;
  readonly title: string;
  readonly author: string;
  readonly description: string;
  readonly boxes: readonly RoomBox[];
  readonly connections: readonly Connection[];
  /** The words that stand loose on the paper. */
  readonly labels: readonly LabelBox[];
  /** Each with its colour as the file has it. */
  readonly regions: readonly { readonly name: string; readonly fill: string }[];
}

export const PORTS = 'n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw'.split(' ');
/** The directions that Trizbort knows as labels, by Trizbort.io's number for them less one. */
export const LABELS = ['in', 'out', 'up', 'down'];
/** Trizbort.io's number for a dashed line. */
export const DASHED = 2;
/** The version of Trizbort that an export names. */
export const VERSION = '1.7.0.0';
/** The region of a room that has none. */
export const NO_REGION = 'NoRegion';
/** Trizbort's usual room, and the usual distance between neighbours' centres. */
export const ROOM = { width: 96, height: 64 };
export const PITCH = { x: 160, y: 128 };

/** Whether rooms are as every export has them: numbered from the start room, and of the usual size. */
export function areAsExported(boxes: readonly RoomBox[]): boolean {
  return boxes.every(
    ({ id, isStart, width, height }, index) =>
      id === String(index + 1) && isStart === (index === 0) && width === ROOM.width && height === ROOM.height,
  );
}

/** The line of a map's description that makes its world an adventure, with the friendly parser. */
export const FRIENDLY_LINE = 'option;friendly';

/** The subtitle that holds a room's shown name. */
export function subtitleFor(shown: string | undefined): string | undefined {
  return shown === undefined ? undefined : `Shown as "${shown}"`;
}

/** What a room's subtitle and marks say. Darkness is only a remark, since a map does not say what lights a room. */
export function readMarks(room: {
  subtitle: string;
  isDark: boolean;
  isEnd: boolean;
}): Pick<RoomBox, 'shown' | 'remarks'> {
  const subtitle = room.subtitle.trim();
  const shown = /^Shown as "(\S.*)"$/.exec(subtitle)?.[1];
  const remarks = [shown === undefined && subtitle, room.isDark && 'Dark.', room.isEnd && 'An end room.'];
  return { shown, remarks: remarks.flatMap((remark) => remark || []) };
}

/** The number in a text, or the usual one if there is none. */
export function numberIn(text: string | undefined, usual: number): number {
  const number = Number.parseFloat(text ?? '');
  return Number.isFinite(number) ? number : usual;
}
