// The second half of a passage that a file lists once for both ways.
import { quoted } from '../../base/text';
import { oppositeOf } from '../../world/directions';
import type { Notes } from '../notes';
import type { Candidate } from './candidates';
import { directionIn, fieldLike, isForeign, isYes, KEYS, labelOf } from './keys';
import type { Survey } from './survey';
import type { Way } from './ways';

/** It says so, or it has a first and a second room, and no `from` and `to`. */
function isTwoWay({ details }: Way): boolean {
  const said = fieldLike(details?.node, KEYS.twoWay);
  return said ? isYes(said[1]) : fieldLike(details?.node, KEYS.secondRoom) !== undefined;
}

/** The rooms' exits, with a way back for each two-way passage that has none. */
export function withWaysBack({ rooms }: Survey, notes: Notes): Survey['rooms'] {
  const all = new Map([...rooms].map(([room, ways]): [Candidate, Way[]] => [room, [...ways]]));
  const reached = new Map([...rooms].map(([room, ways]) => [room, new Set(ways.map(({ to }) => to))]));
  for (const [from, ways] of rooms)
    for (const way of ways) {
      const { to, direction: written = '', details } = way;
      if (!to || !isTwoWay(way) || reached.get(to)?.has(from)) continue;
      const direction = isForeign(written)
        ? undefined
        : (oppositeOf(written) ?? oppositeOf(directionIn(written) ?? ''));
      const target = fieldLike(details?.node, KEYS.from)?.[1] ?? { ...way.target, value: from.labels[0] };
      all.get(to)?.push({ ...way, direction, target, to: from, isListed: true, place: undefined });
      notes.add(
        'Added the ways back of two-way passages',
        `from ${quoted(to.name ?? labelOf(way.target) ?? '')}`,
      );
    }
  return all;
}
