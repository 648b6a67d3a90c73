// What each command does.
import { flushSync } from 'svelte';
import {
  centreOf,
  changeRecord,
  clauseLines,
  COMPASS,
  contains,
  deleteFlag,
  deleteFromMap,
  deleteItem,
  disconnect,
  duplicate,
  duplicateRule,
  exists,
  findRoom,
  LABEL_STEP,
  moveOnMap,
  recordsOf,
  redirect,
  removeItem,
  removeRecord,
  reverse,
  sameName,
  startIn,
  tidy,
  toggleWayBack,
  turned,
  type Edit,
  type ExportFormat,
  type ItemUse,
  type Link,
  type World,
} from '../../engine/editor';
import { byExport, type CommandId } from '../host/commands';
import { ARRANGING, editLabel, insertRoom } from './arranging';
import { addRuleForSelection, goOrDig, newRoom, startNaming } from './building';
import { host } from './current-host';
import type { Editor } from './editor.svelte';
import { exportAs } from './exporting';
import { focusNextPane, keysAreInView } from './focus';
import type { SidePane } from './folds.svelte';
import { askNew } from './new-world.svelte';
import type { Mode, WorldPage } from './view.svelte';
import { extentOf, goTo, revealSelection, type Workspace } from './workspace';

interface Action {
  /** Absent: always. */
  readonly when?: (workspace: Workspace) => unknown;
  readonly run: (workspace: Workspace) => unknown;
  /** About how many lines it would work on, if that can be many. */
  readonly size?: (workspace: Workspace) => number;
}

const ZOOM_STEP = 1.25;

const hasRoom = ({ editor }: Workspace) => editor.room;
const hasRoomsOrLabels = ({ editor }: Workspace) => editor.rooms.length + editor.labels.length > 0;
const hasAnyRoom = ({ editor }: Workspace) => editor.world.rooms.length > 0;

const allLines = ({ editor }: Workspace) => editor.world.document.lines.length;
const selectedLines = ({ editor }: Workspace) =>
  editor.rooms.reduce((sum, { lines }) => sum + lines.length, 0);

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

const onExit = (edit: (world: World, link: Link) => Edit): Action => ({
  when: ({ editor }) => editor.link,
  run: ({ editor }) => editor.link && editor.apply(edit(editor.world, editor.link)),
});
const exitToward = (direction: string) => onExit((world, link) => redirect(world, link, direction, true));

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

const showing = (mode: Mode): Action => ({
  run({ view }) {
    view.mode = mode;
    if (mode === 'play') view.focus('command');
    else view.focusMiddle();
  },
});

/** Folds or unfolds a side pane, or all of them. Keys that were in a pane that goes are given to the middle. */
const folding = (pane?: SidePane): Action => ({
  run({ view }) {
    flushSync(() => (pane ? view.folds.toggle(pane) : view.folds.toggleSidePanes()));
    if (pane === 'console' && !view.folds.has(pane)) view.focus('command');
    else if (!keysAreInView()) view.focusMiddle();
  },
});

const openingWorld = (page?: WorldPage): Action => ({
  run({ editor, view }) {
    editor.select({});
    view.page = page ?? view.page;
    view.focus('world');
  },
});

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

const guiding = (guide: 'walkthrough' | 'perfect', when: Action['when']): Action => ({
  when,
  run({ playtest, view }) {
    playtest.begin([], { guide });
    view.route ||= guide === 'walkthrough';
    view.focus('next');
  },
});

/** Changes the zoom of the chart if that is shown, and otherwise of the map, where a selected room that is in view stays put. */
const zooming = (next: (zoom: number) => number): Action => ({
  when: ({ view }) => view.mode !== 'text',
  run({ view, chart, camera, editor }) {
    if (view.mode === 'chart') return chart.camera.zoomTo(next(chart.camera.zoom));
    const centre = editor.room && centreOf(editor.cellOf(editor.room.id));
    camera.zoomTo(
      next(camera.zoom),
      centre && contains(camera.view, centre) ? camera.toScreen(centre) : undefined,
    );
  },
});

const exporting = (format: ExportFormat): Action => ({
  when: ({ editor, messages }) => editor.world.rooms.length > 0 && !messages.exporting,
  run: (workspace) => exportAs(workspace, format),
});

export const ACTIONS: Readonly<Record<CommandId, Action>> = {
  new: { run: askNew },
  open: { run: () => host.chooseFile('open') },
  save: { run: ({ file }) => file.save() },
  'save-as': { run: ({ file }) => file.save('save-as') },
  import: { run: () => host.chooseFile('import') },
  ...byExport(exporting),
  close: { run: () => host.close() },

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

  ...ARRANGING,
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

  'next-exit': {
    when: ({ editor }) => (editor.link?.from ?? editor.room)?.exits.length,
    run(workspace) {
      const { link, room } = workspace.editor;
      const { exits = [] } = link?.from ?? room ?? {};
      const next = exits[(exits.findIndex(({ id }) => id === link?.exit.id) + 1) % exits.length];
      if (next) goTo(workspace, { exit: next.id });
    },
  },
  'one-way': onExit(toggleWayBack),
  reverse: {
    when: ({ editor }) => editor.link,
    run({ editor }) {
      const { world, link } = editor;
      if (!link) return;
      // Of a two-way pair it is the selected exit that goes, so the selection passes to the other.
      const remaining = turned(link) ?? link;
      editor.apply(reverse(world, link), undefined, () => editor.select({ exit: remaining.exit.id }));
    },
  },
  lock: { when: ({ editor }) => editor.link, run: ({ view }) => view.focus('lock') },
  'exit-up': exitToward('up'),
  'exit-down': exitToward('down'),
  'exit-in': exitToward('in'),
  'exit-out': exitToward('out'),

  world: openingWorld(),
  course: openingWorld('Course'),
  'view-map': showing('map'),
  'view-split': showing('split'),
  'view-text': showing('text'),
  'view-chart': showing('chart'),
  'view-play': showing('play'),
  'fold-outline': folding('outline'),
  'fold-inspector': folding('inspector'),
  'fold-console': folding('console'),
  'fold-sides': folding(),
  stages: {
    when: hasAnyRoom,
    run(workspace) {
      const { view } = workspace;
      view.stages = !(view.stages && view.showsMap);
      if (!view.showsMap) showing('map').run(workspace);
    },
  },
  'zoom-in': zooming((zoom) => zoom * ZOOM_STEP),
  'zoom-out': zooming((zoom) => zoom / ZOOM_STEP),
  'zoom-reset': zooming(() => 1),
  fit: {
    when: ({ view }) => view.mode !== 'text',
    run({ view, camera, chart, editor }) {
      if (view.showsMap) camera.fit(extentOf(editor));
      else if (chart.framed) chart.camera.fit(chart.framed.extent);
    },
  },
  'next-pane': { run: () => focusNextPane(1) },
  'previous-pane': { run: () => focusNextPane(-1) },
  shortcuts: { run: ({ view }) => (view.dialog = 'shortcuts') },

  play: { run: ({ view }) => view.focus('command') },
  'play-back': { when: ({ playtest }) => playtest.turns.length > 1, run: ({ playtest }) => playtest.back() },
  'play-restart': { when: ({ playtest }) => playtest.game, run: ({ playtest }) => playtest.restart() },
  'play-from': { when: ({ playtest }) => playtest.game, run: ({ view }) => (view.dialog = 'head-start') },
  'play-hint': {
    when: ({ playtest }) => playtest.game,
    run({ hinter, view }) {
      view.folds.unfold('console');
      hinter.ask();
    },
  },
  'play-keep': {
    when: ({ playtest }) => playtest.turns.length > 1 && !playtest.headStart,
    run: ({ view }) => (view.dialog = 'keep'),
  },
  route: { when: ({ proof }) => proof.analysis?.walkthrough, run: ({ view }) => (view.route = !view.route) },
  'play-route': guiding('walkthrough', ({ proof }) => proof.analysis?.walkthrough),
  'play-perfect': guiding('perfect', ({ proof }) => proof.perfect),
  'play-trap': {
    when: ({ proof }) => proof.trap,
    run: ({ playtest, proof }) => playtest.begin(proof.trap?.commands ?? []),
  },
  'select-unreachable': {
    when: ({ proof }) => proof.unreachable.size,
    run(workspace) {
      goTo(workspace, { rooms: [...workspace.proof.unreachable] });
      workspace.view.focusMiddle();
    },
  },
};
