// The chart as steps to move among, to select and to hear.
import {
  isJunction,
  sameName,
  type ChartCard,
  type ChartDrawing,
  type ChartNode,
  type ChartSubject,
} from '../../engine/editor';
import type { Selection } from '../editor/selection';

/** Nobody would listen to more needs than this. */
const MOST_TOLD = 12;

/** A drawing, with what is needed to get about in it. */
export interface Steps {
  /** All but the junctions, in reading order. */
  readonly cards: readonly ChartCard[];
  readonly byId: ReadonlyMap<string, ChartCard>;
  /** By a node's id, those of the nodes that need it. */
  readonly neededBy: ReadonlyMap<string, readonly string[]>;
}

/** Indexes a drawing, or the lack of one. */
export function stepsOf(drawing: ChartDrawing | undefined): Steps {
  const { cards = [], arrows = [] } = drawing ?? {};
  const neededBy = new Map(cards.map(({ node }): [string, string[]] => [node.id, []]));
  for (const { from, to } of arrows) neededBy.get(from)?.push(to);
  return {
    cards: cards.filter(({ node }) => !isJunction(node)),
    byId: new Map(cards.map((card) => [card.node.id, card])),
    neededBy,
  };
}

/** What the editor selects for a step. */
export function selectionOf(subject: ChartSubject | undefined): Selection {
  switch (subject?.kind) {
    case 'rule':
      return { rule: subject.line };
    case 'exit':
      return { exit: subject.exit };
    case 'item':
      return { item: subject.item, copyIn: subject.room };
    case 'room':
      return { rooms: [subject.room] };
    case undefined:
      return {};
  }
}

/** Whether a step stands for what is selected. One without a subject stands for nothing. */
export function standsFor({ subject }: ChartNode, selection: Selection): boolean {
  const { rule, exit, item, copyIn, rooms = [] } = selection;
  switch (subject?.kind) {
    case 'rule':
      return subject.line === rule;
    case 'exit':
      return subject.exit === exit;
    case 'item':
      return item !== undefined && sameName(subject.item, item) && (copyIn ?? subject.room) === subject.room;
    case 'room':
      return rooms.length === 1 && rooms[0] === subject.room;
    case undefined:
      return false;
  }
}

/** The steps that are one arrow up or down from a node, with the ids of the junctions that are passed on the way. */
export function joinedTo({ byId, neededBy }: Steps, id: string, way: 'up' | 'down') {
  const passed = new Set([id]);
  const cards = new Set<ChartCard>();
  for (const each of passed)
    for (const next of (way === 'up' ? byId.get(each)?.node.needs : neededBy.get(each)) ?? []) {
      const card = byId.get(next);
      if (card && isJunction(card.node)) passed.add(next);
      else if (card && next !== id) cards.add(card);
    }
  return { cards: [...cards], passed };
}

export type Move = 'up' | 'down' | 'previous' | 'next' | 'first' | 'last';

/** The step that a move leads to, if any. Up and down follow the arrows; the other moves go by reading order. */
export function stepAfter(steps: Steps, from: ChartCard | undefined, move: Move): ChartCard | undefined {
  const { cards } = steps;
  if (move === 'last') return cards.at(-1);
  if (move === 'first' || !from) return cards[0];
  if (move === 'previous' || move === 'next') return cards[cards.indexOf(from) + (move === 'next' ? 1 : -1)];
  // A step in the next row comes before one further off, however far aside it is.
  const away = ({ centre }: ChartCard, axis: 'x' | 'y') => Math.abs(centre[axis] - from.centre[axis]);
  return joinedTo(steps, from.node.id, move).cards.sort(
    (a, b) => away(a, 'y') - away(b, 'y') || away(a, 'x') - away(b, 'x'),
  )[0];
}

const nameOf = ({ label, where }: ChartNode) => (where ? `${label} (${where})` : label);

function needsInWords({ byId }: Steps, of: ChartNode): string {
  let left = MOST_TOLD;
  const listed = (node: ChartNode, joiner: string): string => {
    const words = [];
    for (const id of node.needs) {
      const need = byId.get(id)?.node;
      if (left-- <= 0) return [...words, 'more'].join(joiner);
      if (need) words.push(inWords(need));
    }
    return words.join(joiner);
  };
  const inWords = (node: ChartNode): string => {
    if (node.kind === 'all') return listed(node, ' with ');
    if (node.kind !== 'any') return nameOf(node);
    return node.label === 'or' ? `either ${listed(node, ' or ')}` : `${node.label}: ${listed(node, ', ')}`;
  };
  return listed(of, '; and ');
}

/** All that the chart shows of a step, as sentences. */
export function stepInWords(steps: Steps, node: ChartNode, isDone: boolean): string {
  const sentences = [
    nameOf(node),
    node.kind === 'won' && 'A winning ending',
    node.kind === 'lost' && 'A losing ending',
    node.kind === 'missing' ? 'Missing: nothing provides it' : node.never && 'Never: no play gets here',
    isDone && 'Done in the play-test',
    node.needs.length > 0 && `Needs ${needsInWords(steps, node)}`,
  ];
  return sentences
    .filter((each) => each !== false)
    .map((each) => (/[.!?…]$/.test(each) ? each : `${each}.`))
    .join(' ');
}
