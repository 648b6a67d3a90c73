// The commands that work on the paper: labels, regions, lining rooms up, and putting one in an exit.
import { flushSync } from 'svelte';
import {
  align,
  cellAt,
  freeLabelPlace,
  LABEL_STEP,
  sharedRegion,
  spaceEvenly,
  splitExit,
  type Axis,
  type Edge,
  type Label,
  type Point,
} from '../../engine/editor';
import { build } from './building';
import { regionSelection } from './selection';
import { goTo, revealSelection, type Workspace } from './workspace';

/** What the field of a new label shows until it has words, and so the space that it first needs. */
export const NEW_LABEL = 'New label';

/** Selects the rooms of a region and the labels beside them, so that they move as one. The view stays where it is. */
function selectRegion({ editor }: Workspace, name: string): void {
  editor.commitPending();
  editor.select(regionSelection(editor.world, editor.cells, name));
}

/** Opens a field for a new label under the pointer, or else in the middle of the view. The label is made once it has words. */
function newLabel({ editor, camera, view }: Workspace): void {
  const wanted = cellAt(view.pointer ?? camera.middle, LABEL_STEP);
  if (!view.showsMap) view.mode = view.mode === 'text' ? 'split' : 'map';
  // A text view that is still loading would take the keys from the field.
  view.textRequest = undefined;
  editor.select({});
  view.labelling = { at: freeLabelPlace(editor.world, editor.cells, { text: NEW_LABEL, at: wanted }) };
  flushSync();
}

/** Opens a label's text for typing: on the map, or in the inspector when the map is not shown. */
export function editLabel(workspace: Workspace, { id, at }: Label): void {
  const { editor, view } = workspace;
  editor.select({ labels: [id] });
  if (!view.showsMap) return view.focus('name');
  revealSelection(workspace);
  view.labelling = { id, at };
  flushSync();
}

/** Puts a new room in the selected exit, near a point or else halfway, and opens its name for typing. */
export function insertRoom(workspace: Workspace, near?: Point): void {
  const { world, cells, link } = workspace.editor;
  if (link) build(workspace, splitExit(world, cells, link, { near: near && cellAt(near) }));
}

const aligning = (axis: Axis, edge: Edge) => ({
  when: ({ editor }: Workspace) => editor.rooms.length > 1,
  run: ({ editor }: Workspace) =>
    editor.apply(align(editor.world, editor.cells, editor.roomIds, axis, edge, editor.labels)),
});

const spacing = (axis: Axis) => ({
  when: ({ editor }: Workspace) => editor.rooms.length > 2,
  run: ({ editor }: Workspace) =>
    editor.apply(spaceEvenly(editor.world, editor.cells, editor.roomIds, axis, editor.labels)),
});

/** Their part of `ACTIONS`. */
export const ARRANGING = {
  'new-label': { run: newLabel },
  'next-label': {
    when: ({ editor }: Workspace) => editor.allLabels.length > 0,
    run(workspace: Workspace) {
      const { allLabels, label } = workspace.editor;
      const next = allLabels[(allLabels.findIndex(({ id }) => id === label?.id) + 1) % allLabels.length];
      if (next) goTo(workspace, { labels: [next.id] });
    },
  },
  'select-region': {
    when: ({ editor }: Workspace) => sharedRegion(editor.rooms),
    run(workspace: Workspace) {
      const name = sharedRegion(workspace.editor.rooms);
      if (name !== undefined) selectRegion(workspace, name);
    },
  },
  'insert-room': {
    when: ({ editor }: Workspace) => editor.link,
    run: (workspace: Workspace) => insertRoom(workspace),
  },
  'align-row': aligning('row', 'middle'),
  'align-top': aligning('row', 'least'),
  'align-bottom': aligning('row', 'most'),
  'align-column': aligning('column', 'middle'),
  'align-left': aligning('column', 'least'),
  'align-right': aligning('column', 'most'),
  'space-across': spacing('column'),
  'space-down': spacing('row'),
};
