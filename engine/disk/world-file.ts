import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, parse, resolve } from 'node:path';
import { MAX_BYTES, TOO_BIG } from '../document/decode';
import { decodeFile, type Decoded } from '../formats/recognise';

const CAUSES = new Map([
  ['ENOENT', 'There is no such file or folder.'],
  ['ENOTDIR', 'There is no such file or folder.'],
  ['EISDIR', 'It is a folder, not a file.'],
  ['EACCES', 'Permission was denied.'],
  ['EPERM', 'Permission was denied.'],
  ['EROFS', 'The disk is read-only.'],
  ['ENOSPC', 'The disk is full.'],
  ['EDQUOT', 'The disk quota is used up.'],
  ['EBUSY', 'Another program is using the file.'],
  ['ELOOP', 'Its symbolic links form a loop.'],
  ['ENAMETOOLONG', 'The name is too long.'],
]);

/** The system's code for a failure, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error ? (error as NodeJS.ErrnoException).code : undefined;
}

/** Why a file operation failed, as a sentence for the user. */
export function causeOf(error: unknown): string {
  return CAUSES.get(codeOf(error) ?? '') ?? (error instanceof Error ? error.message : String(error));
}

/** A file's text and encoding. Throws if it cannot be read or decoded, or passes a limit; see `causeOf`. */
export async function readTextFile(path: string): Promise<Decoded> {
  const facts = await stat(path);
  if (facts.size > MAX_BYTES) throw new Error(TOO_BIG);
  if (facts.isCharacterDevice()) throw new Error('It is a device, not a file.');
  return decodeFile(await readFile(path), path);
}

/** The same, for a caller that will not write the file back. */
export async function readWorldFile(path: string): Promise<string> {
  return (await readTextFile(path)).text;
}

/** What to call the world in a file. Most are called `world.txt`, so those go by their folder. */
export function titleOf(path: string): string {
  return (
    (basename(path) === 'world.txt' ? basename(dirname(resolve(path))) : parse(path).name) || basename(path)
  );
}
