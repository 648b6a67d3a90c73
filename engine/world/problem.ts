import type { Revision } from '../document/revise';

export type Severity = 'error' | 'warning' | 'note';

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
  | 'not-played'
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
  | 'lock-without-key'
  | 'goal-without-item'
  | 'no-way-out'
  | 'unwinnable'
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
