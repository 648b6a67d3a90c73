// The commands that add, fill, move and dig rooms.
import { COMPASS, LABEL_STEP, moveOnMap, startIn, tidy } from '../../../engine/editor';
import { editLabel, insertRoom } from '../arranging';
import { addRuleForSelection, goOrDig, newRoom, startNaming } from '../building';
import { extentOf, goTo, revealSelection, type Workspace } from '../workspace';
import { hasAnyRoom, hasRoomsOrLabels, selectedLines, type Action, type Actions } from './action';

const hasRoom = ({ editor }: Workspace) => editor.room;
const allLines = ({ editor }: Workspace) => editor.world.document.lines.length;

const nudge = (x: number, y: number): Action => ({
  size: selectedLines,
  run(workspace) {
    const { editor, camera } = workspace;
    if (!hasRoomsOrLabels(workspace)) return camera.panBy(-x * 80, -y * 80);
    const { world, cells, roomIds, labels } = editor;
    const step = editor.rooms.length > 0 ? 0.25 : LABEL_STEP;
    const by = { column: x * step, row: y * step };
    editor.apply(moveOnMap(world, cells, roomIds, labels, by, { x, y }), { run: 'nudge' });
    if (editor.room ?? editor.label) revealSelection(workspace);
  },
});

const digging = (point: (typeof COMPASS)[number]): Action => ({
  run(workspace) {
    const { room, rooms, link, world } = workspace.editor;
    const anchor = link?.from ?? rooms.at(-1) ?? world.rooms[0];
    if (room) goOrDig(workspace, room, point);
    else if (anchor) goTo(workspace, { rooms: [anchor.id] });
    else newRoom(workspace);
  },
});

export const ROOMS = {
  'new-room': { run: (workspace) => (workspace.editor.link ? insertRoom : newRoom)(workspace) },
  rename: {
    when: ({ editor }) =>
      editor.room ??
      editor.item ??
      editor.link ??
      editor.flag ??
      editor.rule ??
      editor.label ??
      editor.region,
    run(workspace) {
      const { rule, label } = workspace.editor;
      // A rule has no name, so the keys go to its card.
      if (rule) workspace.view.focus('rule');
      else if (label) editLabel(workspace, label);
      else startNaming(workspace, false);
    },
  },
  describe: { when: hasRoom, run: ({ view }) => view.focus('description') },
  'add-exit': { when: hasRoom, run: ({ view }) => (view.adding = 'exit') },
  'add-item': { when: hasRoom, run: ({ view }) => (view.adding = 'item') },
  'add-character': { when: hasRoom, run: ({ view }) => (view.adding = 'character') },
  'add-command': { when: hasRoom, run: ({ view }) => (view.adding = 'command') },
  'add-rule': { when: hasAnyRoom, run: addRuleForSelection },
  'add-puzzle': { when: hasAnyRoom, run: ({ view }) => (view.dialog = 'recipe') },
  'insert-grid': { run: ({ view }) => (view.dialog = 'grid') },
  'set-start': {
    when: ({ editor }) => editor.room && editor.room !== editor.world.rooms[0],
    run: ({ editor }) => editor.room && editor.apply(startIn(editor.world, editor.room)),
  },
  tidy: {
    size: allLines,
    when: hasAnyRoom,
    run({ editor, camera }) {
      const some = editor.rooms.length > 0 ? editor.roomIds : undefined;
      editor.apply(tidy(editor.world, editor.cells, some));
      camera.reveal(extentOf(editor, some && [...some]));
    },
  },
  'move-north': nudge(0, -1),
  'move-east': nudge(1, 0),
  'move-south': nudge(0, 1),
  'move-west': nudge(-1, 0),
  'dig-north': digging(COMPASS[0]),
  'dig-northeast': digging(COMPASS[1]),
  'dig-east': digging(COMPASS[2]),
  'dig-southeast': digging(COMPASS[3]),
  'dig-south': digging(COMPASS[4]),
  'dig-southwest': digging(COMPASS[5]),
  'dig-west': digging(COMPASS[6]),
  'dig-northwest': digging(COMPASS[7]),
} satisfies Actions;
