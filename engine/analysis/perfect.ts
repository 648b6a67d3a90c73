// A perfect game enters every room and then wins. It must not win too soon, so when to take a goal's item is a choice.
import { adding, holds, type Bag } from './bag';
import { planWin } from './gather';
import { isOpen, itemAt, placeAt, TAKE_KEYS, winsAt, type Maze, type Move, type Stand } from './maze';
import { flood, pathFinder, waysOn, zonesFrom, type Zones } from './reach';
import { standAfter, sure, winningMoves } from './walk';
import { spend, type Work } from './work';

/** A point in the search, at which the player tours the zone that they are in. */
interface Stage extends Stand {
  readonly after?: Stage;
  /** The goal item that was taken in `room` to get here. */
  readonly took?: number;
  /** The items in the bag that help to win and open nothing. */
  readonly prizes: readonly number[];
  /** It was one of several choices. */
  readonly chosen?: boolean;
  /** A flag for each room yet to be entered. Shared with the stage before, unless `chosen`. */
  unseen: Uint8Array;
  left: number;
  toured?: readonly number[];
}

function following(stage: Stage): Stage {
  const { room, bag, prizes, unseen, left } = stage;
  return { room, bag, prizes, unseen, left, after: stage };
}

const hasGoal = ({ goals }: Maze) => goals.length > 0;
const isHarmless = (maze: Maze, item: number) => TAKE_KEYS(itemAt(maze, item)) === 'always';

/** The bag with every key from these rooms that cannot end the game. */
function withKeysOf(maze: Maze, work: Work, bag: Bag, rooms: readonly number[]): Bag {
  let fuller = bag;
  for (const room of rooms) {
    const { items } = placeAt(maze, room);
    spend(work, 2 + items.length * (2 + bag.length / 8));
    for (const item of items)
      if (!holds(fuller, item) && isHarmless(maze, item)) fuller = adding(fuller, item);
  }
  return fuller;
}

/** Whether one line of zones passes through all the unseen rooms. */
function onOneLine(maze: Maze, { bag, unseen, left }: Stage, { zones, zoneOf }: Zones, keys: Bag): boolean {
  const most = new Int32Array(zones.length);
  return zones.some((zone, index) => {
    const count = zone.reduce((sum, room) => sum + (unseen[room] ?? 0), most[index] ?? 0);
    for (const room of zone) {
      for (const way of waysOn(maze, room, bag)) {
        const next = zoneOf[way.to] as number;
        if (next !== index && isOpen(way, keys)) most[next] = Math.max(most[next] ?? 0, count);
      }
    }
    return count === left;
  });
}

/** What decides how a stage turns out, or nothing if it is plainly hopeless. */
function outlookOf(maze: Maze, work: Work, stage: Stage): string | undefined {
  const { room, bag } = stage;
  const best = flood(maze, work, stage);
  const zones = zonesFrom(maze, work, [room], bag, best.bag);
  if ((hasGoal(maze) && !best.mayWin) || !onOneLine(maze, stage, zones, best.bag)) return undefined;

  // Some rooms become one zone once their own keys are gathered, which entering them all does. They can then be
  // toured at will, so it does not matter which have been seen, unless a key that also wins is yet to close some.
  const unseen = stage.unseen.slice();
  if (!maze.items.some((item, number) => TAKE_KEYS(item) === 'maybe' && !holds(bag, number))) {
    let home = zones.zones[0] ?? [];
    for (let size = Infinity; home.length < size;) {
      size = home.length;
      home = zonesFrom(maze, work, [room], bag, withKeysOf(maze, work, bag, home)).zones[0] ?? [];
    }
    for (const each of home) unseen[each] = 0;
  }
  spend(work, 30 * unseen.length + maze.items.length);
  return `${room};${bag};${unseen.join('')}`;
}

function oneGoalNeeds(maze: Maze, work: Work, items: readonly number[]): boolean {
  spend(work, maze.goals.length + items.length);
  return maze.goals.some((room) => items.every((item) => holds(maze.flat.prizes[room] as Bag, item)));
}

/** What can follow once a zone has nothing more to give: a step out of it, or taking a goal's item. */
function choicesAfter(maze: Maze, work: Work, stage: Stage, { zones, zoneOf }: Zones): Stage[] {
  const { room, bag } = stage;
  const own = zoneOf[room] as number;
  const onward = new Set<number>();
  const takes: Stage[] = [];
  // Items that open nothing are worth having only if one goal needs them all.
  const onlyWins = (item: number) => itemAt(maze, item).opens.length === 0;
  for (const each of zones[own] ?? []) {
    const place = placeAt(maze, each);
    const { out, items } = place;
    spend(work, 4 + out.length + items.length * (4 + bag.length));
    for (const way of out)
      if (isOpen(way, bag) && zoneOf[way.to] !== own) onward.add(zoneOf[way.to] as number);
    for (const item of items) {
      if (holds(bag, item) || winsAt(place, adding(bag, item))) continue;
      const prizes = onlyWins(item) ? [...stage.prizes, item] : stage.prizes;
      if (prizes !== stage.prizes && prizes.length > 1 && !oneGoalNeeds(maze, work, prizes)) continue;
      takes.push({
        ...following(stage),
        room: each,
        bag: adding(bag, item),
        took: item,
        prizes,
      });
    }
  }
  const steps = [...onward]
    .sort((a, b) => a - b)
    .map((index) => ({ ...following(stage), room: (zones[index] ?? []).reduce((a, b) => Math.min(a, b)) }));
  return [...steps, ...takes];
}

function lastStage(maze: Maze, work: Work): Stage | undefined {
  const size = maze.places.length;
  const stack: Stage[] = [
    { ...maze.start, prizes: [], chosen: true, unseen: new Uint8Array(size).fill(1), left: size },
  ];
  const tried = new Set<string>();
  let known: (Zones & { bag: Bag }) | undefined;
  for (let stage = stack.pop(); stage; stage = stack.pop()) {
    const { room, bag } = stage;
    if (stage.chosen) {
      const outlook = outlookOf(maze, work, stage);
      if (outlook === undefined || tried.has(outlook)) continue;
      tried.add(outlook);
      stage.unseen = stage.unseen.slice();
    }
    if (known?.bag !== bag || known.zoneOf[room] === -1)
      known = { ...zonesFrom(maze, work, [room], bag), bag };
    const { unseen } = stage;
    const zone = known.zones[known.zoneOf[room] as number] ?? [];
    stage.toured = zone.filter((each) => unseen[each] === 1);
    for (const each of stage.toured) unseen[each] = 0;
    stage.left -= stage.toured.length;

    if (stage.left === 0 && (!hasGoal(maze) || planWin(maze, work, stage))) return stage;
    if (stage.left === 0 || winsAt(placeAt(maze, room), bag)) continue;
    const fuller = withKeysOf(maze, work, bag, zone);
    const next =
      fuller === bag ? choicesAfter(maze, work, stage, known) : [{ ...following(stage), bag: fuller }];
    spend(work, 150 * next.length);
    for (const each of next.reverse()) stack.push({ ...each, chosen: next.length > 1 });
  }
  return undefined;
}

/** The moves of a perfect game, if there is one. */
export function findPerfect(maze: Maze, work: Work): Move[] | undefined {
  const stages: Stage[] = [];
  for (let stage = lastStage(maze, work); stage; stage = stage.after) stages.push(stage);
  if (stages.length === 0) return undefined;

  const find = pathFinder(maze, work);
  const moves: Move[] = [];
  const entered = new Set<number>();
  const wanted = new Set<number>();
  let stand = maze.start;
  const make = (move: Move) => {
    moves.push(move);
    stand = standAfter(stand, move);
  };
  const arrive = () => {
    const place = placeAt(maze, stand.room);
    wanted.delete(stand.room);
    if (entered.has(stand.room) || winsAt(place, stand.bag)) return;
    entered.add(stand.room);
    for (const item of place.items) if (!holds(stand.bag, item) && isHarmless(maze, item)) make(item);
  };
  const tour = (rooms: readonly number[]) => {
    for (const room of rooms) wanted.add(room);
    for (arrive(); wanted.size > 0;) {
      for (const way of sure(find(stand, (room) => wanted.has(room), stand.bag))) {
        spend(work, 20);
        make(way);
        arrive();
      }
    }
  };
  for (const { room, took, toured = [] } of stages.reverse()) {
    if (took !== undefined) {
      tour([room]);
      make(took);
    }
    tour(toured.filter((each) => !entered.has(each)));
  }
  const plan = hasGoal(maze) ? planWin(maze, work, stand) : undefined;
  return plan ? [...moves, ...winningMoves(maze, work, stand, plan)] : moves;
}
