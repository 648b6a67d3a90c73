import { burialWarning } from '../analysis/burials';
import script from '../player/main.ts?bundled';
import style from '../player/page.css?raw';
import page from '../player/page.html?raw';
import type { World } from '../world/world';
import type { Exported } from './format';
import { Notes } from './notes';
import { playerText } from './player-text';

const compactStyle = style.replace(/\/\*.*?\*\//gs, '').replace(/\s*([{};,])\s*|(:)\s+/g, '$1$2');
const compactPage = page.replace(/^ +(?=.*<script id="world")/gms, '');

/** One page that plays a world with no network. */
export function writeWebPage(world: World, name: string): Exported {
  const notes = new Notes();
  const title = world.settings.title ?? name;
  const parts: Readonly<Record<string, string>> = {
    title: title.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
    style: `<style>${compactStyle}</style>`,
    // Without a "<", nothing in the world's text can end its element.
    world: JSON.stringify(playerText(world, notes)).replaceAll('<', '\\u003c'),
    script: `<script>${script}</script>`,
  };
  const text = compactPage.replace(
    /<!-- (\w+) -->|"\{(world)\}"|\{(title)\}/g,
    (_, ...names: (string | undefined)[]) => parts[names.find(Boolean) ?? ''] ?? '',
  );
  return { text, notes: [burialWarning(world) ?? [], notes.sentences].flat() };
}
