// The keys and the clipboard, for the whole window.
import { on } from 'svelte/events';
import { cellAt, copyRooms, deleteRooms } from '../../engine/editor';
import { pasteRooms } from '../editor/building';
import { runCommand } from '../editor/commands';
import { isOnMap, isTyping } from '../editor/focus';
import { commandFor } from '../editor/keys';
import type { Workspace } from '../editor/workspace';
import { CLIPBOARD_COMMANDS, COMMANDS } from '../host/commands';

const inDialog = () => document.querySelector('[role="dialog"], [role="menu"]') !== null;

function onKey(workspace: Workspace, event: KeyboardEvent): void {
  const { editor, view, camera } = workspace;
  if (event.defaultPrevented || inDialog()) return;
  const id = commandFor(event);
  if (id && (!COMMANDS[id].onMap || isOnMap())) {
    event.preventDefault();
    runCommand(workspace, id);
  } else if (event.key === 'Escape' && isOnMap()) {
    editor.select(editor.link ? { rooms: [editor.link.from.id] } : {});
  } else if ((event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey)) && isOnMap()) {
    event.preventDefault();
    const {
      left = 0,
      top = 0,
      width = camera.width,
      height = 0,
    } = document.activeElement?.getBoundingClientRect() ?? {};
    view.menu = { x: left + width / 2, y: top + height / 2 };
  }
}

function onClipboard(workspace: Workspace, event: ClipboardEvent): void {
  const { editor, view, camera, messages } = workspace;
  const inProse = getSelection()?.isCollapsed === false && !isOnMap();
  if (isTyping() || inProse || !event.clipboardData) return;
  event.preventDefault();
  if (event.type === 'paste') {
    const [text, at] = [event.clipboardData.getData('text/plain'), cellAt(view.pointer ?? camera.middle)];
    messages.during('Paste…', text.split('\n').length, () => pasteRooms(workspace, text, 'Paste', at));
  } else if (editor.rooms.length > 0) {
    const text = copyRooms(editor.world, editor.cells, editor.rooms);
    event.clipboardData.setData('text/plain', text);
    const cut = () => editor.apply({ ...deleteRooms(editor.world, editor.rooms), name: 'Cut' });
    if (event.type === 'cut') messages.during('Cut…', text.split('\n').length, cut);
  }
}

/** Starts turning keys and clipboard events into commands, and gives the function that stops it. */
export function listenForInput(workspace: Workspace): () => void {
  const stops = [
    on(window, 'keydown', (event) => onKey(workspace, event)),
    ...CLIPBOARD_COMMANDS.map((type) => on(document, type, (event) => onClipboard(workspace, event))),
  ];
  return () => stops.forEach((stop) => stop());
}
