import { printEntry } from '../document/entry';
import { everyKind } from '../kinds/table';
import type { World } from '../world/world';
import { entriesOf, keeping } from './entries';
import { Notes } from './notes';

// The page runs the engine itself, so it plays whatever it is given. Players can read its source.
const { embedded } = everyKind({
  // prettier-ignore
  embedded: [
    'room', 'exit', 'item', 'lock', 'goal', 'needs', 'more', 'title', 'intro', 'help', 'option', 'lives',
    'alias', 'message', 'action', 'about', 'bury', 'locktext', 'npc', 'hint', 'riddle', 'challenge', 'at',
    'scenery', 'carry', 'called', 'shown', 'while', 'dark', 'gate', 'on', 'onenter', 'onturn',
  ],
  leftOut: ['note', 'region', 'colour', 'label'],
});

/** A world as it goes to its players, in an exported page or a link: its usable lines, without those for the author. */
export function playerText(world: World, notes = new Notes()): string {
  return keeping(entriesOf(world, notes), notes, ({ kind }) => embedded.includes(kind))
    .map(printEntry)
    .join('\n');
}
