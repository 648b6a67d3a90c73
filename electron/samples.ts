import clockTower from '../worlds/clock-tower/world.txt?raw';
import type { Listed } from './contract';

/** The worlds that come with the app. Each opens as an untitled copy. The first is shown at the first start. */
export const SAMPLES: readonly (Listed & { readonly text: string })[] = [
  {
    id: 'clock-tower',
    title: 'The Clock Tower',
    detail: 'Eight rooms, a locked door and a goal',
    text: clockTower,
  },
];
