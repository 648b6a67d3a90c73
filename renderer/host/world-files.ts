// Which files are worlds, for every host. Only a world may become the file that Save writes to.
import { EXPORTS, extensionOf } from '../../engine/formats/format';
import { IMPORTABLE, treatmentOf, type Decoded } from '../../engine/formats/recognise';
import type { Importing, ImportResult, Opening } from './host';

export type Purpose = 'open' | 'import';

const OTHER_EXTENSIONS = [
  ...IMPORTABLE,
  ...Object.values(EXPORTS).flatMap(({ extensions }) => extensions),
].filter((extension) => extension !== 'txt');

/** Whether a file of this name with this text is edited in place. */
export function isWorld(text: string, fileName: string): boolean {
  return treatmentOf({ text, isUtf16: false }, fileName, 'open').as === 'in-place';
}

/** Throws if this text, saved under this name, would not open in place again. */
export function refuseUnderName(text: string, fileName: string): void {
  if (extensionOf(fileName) !== 'txt' && !isWorld(text, fileName))
    throw new Error('Under this name it would not open as a world again. Give it a name that ends in .txt.');
}

/** Throws if a new name for a world is that of another format. */
export function refuseOtherFormat(fileName: string): void {
  if (OTHER_EXTENSIONS.includes(extensionOf(fileName)))
    throw new Error(
      'A world is saved as text, so end its name in .txt. For other formats, use File > Export As.',
    );
}

/**
 * The world to show for a file. Any but a UTF-8 world becomes one without a `fileName`, so that saving cannot touch the
 * file. There is none if `convert` gives up. Throws, in words for the user, if the file holds no world.
 */
export async function openingOf(
  file: Decoded & { readonly fileName: string; readonly title: string },
  purpose: Purpose,
  convert: (file: Importing) => Promise<ImportResult | undefined>,
): Promise<Opening | undefined> {
  const { text, fileName, title } = file;
  const treatment = treatmentOf(file, fileName, purpose);
  if (treatment.as === 'refused') throw new Error(treatment.why);
  if (treatment.as === 'in-place') return { fileName, title, text };
  let made =
    treatment.as === 'copy'
      ? { text, notes: [treatment.why] }
      : await convert({ fileName, format: treatment.format, text });
  if (!made) return undefined;
  if ('fault' in made) {
    if (purpose === 'import' || extensionOf(fileName) !== 'txt') throw new Error(made.fault);
    // Whatever the editor has saved as .txt opens again, even if it only looked like another format.
    made = { text, notes: [`The file is shown as it is, since it could not be imported. ${made.fault}`] };
  }
  return { fileName: undefined, title, text: made.text, imported: { fileName, notes: made.notes } };
}
