import type { Opening } from '../host/host';

const TEXTS = import.meta.glob<string>('../../worlds/*/world.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A world to show, with its text filled in if it is a sample. */
export function withSampleText(opening: Opening): Opening {
  const { sample } = opening;
  return sample === undefined
    ? opening
    : { ...opening, text: TEXTS[`../../worlds/${sample}/world.txt`] ?? '' };
}
