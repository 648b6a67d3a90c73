import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { counted } from '../base/text';
import { outputsOf, refuseOverwritingSources, writeOutputs, type Output } from '../disk/export-files';
import { causeOf, refuseUnopenable, titleOf } from '../disk/world-file';
import { exportRefusal, exportWorld } from '../formats/export';
import { FORMAT_NAMES, formatOf, type Format } from '../formats/format';
import { JSON_FORMAT } from '../formats/json/shape';
import { formatProblem, print, printError, STATUS, worldOrReport } from './report';

/** Throws if an export's second file, which the user did not name, would replace anything but an earlier run's. */
async function refuseReplacingUnnamed([first, second]: readonly Output[]): Promise<void> {
  if (!first || !second || !existsSync(second[0])) return;
  const there = await readFile(second[0], 'utf8').catch(() => '');
  const isOurs = new RegExp(`^\\{\\s*"format": "${JSON_FORMAT}"`).test(there);
  if (there === second[1] || (isOurs && existsSync(first[0]))) return;
  throw new Error(
    `Not written. Its data would replace ${basename(second[0])}, which is not from an earlier export to ${basename(first[0])}. Move that file, or choose another name.`,
  );
}

/** Writes the world of one file to another, in the format that `to` or else its extension names, and gives the exit status. */
export async function convert(file: string, out: string, to: Format | undefined): Promise<number> {
  const format = to ?? formatOf(out);
  if (!format) {
    printError(
      `${out}: error: Its extension names no format. Add --to with one of: ${FORMAT_NAMES.join(', ')}.`,
    );
    return STATUS.unusable;
  }
  const read = await worldOrReport(file, true);
  if (!read) return STATUS.unusable;
  const { world, notes, lineOf, problems } = read;
  for (const problem of problems) printError(formatProblem(file, problem));
  const refusal = exportRefusal(world, format, lineOf);
  if (refusal !== undefined) {
    printError(`${out}: error: Not written. ${refusal}`);
    return STATUS.faulty;
  }
  try {
    const exported = exportWorld(world, format, titleOf(file));
    const outputs = outputsOf(out, exported.text, exported.beside);
    await refuseOverwritingSources(outputs, [file]);
    await refuseReplacingUnnamed(outputs);
    if (format === 'world' || format === 'classic') refuseUnopenable(exported.text);
    await writeOutputs(outputs);
    for (const note of notes) printError(`${file}: note: ${note}`);
    for (const note of exported.notes) printError(`${out}: note: ${note}`);
    print([`${outputs.map(([path]) => path).join(' and ')}: ${counted(world.rooms.length, 'room')}.`]);
    return STATUS.fine;
  } catch (error) {
    printError(`${out}: error: ${causeOf(error)}`);
    return STATUS.unusable;
  }
}
