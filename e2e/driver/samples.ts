import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from './app';

/** The text of one of the worlds in worlds/. */
export function sample(name: string): string {
  return readFileSync(join(PROJECT, 'worlds', name, 'world.txt'), 'utf8');
}
