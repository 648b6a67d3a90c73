import { counted, roomAt } from '../../engine/editor';
import type { Editor } from '../editor/editor.svelte';

/** Nobody would listen to more exits or characters than this. */
const MOST = 30;

/** The selection in words, for those who hear the map rather than see it. */
export function describeSelection({ world, room, rooms, link, item }: Editor): string {
  if (link)
    return `Exit ${link.exit.direction} from ${link.from.name} to ${link.to.name}, ${link.back ? 'two' : 'one'}-way.`;
  if (item) return `Item ${item.name}.`;
  if (!room) return rooms.length > 0 ? `${counted(rooms.length, 'room')} selected.` : '';
  const exits = room.exits
    .slice(0, MOST)
    .map(({ direction, to }) => `${direction} to ${roomAt(world, to).name}`);
  return `${room.name}. ${exits.length > 0 ? `Leads ${exits.join(', ')}` : 'No way out'}.${
    room.characters.length > 0
      ? ` Here: ${room.characters
          .slice(0, MOST)
          .map(({ name }) => name)
          .join(', ')}.`
      : ''
  }`;
}
