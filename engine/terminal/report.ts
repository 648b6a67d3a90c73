import { printable } from '../document/text';
import type { Problem } from '../world/problem';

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
