// What the pointer is over, and what it is doing.
import type {
  Box,
  CompassPoint,
  Exit,
  Label,
  LineId,
  Path,
  Point,
  Room,
  RoomId,
  Route,
} from '../../engine/editor';

/** What a gesture would do if it ended now. */
export interface Preview {
  /** The selected rooms and labels, moved this far. */
  readonly shift?: Point;
  readonly selectionBox?: Box;
  readonly line?: { readonly from: Point; readonly to: Point; readonly oneWay: boolean };
  readonly newRoom?: { readonly centre: Point; readonly text: string };
  /** The rooms that it would act on. */
  readonly targets?: ReadonlySet<RoomId>;
  /** The labels that it would select. */
  readonly labels?: readonly LineId[];
  /** The line of the exit that a room would go into, where on it, and the room's name. */
  readonly split?: { readonly path: Path; readonly at: Point; readonly name: string };
  readonly lock?: { readonly route: Route; readonly exit: Exit; readonly key: string };
  /** An item's name or the command that it would make, where it is in the window, and the thing that it is over. */
  readonly carried?: { readonly name: string; readonly at: Point; readonly onto?: Box };
  readonly hint?: string;
}

export interface ExitHit {
  readonly kind: 'exit';
  readonly route: Route<Room>;
  /** The end of the route that is nearer. */
  readonly end: 'from' | 'to';
  /** The way out of the nearer room, or the only way. */
  readonly exit: Exit;
  /** It is on the exit's lock or gate, and not on the bare line. */
  readonly onBar?: true;
}

export type Hit =
  | { readonly kind: 'room'; readonly room: Room }
  | { readonly kind: 'item'; readonly room: Room; readonly index: number }
  | { readonly kind: 'scenery'; readonly room: Room; readonly item: string }
  /** A gate, a `go` line, or the badge of darkness or of an ending. `rule` is the one of its lines that a click selects. */
  | { readonly kind: 'rule'; readonly rule: LineId; readonly rules: readonly LineId[]; readonly path?: Path }
  | {
      readonly kind: 'dot';
      readonly room: Room;
      readonly point: CompassPoint;
      readonly offer?: Preview | undefined;
    }
  | ExitHit
  | { readonly kind: 'label'; readonly label: Label }
  /** A region's name. */
  | { readonly kind: 'region'; readonly region: string }
  | { readonly kind: 'paper' };
