// What a search is looking for.
import { winsOf, type Exit, type Layout, type Rule, type Variable } from './model';

/** A turn in which one of `rules` runs, `room` is entered, `exit` is gone through, or that leaves `item` carried. */
export interface Aim {
  readonly rules: ReadonlySet<Rule>;
  readonly room?: number;
  readonly exit?: Exit;
  readonly item?: Variable;
  /** It counts only once every room has been entered. With no `rules`, that is all there is to do. */
  readonly isTour?: boolean;
}

/** Any win. */
export function winning(layout: Layout): Aim {
  return { rules: new Set(winsOf(layout)) };
}

/** That a rule runs, or a goal is won. */
export function running(rule: Rule): Aim {
  return { rules: new Set([rule]) };
}

/** That a room is entered. */
export function entering(room: number): Aim {
  return { rules: new Set(), room };
}
