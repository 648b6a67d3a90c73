import { addRoom, findRoom, quoted, roomNamed, type Edit } from '../../../engine/editor';
import { cellToward } from '../../editor/building';
import type { Workspace } from '../../editor/workspace';

/** An edit that names a room, which also adds that room beside the card's own if there is none yet. */
export function withRoom({ editor }: Workspace, edit: Edit, name: string): Edit {
  const { world, cells, rule } = editor;
  const beside = findRoom(world, rule?.room) ?? world.rooms[0];
  if ('refused' in edit || roomNamed(world, name)) return edit;
  const added = addRoom(
    world,
    cells,
    beside ? cellToward(editor, beside, 'up') : { column: 0, row: 0 },
    name,
  );
  if ('refused' in added) return added;
  return {
    ...edit,
    revisions: [...added.revisions, ...edit.revisions],
    notice: `Added the room ${quoted(name)}.`,
  };
}
