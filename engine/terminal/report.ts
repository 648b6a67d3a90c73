import { readDocument } from '../document/document';
import { printable } from '../document/text';
import type { Problem } from '../world/problem';
import { readWorld } from '../world/read';
import { hasErrors, type World } from '../world/world';
import { causeOf, readWorldFile } from './world-file';

/** The exit statuses of every subcommand. */
export const STATUS = { fine: 0, faulty: 1, unusable: 2 } as const;

/** A problem as `file:line: severity: message`. */
export function formatProblem(file: string, { line, severity, message }: Problem): string {
  return printable(`${file}:${line}: ${severity}: ${message}`);
}

/** Writes a line to standard error, with no control character in it. */
export function complain(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Writes lines to standard output, with no control character in them. */
export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

/** A file's text, or nothing once the reason why not has been told. */
export function readOrComplain(file: string): Promise<string | undefined> {
  return readWorldFile(file).catch((error: unknown) => {
    complain(`${file}: error: ${causeOf(error)}`);
    return undefined;
  });
}

/** The world in a file, with its problems told. If it cannot be played, the exit status instead. */
export async function playableWorld(file: string): Promise<World | number> {
  const text = await readOrComplain(file);
  if (text === undefined) return STATUS.unusable;
  const world = readWorld(readDocument(text));
  for (const problem of world.problems) complain(formatProblem(file, problem));
  return hasErrors(world) ? STATUS.faulty : world;
}
