// The author's words on the paper.
import { linesOfKind } from '../document/document';
import type { Revision } from '../document/revise';
import { layOutLabel } from '../drawing/labels';
import type { Cells } from '../layout/lay-out';
import type { Cell, Label, RoomId } from '../model/records';
import type { Heading } from '../world/directions';
import type { Room, World } from '../world/world';
import { add, asProse, set, type Step } from './edit';
import { cardBoxes, openPlaceFor, placeValues, writeLabelPlaces } from './label-places';
import { clearMove, moveRooms, shifted, writePositions } from './positions';
import { deleteRooms } from './rooms';

/** What a step calls the rooms and labels that it works on. */
function nounFor(rooms: number, labels: number): string {
  const noun = (word: string, count: number) => (count === 0 ? [] : count === 1 ? word : `${word}s`);
  return [noun('room', rooms), noun('label', labels)].flat().join(' and ');
}

/** Where a new label goes that wants a place: there, or on the nearest paper without a card or a label. */
export function freeLabelPlace(world: World, cells: Cells, label: Pick<Label, 'text' | 'at'>): Cell {
  const labels = world.settings.labels.map((each) => layOutLabel(each).box);
  return openPlaceFor(label, [...cardBoxes(cells), ...labels]);
}

/** Revisions that add copies of some labels, this far from where they are. */
export function labelCopies(labels: readonly Pick<Label, 'text' | 'at'>[], by: Cell): Revision[] {
  return labels.map(({ text, at }) => add('label', { ...placeValues(shifted(at, by)), text }));
}

/** Adds a label and selects it. The rooms get their `at` lines, so that they stay beside it. Blank text adds nothing. */
export function addLabel(world: World, cells: Cells, at: Cell, typed: string): Step {
  const text = asProse(typed);
  const revisions =
    text === '' ? [] : [...writePositions(world, cells), add('label', { ...placeValues(at), text })];
  return { name: 'Add label', revisions, select: [] };
}

/** Changes a label's text. Blank text deletes it. */
export function rewordLabel(world: World, label: Label, typed: string): Step {
  const text = asProse(typed);
  if (text === '') return deleteFromMap(world, [], [label]);
  const lines = linesOfKind(world.settings.lines, 'label').filter(({ id }) => id === label.id);
  return { name: 'Edit label', revisions: lines.map((line) => set(line, { text })) };
}

/** Deletes some rooms and labels. */
export function deleteFromMap(world: World, rooms: readonly Room[], labels: readonly Label[]): Step {
  const step = rooms.length > 0 ? deleteRooms(world, rooms) : undefined;
  return {
    ...step,
    name: `Delete ${nounFor(rooms.length, labels.length)}`,
    revisions: [...(step?.revisions ?? []), ...labels.map(({ id }) => ({ remove: id }))],
    removes: [...(step?.removes ?? []), 'label'],
    select: [],
  };
}

/** Moves some rooms and labels together, as `moveRooms` moves the rooms. */
export function moveOnMap(
  world: World,
  cells: Cells,
  ids: ReadonlySet<RoomId>,
  labels: readonly Label[],
  wanted: Cell,
  onward?: Heading,
): Step {
  if (labels.length === 0) return moveRooms(world, cells, ids, wanted, onward);
  const by = clearMove(cells, ids, wanted, onward);
  const rooms = new Map([...cells].flatMap(([id, cell]) => (ids.has(id) ? [[id, shifted(cell, by)]] : [])));
  const revisions = writeLabelPlaces(world, new Map(labels.map(({ id, at }) => [id, shifted(at, by)])));
  return {
    name: `Move ${nounFor(rooms.size, labels.length)}`,
    revisions: revisions.length > 0 ? [...writePositions(world, cells, rooms), ...revisions] : [],
    removes: ['at'],
  };
}
