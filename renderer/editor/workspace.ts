import { createContext } from 'svelte';
import {
  boxAround,
  CARD,
  centreOf,
  clauseRecordsById,
  counted,
  destinationOf,
  exitToward,
  findRoom,
  grown,
  joined,
  layOutLabel,
  readDocument,
  roomOfRule,
  type Box,
  type ClauseRecord,
  type Label,
  type RoomId,
  type WorldStructure,
} from '../../engine/editor';
import type { Opening } from '../host/host';
import { Camera } from './camera.svelte';
import { PuzzleChart } from './chart.svelte';
import { Editor } from './editor.svelte';
import { onlyCopyIn, WorldFile } from './file.svelte';
import { Hinter } from './hinter.svelte';
import { Messages } from './messages.svelte';
import { Playtest } from './playtest.svelte';
import { ProgramCheck } from './program-check.svelte';
import { Proof } from './proof.svelte';
import { concernsOf, type Selection } from './selection';
import { Transcripts } from './transcripts.svelte';
import { View } from './view.svelte';

/** Everything that one window knows about its world. The panes share it, and know nothing of each other. */
export interface Workspace {
  readonly editor: Editor;
  readonly file: WorldFile;
  readonly playtest: Playtest;
  readonly hinter: Hinter;
  readonly programCheck: ProgramCheck;
  readonly proof: Proof;
  readonly chart: PuzzleChart;
  readonly transcripts: Transcripts;
  readonly camera: Camera;
  readonly view: View;
  readonly messages: Messages;
}

export const [useWorkspace, provideWorkspace] = createContext<Workspace>();

/** Reads a world and sets up all that works on it. */
export function openWorkspace(opening: Opening): Workspace {
  const messages = new Messages();
  const editor = new Editor(readDocument(onlyCopyIn(opening) ?? opening.text), messages);
  const transcripts = new Transcripts(editor, messages);
  const file = new WorldFile(opening, editor, messages);
  file.onSave = () => transcripts.saving();
  if (opening.notice !== undefined) messages.tell(opening.notice);
  if (opening.imported) {
    const { fileName, notes } = opening.imported;
    const summary = `This is a new world of ${counted(editor.world.rooms.length, 'room')}. Saving it will not touch ${fileName}.`;
    if (notes.length > 0) messages.report = { title: `Imported ${fileName}`, summary, notes };
    else messages.tell(`Imported, with nothing left out. ${summary}`);
  }
  const camera = new Camera();
  const view = new View(editor.world.rooms.length);
  const programCheck = new ProgramCheck(editor, view, messages);
  function showPlay(room: RoomId): void {
    programCheck.shown = false;
    view.folds.unfold('console');
    camera.reveal(extentOf(editor, [room]));
  }
  const playtest = new Playtest(editor, showPlay, messages);
  return {
    editor,
    file,
    messages,
    playtest,
    hinter: new Hinter(editor, playtest),
    programCheck,
    camera,
    proof: new Proof(),
    chart: new PuzzleChart(),
    transcripts,
    view,
  };
}

/** The part of the map that some rooms' cards and some labels cover, or all of both. */
export function extentOf(
  editor: Editor,
  ids?: readonly RoomId[],
  labels: readonly Label[] = ids ? [] : editor.allLabels,
): Box {
  const centres = ids?.map((id) => centreOf(editor.cellOf(id))) ?? editor.centres;
  const isBlank = centres.length + labels.length === 0;
  const cards = grown(boxAround(isBlank ? [{ x: 0, y: 0 }] : centres), CARD.width / 2, CARD.height / 2);
  return labels.reduce((whole, label) => joined(whole, layOutLabel(label).box), cards);
}

/** Rooms that fit in view only below this zoom are too far apart to be shown together. */
const TOGETHER = 0.45;

/** The room where a line with clauses applies, and the one that its gate or its `go` leads to. */
function endsOf(world: WorldStructure, line: ClauseRecord): (RoomId | undefined)[] {
  const gated = line.kind === 'gate' ? findRoom(world, line.room) : undefined;
  return [roomOfRule(world, line), gated ? exitToward(gated, line.subject)?.to : destinationOf(world, line)];
}

/** The rooms to show for the selection. There are none for what is nowhere on the map. */
function roomsToReveal({ editor, camera }: Workspace): readonly RoomId[] {
  const { rooms, link, item, flag, rule, selection, structure } = editor;
  if (link) return [link.from.id, link.to.id];
  if (item?.rooms.length) return item.rooms.filter((id) => id === (selection.copyIn ?? item.rooms[0]));
  if (!item && !flag && !rule) return rooms.map(({ id }) => id);
  const records = clauseRecordsById(structure);
  const lines = rule ? [rule] : [...concernsOf(editor).rules].flatMap((id) => records.get(id) ?? []);
  const ends = lines.flatMap((line) => endsOf(structure, line));
  const ids = [...(item?.scenery ?? []), ...ends].filter((id) => id !== undefined);
  const fit = camera.zoomFor(extentOf(editor, ids)) >= Math.min(TOGETHER, camera.zoom);
  return fit && !item ? ids : ids.slice(0, 1);
}

/** Brings the selection into view on the map. */
export function revealSelection(workspace: Workspace): void {
  const ids = roomsToReveal(workspace);
  const { editor, camera } = workspace;
  if (ids.length + editor.labels.length > 0) camera.reveal(extentOf(editor, ids, editor.labels));
}

/** Selects something and opens its context menu at the pointer. */
export function openMenuOn(
  { editor, view }: Workspace,
  selection: Selection,
  { clientX, clientY }: MouseEvent,
): void {
  editor.select(selection);
  view.menu = { x: clientX, y: clientY };
}

/** Selects something and brings it into view, near enough to be read. */
export function goTo(workspace: Workspace, selection: Selection): void {
  workspace.editor.select(selection);
  if (workspace.camera.zoom < 0.25) workspace.camera.zoomTo(1);
  revealSelection(workspace);
}
