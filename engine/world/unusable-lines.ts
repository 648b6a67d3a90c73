// The problems of the lines that are left out of a world.
import { counted } from '../base/text';
import { problemAt, type Finding, type Problem } from './problem';

/** Nobody reads further, and a problem takes as much time and memory again as its line. */
const MOST_LISTED = 100_000;

/** Gathers one problem for each line up to a limit, and one for all the rest. Lines must come in order. */
export class UnusableLines {
  readonly #listed: Problem[] = [];
  readonly #rest = { line: 0, count: 0, errors: 0 };

  add(line: number, fault: Finding): void {
    if (this.#listed.length < MOST_LISTED) {
      this.#listed.push(problemAt(line, fault));
      return;
    }
    this.#rest.line ||= line;
    this.#rest.count++;
    if (fault.severity === 'error') this.#rest.errors++;
  }

  problems(): readonly Problem[] {
    const { line, count, errors } = this.#rest;
    if (count === 0) return this.#listed;
    const message = `From here on, ${counted(count, 'more line')} cannot be used, with ${counted(errors, 'error')}. Mend those above to have them listed.`;
    const severity = errors > 0 ? 'error' : 'warning';
    return this.#listed.concat({ severity, code: 'more-unusable-lines', line, message });
  }
}
