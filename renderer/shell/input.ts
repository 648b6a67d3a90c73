// The keys, for the whole window.
import { on } from 'svelte/events';
import { runCommand } from '../editor/commands';
import { isInDialog, isOnMap, isTyping, keepsOwnUndo } from '../editor/focus';
import { commandFor } from '../editor/keys';
import type { Workspace } from '../editor/workspace';
import { COMMANDS } from '../host/commands';
import { beginsWord } from '../host/key-presses';

function onKey(workspace: Workspace, event: KeyboardEvent): void {
  const { editor, view, camera, messages } = workspace;
  if (event.defaultPrevented || isInDialog()) return;
  const id = commandFor(event);
  if (id === 'undo' && messages.notice?.action?.takesUndoKeys && !editor.pending && !keepsOwnUndo()) {
    event.preventDefault();
    messages.act();
  } else if (id && (!COMMANDS[id].onMap || isOnMap())) {
    event.preventDefault();
    runCommand(workspace, id);
  } else if (event.key === 'Escape' && isOnMap()) {
    const owner = editor.link?.from.id ?? editor.rule?.room;
    editor.select(owner === undefined ? {} : { rooms: [owner] });
  } else if ((event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey)) && isOnMap()) {
    event.preventDefault();
    const {
      left = 0,
      top = 0,
      width = camera.width,
      height = 0,
    } = document.activeElement?.getBoundingClientRect() ?? {};
    view.menu = { x: left + width / 2, y: top + height / 2 };
  } else if (beginsWord(event) && !isTyping() && !document.activeElement?.matches('select')) {
    // Words typed at no field were meant for the game. Left here, their Space, Backspace and Enter would edit the world.
    view.focus('command');
  }
}

/** Starts turning keys into commands, and gives the function that stops it. */
export function listenForKeys(workspace: Workspace): () => void {
  let usedAlt = false;
  const stops = [
    on(window, 'keydown', (event) => {
      onKey(workspace, event);
      usedAlt = event.altKey && event.defaultPrevented;
    }),
    // The menu bar has not heard the letter, so it would take Alt for a press of its own, and the keys with it.
    on(window, 'keyup', (event) => event.key === 'Alt' && usedAlt && event.preventDefault()),
  ];
  return () => stops.forEach((stop) => stop());
}
