// What a press on each part of the map means, as a click, a double-click or a drag.
import { clauseRecordsById, distance, lengthOf, type Point } from '../../engine/editor';
import { editLabel, insertRoom } from '../editor/arranging';
import { goOrDig, newRoom, startNaming } from '../editor/building';
import { joined, regionSelection, toggled, type Selection } from '../editor/selection';
import { carrying } from './carrying';
import { isSelected } from './draw/screen';
import { drawingExit, missingTheEnds, moving, reattaching, selectingBox, type Gesture } from './gestures';
import { handleReach } from './hit';
import type { MapState } from './map-state.svelte';
import { ruleInWords } from './narration';
import type { ExitHit, Hit } from './pointer-state';
import { movingOrSplitting } from './splitting';

export interface Press {
  /** Called when the pointer has moved far enough. */
  readonly drag: () => Gesture;
  readonly click?: () => void;
}

/** A press whose drag moves the view. */
export interface Pan {
  readonly pan: true;
  readonly click?: () => void;
}

/** The selection that a hit stands for. */
export function selectionOf({ workspace: { editor } }: MapState, hit: Hit): Selection {
  if (hit.kind === 'region') return regionSelection(editor.world, editor.cells, hit.region);
  if (hit.kind === 'item') return { item: hit.room.items[hit.index] ?? '', copyIn: hit.room.id };
  if (hit.kind === 'scenery') return { item: hit.item, copyIn: hit.room.id };
  if (hit.kind === 'rule') return { rule: hit.rule };
  if (hit.kind === 'exit') return { exit: hit.exit.id };
  if (hit.kind === 'label') return { labels: [hit.label.id] };
  return hit.kind === 'paper' ? {} : { rooms: [hit.room.id] };
}

/** Screen pixels of an exit's line, from each end, that can be dragged. */
const HANDLE = 20;

function isAtEnd(map: MapState, { route: { path }, end }: ExitHit, at: Point): boolean {
  const { zoom } = map.workspace.camera;
  const tip = (end === 'from' ? path[0] : path.at(-1)) as Point;
  return distance(tip, at) <= Math.max(handleReach(map) / zoom, Math.min(HANDLE / zoom, lengthOf(path) / 5));
}

/** What is pressed while adding to the selection, which only rooms, labels and regions can join. */
function joinable(hit: Hit): Hit {
  if (hit.kind === 'label' || hit.kind === 'region') return hit;
  return 'room' in hit ? { kind: 'room', room: hit.room } : { kind: 'paper' };
}

/** A press of the main button. With `adding`, Shift or Ctrl is held. */
export function pressOn(map: MapState, under: Hit, at: Point, adding: boolean): Press {
  const { workspace } = map;
  const { editor } = workspace;
  const hit = adding ? joinable(under) : under;
  const select = () => editor.select(selectionOf(map, hit));
  switch (hit.kind) {
    case 'paper':
      return { drag: () => selectingBox(map, at, adding), ...(!adding && { click: select }) };
    case 'dot':
      return {
        drag: () => drawingExit(map, hit.room, hit.point),
        click: hit.room === editor.room ? () => goOrDig(workspace, hit.room, hit.point) : select,
      };
    case 'exit':
      select();
      return { drag: () => (isAtEnd(map, hit, at) ? reattaching(map, hit) : missingTheEnds) };
    case 'item': {
      const from = { room: hit.room.id, index: hit.index };
      return { drag: () => carrying(map, { name: hit.room.items[hit.index] ?? '', from }), click: select };
    }
    case 'scenery':
      return { drag: () => carrying(map, { name: hit.item, from: undefined }, hit.room.id), click: select };
    case 'rule':
      select();
      return { drag: () => () => ({ hint: 'This follows its rule. Change it in the inspector.' }) };
    case 'region':
      editor.select(adding ? joined(editor.selection, selectionOf(map, hit)) : selectionOf(map, hit));
      return { drag: () => moving(map, at) };
    case 'label':
    case 'room': {
      const [{ id }, among] =
        hit.kind === 'room' ? [hit.room, 'rooms' as const] : [hit.label, 'labels' as const];
      const toggle = () => editor.select(toggled(editor.selection, id, among));
      const drag = () => movingOrSplitting(map, at);
      // One that is selected stays so for now, so that a drag takes the whole selection.
      if (editor.selection[among]?.includes(id)) return { drag, click: adding ? toggle : select };
      (adding ? toggle : select)();
      return { drag };
    }
  }
}

/**
 * A press of a finger or a pen, which `again` is the second of a double tap. It selects nothing until it lifts or moves,
 * since it may be the start of a pinch. A finger pans from the paper, and from lines that show no handle.
 */
export function fingerOn(map: MapState, hit: Hit, at: Point, adding: boolean, again: boolean): Press | Pan {
  const press = () => pressOn(map, hit, at, adding);
  const click = () => {
    press().click?.();
    if (again && !adding) doubleClickOn(map, hit);
  };
  const isFixed =
    hit.kind === 'exit'
      ? !isSelected(map, hit.route) || !isAtEnd(map, hit, at)
      : hit.kind === 'paper' || hit.kind === 'rule';
  const pans = isFixed && !adding && map.workspace.view.byFinger;
  return pans ? { pan: true, click } : { drag: () => press().drag(), click };
}

/** A double-click makes a room on paper or on an exit's line, and opens anything else that has a name for renaming. */
export function doubleClickOn({ workspace }: MapState, hit: Hit): void {
  if (hit.kind === 'paper') newRoom(workspace);
  else if (hit.kind === 'exit' && !hit.onBar) insertRoom(workspace, workspace.view.pointer);
  else if (hit.kind === 'label') editLabel(workspace, hit.label);
  else if (hit.kind !== 'dot' && hit.kind !== 'rule') startNaming(workspace, false);
}

/** What the hint line says while the pointer rests on something. */
export function hintFor({ world, far }: MapState, hit: Hit): string | undefined {
  switch (hit.kind) {
    case 'dot':
      return `Drag to a room for an exit ${hit.point.word}; let go on empty paper for a new room.`;
    case 'item':
      return 'Drag this item onto a room to move it, onto an exit to lock it, or onto another thing for a rule.';
    case 'scenery':
      return `The ${hit.item} is scenery, which cannot be taken. Drop an item on it for a rule about the two.`;
    case 'rule': {
      const rule = clauseRecordsById(world).get(hit.rule);
      const { length } = hit.rules;
      const click = length > 1 ? `Each click selects the next of ${length} rules.` : 'Click to edit it.';
      const arrow = rule?.kind === 'gate' ? ' Its arrow selects the exit.' : '';
      return rule && `${ruleInWords(world, rule)} ${click}${arrow}`;
    }
    case 'exit':
      return `Click to edit this exit. Drag an end to reattach it.${hit.onBar ? '' : ' Double-click to put a room in it.'}`;
    case 'region':
      return `Click to select the rooms of ${hit.region}, or drag to move them as one. Double-click renames the region.`;
    case 'label':
      return 'Drag this label to move it. Double-click edits it.';
    case 'room':
      return `${hit.room.name}: drag it to move it, or ${far ? 'zoom in' : 'drag from a dot'} to make an exit. Double-click renames it.`;
    case 'paper':
      return undefined;
  }
}
