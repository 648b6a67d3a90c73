// The commands that work on any selection: undo, the clipboard, deleting and finding.
import {
  changeRecord,
  clauseLines,
  deleteFlag,
  deleteFromMap,
  deleteItem,
  disconnect,
  duplicate,
  duplicateRule,
  exists,
  findRoom,
  recordsOf,
  removeItem,
  removeRecord,
  sameName,
  type Edit,
  type ItemUse,
} from '../../../engine/editor';
import { host } from '../current-host';
import type { Editor } from '../editor.svelte';
import { revealSelection } from '../workspace';
import { hasRoomsOrLabels, selectedLines, type Action, type Actions } from './action';

/** Deletes the one copy that was pointed at, or the item wherever it is if none was. */
function deletingItem({ world, selection: { copyIn } }: Editor, use: ItemUse): Edit {
  const { name } = use;
  if (copyIn === undefined) return { ...deleteItem(world, name), select: [] };
  const homes = [...use.rooms, ...use.scenery].filter((id) => id !== undefined);
  const room = findRoom(world, homes.length === 1 ? homes[0] : copyIn);
  const index = room?.items.findIndex((item) => sameName(item, name)) ?? -1;
  if (room && index >= 0) return { ...removeItem(world, room, index), select: [] };
  const [piece] = room ? recordsOf(world, 'scenery', { room: room.name, item: name }) : [];
  if (!piece) return { refused: `That ${name} is no longer where it was. Click the copy to delete.` };
  // The last scenery line is also what keeps any other copy from being taken.
  const isNeeded = use.scenery.length === 1 && exists({ ...use, scenery: [] });
  const edit = isNeeded ? changeRecord(world, piece, { room: '' }) : removeRecord(world, piece);
  return 'refused' in edit ? edit : { ...edit, select: [] };
}

const selectedRule = ({ world, rule }: Editor) => rule && clauseLines(world, [rule.id])[0];

/** Deletes whatever is selected. */
function deleting(editor: Editor): Edit {
  const { world, link, item, flag, rooms } = editor;
  const rule = selectedRule(editor);
  if (item) return deletingItem(editor, item);
  if (flag) return { ...deleteFlag(world, flag.name), select: [] };
  // Were its room selected next, a second Delete would take that.
  if (rule) return { ...removeRecord(world, rule), select: [] };
  return link ? disconnect(link) : deleteFromMap(world, rooms, editor.labels);
}

const undoOrRedo = (way: 'undo' | 'redo'): Action => ({
  when: ({ editor }) =>
    editor.history[way === 'undo' ? 'done' : 'undone'].length > 0 || (way === 'undo' && editor.pending),
  size: ({ editor }) =>
    (editor.history[way === 'undo' ? 'done' : 'undone'].at(-1)?.changes ?? [])
      .flatMap(({ splices }) => splices)
      .reduce((sum, { removed, inserted }) => sum + removed.length + inserted.length, 0),
  run(workspace) {
    workspace.view.naming = workspace.view.labelling = undefined;
    workspace.editor[way]();
    if (workspace.editor.rooms.length <= 1) revealSelection(workspace);
  },
});

export const EDIT = {
  undo: undoOrRedo('undo'),
  redo: undoOrRedo('redo'),
  cut: { when: hasRoomsOrLabels, run: () => host.clipboard('cut') },
  copy: { when: hasRoomsOrLabels, run: () => host.clipboard('copy') },
  paste: { run: () => host.clipboard('paste') },
  duplicate: {
    // An exit has one gate, and a room one darkness.
    when: ({ editor: { rule, rooms, labels } }) =>
      rule ? rule.kind !== 'gate' && rule.kind !== 'dark' : (rooms[0] ?? labels[0]),
    size: selectedLines,
    run(workspace) {
      const { editor } = workspace;
      const rule = selectedRule(editor);
      const edit = rule
        ? duplicateRule(rule)
        : duplicate(editor.world, editor.cells, editor.rooms, editor.labels);
      editor.apply(edit, undefined, () => revealSelection(workspace));
    },
  },
  delete: {
    size: selectedLines,
    when: ({ editor }) =>
      editor.link ?? editor.item ?? editor.flag ?? editor.rule ?? editor.rooms[0] ?? editor.labels[0],
    run: ({ editor }) => editor.apply(deleting(editor)),
  },
  'select-all': {
    run: ({ editor }) =>
      editor.select({
        rooms: editor.world.rooms.map(({ id }) => id),
        labels: editor.allLabels.map(({ id }) => id),
      }),
  },
  find: { run: ({ view }) => (view.dialog = 'find') },
  replace: { run: ({ view }) => view.sendToText('replace') },
} satisfies Actions;
