import { replay } from '../play/playthrough';
import { worldOf } from './worlds';

/** What a world of some lines prints for each input, with " / " between the lines. The opening is left out. */
export function repliesIn(lines: readonly string[], ...inputs: string[]): string[] {
  return replay(worldOf(...lines), inputs)
    .slice(1)
    .map(({ output }) => output.map(({ text }) => text).join(' / '));
}
