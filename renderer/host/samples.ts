import type { Listed } from './host';

/** The worlds that come with the app, by their folders in worlds/. Each opens as an untitled copy. The first is shown at the first start. */
export const SAMPLES: readonly Listed[] = [
  {
    id: 'clock-tower',
    title: 'The Clock Tower',
    detail: 'Eight rooms, a locked door and a goal',
  },
  {
    id: 'velvet-cloak',
    title: 'The Velvet Cloak',
    detail: 'Three rooms, a dark bar, a win and a loss',
  },
  {
    id: 'signal-box',
    title: 'The Signal Box',
    detail: 'An escape from one room, in eight steps',
  },
  {
    id: 'hollow-hill',
    title: 'The Hollow Hill',
    detail: 'A cave with a maze, a magic word and treasures',
  },
  {
    id: 'enchanted-forest',
    title: 'The Enchanted Forest',
    detail: 'A 5 by 5 grid with riddles, lives and characters',
  },
  {
    id: 'treasure-hunter',
    title: 'Treasure Hunter',
    detail: 'A 24 by 80 field, played by single letters',
  },
  {
    id: 'night-museum',
    title: 'A Night at the Computer Museum',
    detail: 'A course world with a score and challenges',
  },
];
