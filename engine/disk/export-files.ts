// Putting an export on disk.
import { stat } from 'node:fs/promises';
import { basename, format, parse } from 'node:path';
import type { Exported } from '../formats/format';
import { causeOf } from './world-file';
import { realPathOf, writeWhole } from './write';

export type Output = readonly [path: string, content: string | Uint8Array];

/** The files that an export to this path writes. */
export function outputsOf(path: string, content: Output[1], beside: Exported['beside']): Output[] {
  if (!beside) return [[path, content]];
  const second = format({ ...parse(path), base: undefined, ext: `.${beside.extension}` });
  if (second.toLowerCase() === path.toLowerCase())
    throw new Error(`The program cannot be called ${basename(path)}, because its data goes there.`);
  return [
    [path, content],
    [second, beside.text],
  ];
}

/** Whether two paths lead to one file, through any links and in any letter case that the disk allows. */
async function isSameFile(a: string, b: string): Promise<boolean> {
  const [one, other] = await Promise.all(
    [a, b].map((path) => stat(path, { bigint: true }).catch(() => undefined)),
  );
  if (!one || one.dev !== other?.dev || one.ino !== other.ino) return false;
  // Some network and virtual drives give every file the number 0.
  return one.ino !== 0n || (await realPathOf(a)).toLowerCase() === (await realPathOf(b)).toLowerCase();
}

/** Throws if any of the files is one of the `sources`. */
export async function refuseOverwritingSources(
  outputs: readonly Output[],
  sources: readonly string[],
): Promise<void> {
  for (const [path] of outputs) {
    for (const source of sources) {
      if (await isSameFile(path, source))
        throw new Error(
          `That would overwrite ${basename(source)}, which the world came from. Choose another name.`,
        );
    }
  }
}

/** Writes the files, the first last, so that a program is never there without its data. */
export async function writeOutputs(outputs: readonly Output[]): Promise<void> {
  for (const [path, content] of outputs.toReversed()) {
    await writeWhole(path, content).catch((error: unknown) => {
      throw new Error(`Could not write ${basename(path)}. ${causeOf(error)}`);
    });
  }
}
