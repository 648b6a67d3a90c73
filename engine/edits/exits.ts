import { quoted, sameName } from '../base/text';
import { linesOfKind, type Line } from '../document/document';
import { directionOf } from '../document/entry';
import type { Revision } from '../document/revise';
import type { Cells } from '../layout/lay-out';
import { type Cell, type Exit } from '../model/records';
import type { Renaming } from '../play/renaming';
import { oppositeOf } from '../world/directions';
import type { Link } from '../world/links';
import { roomAt, type Room, type World } from '../world/world';
import { exitFacing } from './compass';
import { add, nameRefusal, putRecord, remove, setByRole, type Edit, type Step } from './edit';
import { withRenames } from './with-renames';
import { addRoom } from './rooms';

/** The way back from a direction that has no known opposite. */
export const BACK = 'back';

const addExit = (room: string, direction: string, to: string) => add('exit', { room, direction, to });

/** The exit's own lines, with those of its lock and whatever else hangs on it. */
function linesOn(room: Room, { direction }: Exit): Line[] {
  return room.lines.filter(({ entry }) => {
    const own = entry && directionOf(entry);
    return own !== undefined && sameName(own, direction);
  });
}

/** Revisions that give an exit, and all that hangs on it, another room, direction or destination. */
function alter(
  room: Room,
  exit: Exit,
  to: { room?: Room; direction?: string; destination?: Room },
  only: (line: Line) => boolean = () => true,
): Revision[] {
  return linesOn(room, exit)
    .filter(only)
    .map((line) =>
      setByRole(line, (role, _field, index) => {
        if (role === 'direction') return to.direction;
        return role === 'room' ? (index === 0 ? to.room : to.destination)?.name : undefined;
      }),
    );
}

/** A direction that a step is about to use. `own` is the exit that is moving there, which is not in its own way. */
type Claim = readonly [room: Room, direction: string, own?: Exit | undefined];

/** The step, or a question if it would overwrite an exit. `otherwise` is offered if only the last claim is in the way. */
function unlessTaken(
  world: World,
  step: Step,
  claims: readonly Claim[],
  otherwise?: { label: string; step: Step },
): Edit {
  const taken = claims.flatMap(([room, direction, own], index) => {
    const exit = exitFacing(room, direction);
    return exit && exit.id !== own?.id ? [{ room, exit, index }] : [];
  });
  if (taken.length === 0) return step;
  const cleared = taken.flatMap(({ room, exit }) => linesOn(room, exit).map(remove));
  const replace = {
    label: taken.length > 1 ? 'Replace both' : 'Replace it',
    step: { ...step, revisions: [...step.revisions, ...cleared] },
  };
  return {
    refused: taken
      .map(
        ({ room, exit }) =>
          `${quoted(room.name)} already has an exit ${exit.direction}, to ${quoted(roomAt(world, exit.to).name)}.`,
      )
      .join(' '),
    choices: otherwise && taken[0]?.index === claims.length - 1 ? [otherwise, replace] : [replace],
  };
}

/** Joins two rooms, both ways unless `oneWay`. A way back that is already there is kept. */
export function connect(
  world: World,
  from: Room,
  wanted: string,
  to: Room,
  oneWay = false,
  back?: string,
): Edit {
  const direction = wanted.trim();
  const refusal = nameRefusal('direction', direction);
  if (refusal) return refusal;
  const home = back ?? oppositeOf(direction) ?? BACK;
  const ways = [
    [from, direction, to] as const,
    ...(oneWay || from.id === to.id ? [] : [[to, home, from] as const]),
  ];
  const missing = ways.filter(([room, word, end]) => exitFacing(room, word)?.to !== end.id);
  if (missing.length === 0)
    return { refused: `${quoted(from.name)} already leads ${direction} to ${quoted(to.name)}.` };

  const revisions = missing.map(([room, word, end]) => addExit(room.name, word, end.name));
  const step = { name: 'Add exit', revisions };
  const outOnly =
    missing.length > 1
      ? { label: 'Make it one-way', step: { ...step, revisions: revisions.slice(0, 1) } }
      : undefined;
  return unlessTaken(
    world,
    step,
    missing.map(([room, word]) => [room, word]),
    outOnly,
  );
}

/** Adds a room at a cell and an exit to it, with the opposite way back unless `oneWay`. */
export function dig(
  world: World,
  cells: Cells,
  from: Room,
  direction: string,
  cell: Cell,
  oneWay = false,
  wanted?: string,
): Edit {
  const room = nameRefusal('direction', direction) ?? addRoom(world, cells, cell, wanted);
  if ('refused' in room) return room;
  const [name = ''] = room.select ?? [];
  const revisions = [...room.revisions, addExit(from.name, direction, name)];
  if (!oneWay) revisions.push(addExit(name, oppositeOf(direction) ?? BACK, from.name));
  return unlessTaken(world, { ...room, revisions }, [[from, direction]]);
}

/** Removes a link, both ways, with its locks and gates. */
export function disconnect({ from, exit, to, back }: Link): Step {
  return {
    name: 'Delete exit',
    removes: ['exit'],
    revisions: [...linesOn(from, exit), ...(back ? linesOn(to, back) : [])].map(remove),
  };
}

/**
 * Changes an exit's direction. The way back follows if it was the opposite and its new direction is free. With `both`
 * it follows whatever it was, and the author is asked if that direction is taken.
 */
export function redirect(world: World, { from, exit, to, back }: Link, wanted: string, both = false): Edit {
  const direction = wanted.trim();
  const refusal = nameRefusal('direction', direction);
  if (refusal) return refusal;
  const claim: Claim = [from, direction, exit];
  const out = turning(from, exit, direction);
  const alone = withRenames(world, out);
  const opposite = oppositeOf(direction);
  const follows = both || back?.direction === (oppositeOf(exit.direction) ?? BACK);
  if (!back || !follows || opposite === undefined || opposite === back.direction)
    return unlessTaken(world, alone, [claim]);

  const wayBack = `The way back from ${quoted(to.name)}`;
  if (!both && (exitFacing(to, opposite) ?? back).id !== back.id) {
    const notice = `${wayBack} stays ${back.direction}, since that room has an exit ${opposite} already.`;
    return unlessTaken(world, withRenames(world, { ...out, notice }), [claim]);
  }
  const home = turning(to, back, opposite);
  const step = withRenames(world, {
    ...out,
    revisions: [...out.revisions, ...home.revisions],
    renamings: [...out.renamings, ...home.renamings],
    notice: both ? undefined : `${wayBack} is now ${opposite}.`,
  });
  const keep = { label: `Keep the way back ${back.direction}`, step: alone };
  return unlessTaken(world, step, [claim, [to, opposite, back]], keep);
}

function turning(room: Room, exit: Exit, direction: string) {
  const renamings: Renaming[] = [{ role: 'direction', room: room.id, from: exit.direction, to: direction }];
  return { name: 'Change direction', revisions: alter(room, exit, { direction }), renamings };
}

/** Removes a link's way back, or adds one if it has none. */
export function toggleWayBack(world: World, { from, exit, to, back }: Link): Edit {
  if (back) return { name: 'Make one-way', revisions: linesOn(to, back).map(remove), removes: ['exit'] };
  if (from.id === to.id)
    return { refused: 'This exit leads back into its own room, so it needs no way back.' };
  const stepFor = (word: string) => ({
    name: 'Make two-way',
    revisions: [addExit(to.name, word, from.name)],
  });
  const home = oppositeOf(exit.direction) ?? BACK;
  const spare = exitFacing(to, BACK) ? undefined : { label: `Call it "${BACK}"`, step: stepFor(BACK) };
  return unlessTaken(world, stepFor(home), [[to, home]], spare);
}

/** Makes a link run only the other way. Its lock, challenge and gate go along, unless that way has its own. */
export function reverse(world: World, { from, exit, to, back }: Link): Edit {
  if (back) {
    const goesAlong = ({ entry }: Line) =>
      entry?.kind === 'challenge' || entry?.kind === 'gate'
        ? !back[entry.kind]
        : entry?.kind !== 'exit' && back.lock === undefined;
    const revisions = [
      ...alter(from, exit, { room: to, direction: back.direction }, goesAlong),
      ...linesOn(from, exit).flatMap((line) => (goesAlong(line) ? [] : remove(line))),
    ];
    const bars = [
      ...(exit.lock !== undefined && back.lock === undefined ? ['lock'] : []),
      ...(exit.gate && !back.gate ? ['gate'] : []),
    ];
    const barred =
      bars.length > 0 ? `, and the ${bars.join(' and the ')} bar${bars.length > 1 ? '' : 's'} that way` : '';
    const notice = `The exit now runs only ${back.direction} from ${quoted(to.name)}${barred}.`;
    return { name: 'Reverse exit', revisions, removes: ['exit'], notice };
  }
  const direction = oppositeOf(exit.direction) ?? exit.direction;
  const revisions = alter(from, exit, { room: to, direction, destination: from });
  return unlessTaken(world, { name: 'Reverse exit', revisions }, [[to, direction, exit]]);
}

/** Moves one end of a link to another room, or to another direction there. Locks and gates stay on their exits. */
export function reattach(world: World, link: Link, end: 'from' | 'to', room: Room, wanted?: string): Edit {
  const [here, leaving, there, arriving] =
    end === 'from' ? [link.from, link.exit, link.to, link.back] : [link.to, link.back, link.from, link.exit];
  const redirected = arriving ? alter(there, arriving, { destination: room }) : [];
  const step = { name: 'Move exit', revisions: redirected };
  if (!leaving) return step;

  const oneWay = { ...step, revisions: [...redirected, ...linesOn(here, leaving).map(remove)] };
  if (arriving && room.id === there.id) return oneWay;
  const direction = wanted ?? leaving.direction;
  const hasMore = linesOn(here, leaving).some(({ entry }) => entry?.kind !== 'exit');
  const load = leaving.gate ? 'the gate and all else' : 'the lock or challenge';
  const notice = `The exit ${direction} now leaves from ${quoted(room.name)} and not from ${quoted(here.name)}${hasMore ? `, with ${load} on it` : ''}.`;
  const moved = withRenames(world, {
    ...step,
    notice: room.id !== here.id && (end === 'to' || hasMore) ? notice : undefined,
    revisions: [...redirected, ...alter(here, leaving, { room, direction })],
    renamings: room.id === here.id ? turning(here, leaving, direction).renamings : [],
  });
  return unlessTaken(
    world,
    moved,
    [[room, direction, leaving]],
    arriving && { label: 'Make it one-way', step: oneWay },
  );
}

/** Locks an exit, from its own side only, with an item. A blank name opens it. */
export function lockExit(room: Room, exit: Exit, wanted: string): Edit {
  const item = wanted.trim();
  const lines = linesOn(room, exit);
  const locks = linesOfKind(lines, 'lock');
  if (item === '') {
    const texts = locks.length > 0 ? linesOfKind(lines, 'locktext') : [];
    return { name: 'Remove lock', revisions: [...locks, ...texts].map(remove), removes: ['lock'] };
  }
  const revisions = [putRecord(locks, 'lock', { room: room.name, direction: exit.direction, item })];
  return nameRefusal('item', item) ?? { name: 'Lock exit', revisions };
}
