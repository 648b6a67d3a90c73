import clockTower from '../worlds/clock-tower/world.txt?raw';
import enchantedForest from '../worlds/enchanted-forest/world.txt?raw';
import nightMuseum from '../worlds/night-museum/world.txt?raw';
import treasureHunter from '../worlds/treasure-hunter/world.txt?raw';
import type { Listed } from './contract';

/** The worlds that come with the app. Each opens as an untitled copy. The first is shown at the first start. */
export const SAMPLES: readonly (Listed & { readonly text: string })[] = [
  {
    id: 'clock-tower',
    title: 'The Clock Tower',
    detail: 'Eight rooms, a locked door and a goal',
    text: clockTower,
  },
  {
    id: 'enchanted-forest',
    title: 'The Enchanted Forest',
    detail: 'A 5 by 5 grid with riddles, lives and characters',
    text: enchantedForest,
  },
  {
    id: 'treasure-hunter',
    title: 'Treasure Hunter',
    detail: 'A 24 by 80 field, played by single letters',
    text: treasureHunter,
  },
  {
    id: 'night-museum',
    title: 'A Night at the Computer Museum',
    detail: 'A course world with a score and challenges',
    text: nightMuseum,
  },
];
