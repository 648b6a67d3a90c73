import type { Opening } from '../host/host';

const TEXTS = import.meta.glob<string>('../../worlds/*/world.txt', { query: '?raw', import: 'default' });

/** A world to show, with its text filled in if it is a sample. */
export async function withSampleText(opening: Opening): Promise<Opening> {
  const load = opening.sample && TEXTS[`../../worlds/${opening.sample}/world.txt`];
  return load ? { ...opening, text: await load() } : opening;
}
