import { burialWarning } from '../analysis/burials';
import { printEntry } from '../document/entry';
import { everyKind } from '../kinds/table';
import script from '../player/main.ts?bundled';
import style from '../player/page.css?raw';
import page from '../player/page.html?raw';
import type { World } from '../world/world';
import { entriesOf, keeping } from './entries';
import type { Exported } from './format';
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

const compactStyle = style.replace(/\/\*.*?\*\//gs, '').replace(/\s*([{};,])\s*|(:)\s+/g, '$1$2');
const compactPage = page.replace(/^ +(?=.*<script id="world")/gms, '');

/** One page that plays a world with no network. */
export function writeWebPage(world: World, name: string): Exported {
  const notes = new Notes();
  const entries = keeping(entriesOf(world, notes), notes, ({ kind }) => embedded.includes(kind));
  const title = world.settings.title ?? name;
  const parts: Readonly<Record<string, string>> = {
    title: title.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
    style: `<style>${compactStyle}</style>`,
    // Without a "<", nothing in the world's text can end its element.
    world: JSON.stringify(entries.map(printEntry).join('\n')).replaceAll('<', '\\u003c'),
    script: `<script>${script}</script>`,
  };
  const text = compactPage.replace(
    /<!-- (\w+) -->|"\{(world)\}"|\{(title)\}/g,
    (_, ...names: (string | undefined)[]) => parts[names.find(Boolean) ?? ''] ?? '',
  );
  return { text, notes: [burialWarning(world) ?? [], notes.sentences].flat() };
}
