// The puzzle chart: the steps towards each ending, and what each step needs.
import type { LineId, RoomId } from '../../model/records';

/** What a step is in the world, for the editor to select. */
export type ChartSubject =
  /** A rule or a gate. */
  | { readonly kind: 'rule'; readonly line: LineId }
  | { readonly kind: 'exit'; readonly exit: LineId; readonly room: RoomId; readonly direction: string }
  | { readonly kind: 'item'; readonly item: string; readonly room: RoomId | undefined }
  | { readonly kind: 'room'; readonly room: RoomId };

/** What shows that a play has taken a step. */
export type ChartSign =
  | { readonly sign: 'ran'; readonly line: LineId }
  | { readonly sign: 'held' | 'dropped'; readonly item: string; readonly room?: RoomId | undefined }
  | { readonly sign: 'went'; readonly from: RoomId | undefined; readonly to: RoomId }
  | { readonly sign: 'goal'; readonly room: RoomId };

export interface ChartNode {
  /** The same after an edit elsewhere in the world. */
  readonly id: string;
  /**
   * A `step` and an ending (`won`, `lost`) need all of `needs`. So does `all`, which only groups them into one alternative.
   * `any` needs `count` of them. `missing` is something that is needed and that nothing provides.
   */
  readonly kind: 'step' | 'won' | 'lost' | 'any' | 'all' | 'missing';
  /** In the author's own words where there are any, such as a rule's command. For `any`: `or`, or `2 of these`. */
  readonly label: string;
  /** The name of the room where it is done, if it is done in one. */
  readonly where?: string | undefined;
  readonly needs: readonly string[];
  readonly count?: number;
  /** For an `any` that a counter fills: how many runs of its needs that takes, if one may run again. */
  readonly times?: number;
  /** It is proved that no play gets here. The opposite is not proved of the others. */
  readonly never: boolean;
  readonly subject?: ChartSubject | undefined;
  readonly sign?: ChartSign | undefined;
}

export interface Chart {
  /** Only where some are `never` can their needs form a circle. Empty if the world has no ending. */
  readonly nodes: readonly ChartNode[];
  /** Why there are no nodes although the world has an ending, as a sentence. */
  readonly refusal?: string;
  /**
   * The order in which the map opens up, from 0 for the rooms that can be walked to at once, without gaps. A room that
   * is proved to be out of reach has none.
   */
  readonly stages: ReadonlyMap<RoomId, number>;
}
