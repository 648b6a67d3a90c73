// The names of kept playthroughs and of their files, for every host.
import { counted } from '../../engine/base/text';
import type { CopiedPlaythroughs } from './host';

export const ENDING = '.transcript';
export const TAKEN = 'There is already a playthrough with that name.';
export const GONE = 'That playthrough is no longer there.';
/** Windows takes these for devices, whatever follows the dot. */
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i;

/** Several worlds may share a folder, so one that is not called `world.txt` puts its own name in front. */
export function prefixFor(fileName: string): string {
  return fileName === 'world.txt' ? '' : `${fileName.replace(/(?!^)\.[^.]*$/, '')}.`;
}

/** Windows and macOS take names for one that differ only in letter case, and macOS in how an accent is encoded. */
export const folded = (name: string) => name.normalize().toUpperCase();

/** A name for the first, second or later copy. Without its dots, a numbered name is never taken for another world's. */
export const numbered = (name: string, number: number) =>
  number === 1 ? name : `${name.replaceAll('.', ' ')} ${number}`;

/** Throws if a new playthrough's name is no plain file name on every system. */
export function refuseBadName(name: string): void {
  if (!/^[^\p{Cc}<>:"/\\|?*.][^\p{Cc}<>:"/\\|?*]{0,79}$/u.test(name) || DEVICE.test(name))
    throw new Error(
      'That cannot be a file name on every system. Use up to 80 letters, digits, spaces and hyphens.',
    );
}

export interface Copied {
  /** The name of each playthrough that was copied, and that of its copy. */
  readonly names: ReadonlyMap<string, string>;
  /** A sentence for each that was not. */
  readonly faults: readonly string[];
}

/** What to tell the author about the playthroughs after a Save As, if there were any. */
export function copiedInWords({ names, faults }: Copied): CopiedPlaythroughs | undefined {
  if (names.size + faults.length === 0) return undefined;
  const renamed = [...names]
    .filter(([name, copy]) => name !== copy)
    .map(([name, copy]) => `"${name}" is called "${copy}" there, since its name was taken.`);
  return {
    summary: `Copied ${counted(names.size, 'kept playthrough')} for the new file.`,
    notes: [...faults, ...renamed],
  };
}
