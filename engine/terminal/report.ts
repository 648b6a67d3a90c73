import { printable } from '../base/text';
import { causeOf, readWorldFile } from '../disk/world-file';
import type { ImportOptions } from '../formats/format';
import type { Problem } from '../world/problem';
import { hasErrors, type World } from '../world/world';
import { loadWorld, type Loaded } from './load';

/** The exit statuses of every subcommand. */
export const STATUS = { fine: 0, faulty: 1, unusable: 2 } as const;

/** A problem as `file:line: severity: message`. */
export function formatProblem(file: string, { line, severity, message }: Problem): string {
  return printable(`${file}:${line}: ${severity}: ${message}`);
}

/** Writes a line to standard error, with no control character in it. */
export function printError(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Writes lines to standard output, with no control character in them. */
export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

/** A value as one line of JSON, with no control character in it. */
export function asJson(value: unknown): string {
  // JSON.stringify leaves these control characters as they are.
  return JSON.stringify(value).replace(
    /[\x7f-\x9f\u2028\u2029]/g,
    (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** So many things are written at a time. */
const PART = 500;

/** Writes a long list to standard output, waiting for the reader, so that the whole text is never held. */
export async function writeInParts<Each>(
  list: readonly Each[],
  textOf: (part: readonly Each[], at: number) => string,
): Promise<void> {
  for (let at = 0; at < list.length; at += PART)
    await new Promise((written) => process.stdout.write(textOf(list.slice(at, at + PART), at), written));
}

function orReport<Value>(file: string, reading: Promise<Value>): Promise<Value | undefined> {
  return reading.catch((error: unknown) => {
    printError(`${file}: error: ${causeOf(error)}`);
    return undefined;
  });
}

/** A file's text, or nothing once the reason why not has been told. */
export function readOrReport(file: string): Promise<string | undefined> {
  return orReport(file, readWorldFile(file));
}

/** The world in a file of any format, or nothing once the reason why not has been told. */
export function worldOrReport(
  file: string,
  byContent = false,
  options: ImportOptions = {},
): Promise<Loaded | undefined> {
  return orReport(file, loadWorld(file, byContent, options));
}

/** The world in a file, with its problems told. If it cannot be played, the exit status instead. */
export async function playableWorld(file: string): Promise<World | number> {
  const loaded = await worldOrReport(file);
  if (!loaded) return STATUS.unusable;
  for (const note of loaded.notes) printError(`${file}: note: ${note}`);
  for (const problem of loaded.problems) printError(formatProblem(file, problem));
  return hasErrors(loaded.world) ? STATUS.faulty : loaded.world;
}
