import type { Line } from '../document/document';
import type { Revision } from '../document/revise';

type Severity = 'error' | 'warning' | 'note';

export type ProblemCode =
  | 'no-room'
  | 'too-few-fields'
  | 'too-many-fields'
  | 'empty-field'
  | 'not-one-word'
  | 'not-a-number'
  | 'unknown-room'
  | 'no-separator'
  | 'unknown-kind'
  | 'unknown-word'
  | 'bad-answer'
  | 'alias-is-command'
  | 'needs-positions'
  | 'field-too-big'
  | 'unknown-placeholder'
  | 'action-never-runs'
  | 'alias-without-command'
  | 'control-character'
  | 'byte-order-mark'
  | 'line-ends'
  | 'kind-case'
  | 'stray-space'
  | 'empty-last-fields'
  | 'semicolon-in-prose'
  | 'unicode-spelling'
  | 'rooms-not-first'
  | 'lock-without-exit'
  | 'challenge-without-exit'
  | 'locktext-without-lock'
  | 'riddle-without-item'
  | 'needs-without-goal'
  | 'hint-without-character'
  | 'about-without-item'
  | 'lock-without-key'
  | 'goal-without-item'
  | 'no-way-out'
  | 'no-alias'
  | 'unwinnable'
  | 'course'
  | 'unreadable'
  | `repeated-${string}`;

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

/** Takes note of a finding about a line. */
export type Report = (line: Line, finding: Finding) => void;

/** A finding that does not stop play. */
export function warning(code: ProblemCode, message: string, fix?: Fix): Finding {
  return { severity: 'warning', code, message, fix };
}

/** A name in quotation marks, cut short if it would swamp the message. */
export function quoted(name: string): string {
  return `"${name.length > 60 ? `${name.slice(0, 57)}...` : name}"`;
}

/** What to say of a name that no room has. */
export function noRoomCalled(name: string): string {
  return `There is no room called ${quoted(name)}.`;
}
