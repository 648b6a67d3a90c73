// A rule: a trigger, conditions that must all hold, and effects that then happen in order.
// The author writes some, and other kinds of line compile to the rest.
import type { Condition, Effect } from './clauses';
import type { MessageKey, Placeholders } from './messages';
import type { LineId, Question } from './records';
import type { Command } from './verbs';

/**
 * A moment at which the game consults a room's compiled rules, with what the rule's `subject` is there:
 * - `go`: the player is about to leave by an exit that is there. The `keyOf` its direction.
 * - `take`: the player is about to take an item that lies there. The `keyOf` its name.
 * - `refusal`: the game would refuse what was typed. Its `commandKey`.
 * - `goal`: a command is over. It has no subject.
 */
export type Moment = 'go' | 'take' | 'refusal' | 'goal';

export interface Trigger {
  readonly on: Moment;
  readonly subject?: string;
}

/** The author's conditions, and whether a lock is gone or a question answered. Each goes by its line: a lock by its exit's. */
export type AnyCondition =
  Condition | { readonly test: 'passed'; readonly line: LineId; readonly unless?: true };

export type AnyEffect =
  | Effect
  | { readonly do: 'pass'; readonly line: LineId }
  /** One of the game's own messages, or the author's `text` in its place. */
  | {
      readonly do: 'message';
      readonly key: MessageKey;
      readonly values: Placeholders;
      readonly text?: string;
    }
  /** Puts a question. A right answer passes it, and gives the command again. */
  | { readonly do: 'ask'; readonly question: Question; readonly command: Command };

/** What a lock, a question, an action or a goal compiles to. */
export interface Rule {
  readonly trigger: Trigger;
  readonly conditions: readonly AnyCondition[];
  readonly effects: readonly AnyEffect[];
}
