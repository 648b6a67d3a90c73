import { isFarOut } from '../editor/far-out';
import { keysOf } from '../editor/keys';
import type { Workspace } from '../editor/workspace';

/** What the status bar says can be done next. */
export function hintFor(workspace: Workspace): string {
  const { chart, editor, view } = workspace;
  if (view.naming) return 'Type its name, then Enter.';
  if (view.labelling) return 'Type its words, then Enter. Escape cancels.';
  if (view.hint !== undefined) return view.hint;
  if (view.mode === 'text')
    return `One record a line. Ctrl+Space completes a name, F2 renames it everywhere, ${keysOf('replace')} finds and replaces.`;
  if (view.mode === 'chart')
    return chart.drawing && 'cards' in chart.drawing
      ? 'Click a step to select it. ↑ and ↓ follow the arrows, ← and → go through all steps, Enter edits. Drag to pan.'
      : 'The chart is worked out from the locks, goals and rules.';
  if (view.mode === 'play' && view.folds.has('inspector'))
    return `Type a command; Tab completes it. The map follows the player. ${keysOf('view-map')} goes back to editing.`;
  if (editor.link)
    return `${keysOf('one-way')}: one-way or two-way. ${keysOf('reverse')}: reverse. ${keysOf('lock')}: lock. ${keysOf('new-room')}: put a room in it. Drag an end to reattach it.`;
  if (editor.item?.scenery.length)
    return 'Drag the scenery onto a room to move it, or onto another thing for a rule. F2 renames it everywhere.';
  if (editor.item)
    return 'Drag the item onto a room to move it, or onto an exit to lock it. F2 renames it everywhere.';
  if (editor.flag) return `F2 renames the flag everywhere. ${keysOf('delete')} takes it out of every clause.`;
  if (editor.rule)
    return `F2 goes to its card, and ${keysOf('delete')} removes it. ${keysOf('add-puzzle')} adds a puzzle from a recipe.`;
  if (editor.room)
    return `${isFarOut(workspace) ? 'Zoom in to draw' : 'Drag from a dot to make'} an exit, or press Shift+arrow to dig. ${keysOf('describe')} describes the room.`;
  if (editor.label) return 'Drag the label or use the arrows to move it. F2 edits its words.';
  if (editor.region !== undefined)
    return 'Drag one of its rooms or use the arrows to move the region. F2 renames it.';
  if (editor.rooms.length > 0)
    return `Drag the rooms or use the arrows to move them. ${keysOf('tidy')} tidies them, ${keysOf('duplicate')} duplicates them.`;
  if (view.byFinger)
    return 'Double-tap the paper for a new room. Drag to pan, pinch to zoom, and touch and hold for a menu.';
  return 'Double-click the paper for a new room. Drag with the right button to pan, and use the wheel to zoom.';
}
