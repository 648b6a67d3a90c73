import { quoted } from '../base/text';
import type { Line } from '../document/document';
import type { Revision } from '../document/revise';
import type { ProblemCode } from '../model/problem-codes';

type Severity = 'error' | 'warning' | 'note';

/** A mend that is safe to make with one click. */
export interface Fix {
  readonly label: string;
  readonly revisions: readonly Revision[];
}

export interface Problem {
  readonly severity: Severity;
  readonly code: ProblemCode;
  /** Counted from 1. */
  readonly line: number;
  /** Says what is wrong and what to do about it. */
  readonly message: string;
  readonly fix?: Fix | undefined;
}

/** A problem that has yet to be given its line number. */
export type Finding = Omit<Problem, 'line'>;

/** A line, and what is wrong with it. */
export type LineFinding = readonly [Line, Finding];

/** Takes note of a finding about a line. */
export type Report = (line: Line, finding: Finding) => void;

/** A finding at a line number. It is spelt out, as a spread is slow by the million. */
export function problemAt(line: number, { severity, code, message, fix }: Finding): Problem {
  return { severity, code, line, message, fix };
}

/** A finding that does not stop play. */
export function warning(code: ProblemCode, message: string, fix?: Fix): Finding {
  return { severity: 'warning', code, message, fix };
}

/** What to say of a name that no room has. */
export function noRoomCalled(name: string): string {
  return `There is no room called ${quoted(name)}.`;
}
