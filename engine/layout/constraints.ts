// What a world's exits ask of its rooms' places.
import type { Cell, RoomId } from '../model/records';
import { compassPoint, leaningOf, type Heading } from '../world/directions';
import { forEachJoinedPair, linksBetween, type Link } from '../world/links';
import type { Room, World } from '../world/world';
import { goLinksOf } from './go-links';
import type { Constraint, Node } from './layout-grid';

/** More links between the same two rooms say nothing new about their places. */
const MOST_LINKS = 8;

/** A node for each room, with the constraints of its exits and `go` effects. */
export function constrainedNodes(
  world: World,
  fixed: ReadonlyMap<RoomId, Cell>,
  near: ReadonlyMap<RoomId, Cell>,
): Node[] {
  const nodes = new Map<RoomId, Node>();
  for (const { id } of world.rooms) {
    const cell = fixed.get(id);
    const [x, y] = cell ? [Math.round(cell.column), Math.round(cell.row)] : [0, 0];
    nodes.set(id, {
      id,
      constraints: [],
      fixed: cell !== undefined,
      near: near.get(id),
      x,
      y,
      on: undefined,
      slot: 0,
    });
  }
  // Where there is a left or a right, up and down are ways across the page too, except beside compass directions.
  const hasSides = world.rooms.some(({ exits }) =>
    exits.some(({ direction }) => leaningOf(direction)?.y === 0),
  );
  const byCompass = ({ exits }: Room) => exits.some(({ direction }) => compassPoint(direction));
  const onPage = new Set(hasSides ? world.rooms.filter((room) => !byCompass(room)) : []);
  forEachJoinedPair(world, world.rooms, (one, other) => {
    if (one === other) return;
    const pointOf = onPage.has(one) && onPage.has(other) ? leaningOf : compassPoint;
    const constraints = linksBetween(one, other).map((link): Constraint => {
      const [a, b] = [nodes.get(link.from.id), nodes.get(link.to.id)] as [Node, Node];
      const { heading, strength, ports } = constraintOf(link, pointOf);
      return { a, b, heading, strength, ports, oneWay: !link.back, held: false };
    });
    if (constraints.length > MOST_LINKS) constraints.sort((a, b) => Number(!a.heading) - Number(!b.heading));
    for (const constraint of constraints.slice(0, MOST_LINKS)) {
      constraint.a.constraints.push(constraint);
      constraint.b.constraints.push(constraint);
    }
  });
  joinByGoLinks(world, nodes);
  return [...nodes.values()];
}

/** Asks that parts of the map which only `go` effects join lie side by side. Within a part, the exits alone decide. */
function joinByGoLinks(world: World, nodes: ReadonlyMap<RoomId, Node>): void {
  const links = goLinksOf(world);
  if (links.length === 0) return;
  const parents = new Map<Node, Node>();
  const partOf = (start: Node) => {
    let node = start;
    for (let parent; (parent = parents.get(node)); node = parent)
      parents.set(node, parents.get(parent) ?? parent);
    return node;
  };
  /** False if they were of one part already. */
  const join = (a: Node, b: Node) => {
    const [one, other] = [partOf(a), partOf(b)];
    if (one !== other) parents.set(other, one);
    return one !== other;
  };
  for (const node of nodes.values()) for (const { a, b } of node.constraints) if (a === node) join(a, b);
  for (const { from = -1, to } of links) {
    const [a, b] = [nodes.get(from), nodes.get(to)];
    if (!a || !b || !join(a, b)) continue;
    const ports = [undefined, undefined] as const;
    const constraint: Constraint = {
      a,
      b,
      heading: undefined,
      strength: 'loose',
      ports,
      oneWay: true,
      held: false,
    };
    a.constraints.push(constraint);
    b.constraints.push(constraint);
  }
}

/** What a link's two directions ask for together. North out and east back asks for northwest. */
function constraintOf(
  { exit, back }: Link,
  pointOf: (direction: string) => Heading | undefined,
): Pick<Constraint, 'heading' | 'strength' | 'ports'> {
  const combined = (out: Heading | undefined, home: Heading | undefined) => {
    const x = Math.sign((out?.x ?? 0) - (home?.x ?? 0));
    const y = Math.sign((out?.y ?? 0) - (home?.y ?? 0));
    return x === 0 && y === 0 ? undefined : { x, y };
  };
  const out = pointOf(exit.direction);
  const home = back && pointOf(back.direction);
  const ports = [compassPoint(exit.direction), back && compassPoint(back.direction)] as const;
  const heading = combined(out, home);
  if (!heading) {
    return {
      heading: combined(leaningOf(exit.direction), back && leaningOf(back.direction)),
      strength: 'loose',
      ports,
    };
  }
  return {
    heading,
    ports,
    strength: out && home && out.x === -home.x && out.y === -home.y ? 'sure' : 'compass',
  };
}
