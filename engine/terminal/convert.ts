import { parse } from 'jsonc-parser';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { counted } from '../base/text';
import { outputsOf, refuseOverwritingSources, writeOutputs, type Output } from '../disk/export-files';
import { causeOf, titleOf } from '../disk/world-file';
import { refuseUnopenable } from '../document/decode';
import { exportPdf, exportRefusal, exportWorld } from '../formats/export';
import { FORMAT_NAMES, formatOf, FORMATS, type ExportOptions, type Format } from '../formats/format';
import { JSON_FORMAT } from '../formats/json/shape';
import { FULL_PROGRAM } from '../formats/python/write';
import { STARTER_PROGRAM } from '../formats/starter/write';
import { roomNamed, type World } from '../world/world';
import { formatProblem, print, printError, STATUS, worldOrReport } from './report';

/** Whether a text is our JSON of this world, perhaps of an earlier draft: most of its rooms are still there. */
function isExportOf(world: World, text: string): boolean {
  const { format, rooms } = (parse(text) ?? {}) as { format?: unknown; rooms?: object | null };
  const names = format === JSON_FORMAT ? Object.keys(rooms ?? {}) : [];
  return 2 * names.filter((name) => roomNamed(world, name)).length > names.length;
}

/** A file's text, which is empty if it cannot be read. */
const textAt = (path: string) => readFile(path, 'utf8').catch(() => '');

/** Whether a text is a copy of one of our programs, changed or not. In every release it starts with the same line. */
const isCopyOf = (program: string, text: string) => text.includes(program.replace(/\r?\n[^]*/, ''));

/** Whether a file holds a starter other than the one that is exported, as it does once a student has extended it. */
async function holdsChangedStarter(path: string): Promise<boolean> {
  const text = await textAt(path);
  return isCopyOf(STARTER_PROGRAM, text) && text !== STARTER_PROGRAM;
}

/** Throws if an export's second file, which the user did not name, would replace anything but an earlier export. */
async function refuseReplacingUnnamed(world: World, [first, second]: readonly Output[]): Promise<void> {
  if (!first || !second || !existsSync(second[0])) return;
  const [program, data] = await Promise.all([textAt(first[0]), textAt(second[0])]);
  const isProgram = [FULL_PROGRAM, STARTER_PROGRAM].some((ours) => isCopyOf(ours, program));
  if ((isProgram && data.includes(`"format": "${JSON_FORMAT}"`)) || isExportOf(world, data)) return;
  throw new Error(
    `Not written. Its data would replace ${basename(second[0])}, which does not look like an export of this world. Move that file, or choose another name.`,
  );
}

export interface ConvertOptions extends ExportOptions {
  readonly to?: Format;
  /** A Trizbort map whose rooms share names gets the friendly parser, under which they keep them. */
  readonly friendly?: boolean;
}

/** Why the options do not go with a format, if they do not. An ignored `--player` would hand the players everything. */
function misfitOf(format: Format, { player, paper }: ExportOptions): string | undefined {
  if (player && !FORMATS[format].isPicture) return '--player is only for pdf and svg.';
  return paper && format !== 'pdf' ? '--paper is only for pdf.' : undefined;
}

/** Writes the world of one file to another, in the format that `to` or else its extension names, and gives the exit status. */
export async function convert(
  file: string,
  out: string,
  { to, friendly, ...options }: ConvertOptions,
): Promise<number> {
  const format = to ?? formatOf(out);
  if (!format) {
    printError(
      `${out}: error: Its extension names no format. Add --to with one of: ${FORMAT_NAMES.join(', ')}.`,
    );
    return STATUS.unusable;
  }
  const misfit = misfitOf(format, options);
  if (misfit !== undefined) {
    printError(`${out}: error: Not written. ${misfit}`);
    return STATUS.unusable;
  }
  const read = await worldOrReport(file, true, { friendlyMazes: friendly === true });
  if (!read) return STATUS.unusable;
  const { world, notes, lineOf, problems } = read;
  for (const problem of problems) printError(formatProblem(file, problem));
  const refusal = exportRefusal(world, format, lineOf);
  if (refusal !== undefined) {
    printError(`${out}: error: Not written. ${refusal}`);
    return STATUS.faulty;
  }
  try {
    const name = titleOf(file);
    const exported =
      format === 'pdf' ? await exportPdf(world, name, options) : exportWorld(world, format, name, options);
    const outputs =
      'text' in exported
        ? outputsOf(out, exported.text, exported.beside)
        : outputsOf(out, exported.bytes, undefined);
    await refuseOverwritingSources(outputs, [file]);
    await refuseReplacingUnnamed(world, outputs);
    if ('text' in exported && (format === 'world' || format === 'classic')) refuseUnopenable(exported.text);
    const replacesWork = outputs.length > 1 && (await holdsChangedStarter(out));
    await writeOutputs(outputs);
    for (const note of notes) printError(`${file}: note: ${note}`);
    for (const note of exported.notes) printError(`${out}: note: ${note}`);
    if (replacesWork)
      printError(
        `${out}: note: Replaced a starter whose code had been changed. To keep such changes, convert to its .json file instead.`,
      );
    // A player's map may lack some of the rooms.
    const what = options.player ? "a player's map" : counted(world.rooms.length, 'room');
    print([`${outputs.map(([path]) => path).join(' and ')}: ${what}.`]);
    return STATUS.fine;
  } catch (error) {
    printError(`${out}: error: ${causeOf(error)}`);
    return STATUS.unusable;
  }
}
