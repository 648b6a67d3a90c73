// Cutting, copying and pasting rooms and labels.
import { on } from 'svelte/events';
import {
  cellAt,
  copyRooms,
  deleteFromMap,
  leftOutOfCopy,
  putBack,
  renamedCut,
  renamingsBetween,
  type Cut,
  type Renaming,
} from '../../engine/editor';
import { pasteRooms } from '../editor/building';
import { host } from '../editor/current-host';
import { isInDialog, isOnMap, isTyping } from '../editor/focus';
import { renamesMade } from '../editor/renames';
import { revealSelection, type Workspace } from '../editor/workspace';

/** Starts turning clipboard events outside text into edits, and gives the function that stops it. */
export function listenToClipboard(workspace: Workspace): () => void {
  const { editor, view, camera, messages } = workspace;
  /** The clipboard holds rooms as a world of their own. What joined them to this one is kept here. */
  let lastCut: (Cut & { readonly text: string; readonly renames: readonly Renaming[] }) | undefined;

  function copy(data: DataTransfer, cutting: boolean): void {
    const { world, cells, rooms, labels } = editor;
    if (rooms.length + labels.length === 0) return;
    const text = copyRooms(world, cells, rooms, labels);
    data.setData('text/plain', text);
    if (!cutting) {
      const lack = leftOutOfCopy(world, rooms);
      if (lack !== undefined) messages.tell(lack);
      return;
    }
    lastCut =
      rooms.length > 0 ? { world, cells, rooms, labels, text, renames: renamesMade(editor) } : undefined;
    const step = {
      ...deleteFromMap(world, rooms, labels),
      name: 'Cut',
      notice: 'Cut. Pasting in this window brings it all back.',
    };
    messages.during('Cut…', text.split('\n').length, () => editor.apply(step));
  }

  function paste(text: string): void {
    const pointed = view.pointer && cellAt(view.pointer);
    const at = pointed ?? cellAt(camera.middle);
    messages.during('Paste…', text.split('\n').length, () => {
      // Windows gives the text back with its own line ends.
      const cut = lastCut?.text === text.replaceAll('\r\n', '\n') ? lastCut : undefined;
      const since = renamingsBetween(cut?.renames ?? [], renamesMade(editor));
      const step = cut && putBack(renamedCut(cut, since), editor.world, editor.cells, pointed);
      if (step) editor.apply(step, undefined, () => revealSelection(workspace));
      else pasteRooms(workspace, text, 'Paste', at);
    });
  }

  function onClipboard(event: ClipboardEvent): void {
    const inProse = getSelection()?.isCollapsed === false && !isOnMap();
    if (isTyping() || inProse || isInDialog() || !event.clipboardData) return;
    event.preventDefault();
    if (event.type === 'paste') paste(event.clipboardData.getData('text/plain'));
    else copy(event.clipboardData, event.type === 'cut');
  }

  let middleInText = false;
  const stops = [
    ...(['cut', 'copy', 'paste'] as const).map((type) => on(document, type, onClipboard)),
    host.on('paste', paste),
    // On Linux, letting go of the middle button pastes the selected text. That is for text fields alone.
    on(window, 'pointerdown', ({ target }) => (middleInText = isTyping(target as Element)), {
      capture: true,
    }),
    on(window, 'mouseup', (event) => event.button === 1 && !middleInText && event.preventDefault(), {
      capture: true,
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
