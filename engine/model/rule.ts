// A rule: a trigger, conditions that must all hold, and effects that then happen in order.
// Kinds of line compile to these, and `runRules` plays them.
import type { MessageKey, Placeholders } from './messages';
import type { LineId, Question } from './records';
import type { Command } from './verbs';

/**
 * A moment at which the game consults a room's rules, with what the rule's `subject` is there:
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

/** Something that a game remembers. It goes by the line that it is about: a lock's exit, or a question. */
export type Flag = LineId;

export type Test =
  { readonly test: 'has'; readonly item: string } | { readonly test: 'flag'; readonly flag: Flag };

export type Condition = Test & { readonly unless?: true };

export type Effect =
  | { readonly do: 'set'; readonly flag: Flag }
  | { readonly do: 'say'; readonly text: string }
  /** One of the game's own messages, or the author's `text` in its place. */
  | {
      readonly do: 'message';
      readonly key: MessageKey;
      readonly values: Placeholders;
      readonly text?: string;
    }
  /** Puts a question. A right answer sets the flag of the question's `id`, and gives the command again. */
  | { readonly do: 'ask'; readonly question: Question; readonly command: Command }
  | { readonly do: 'win'; readonly text: string }
  /** The command goes on, to later rules and to the game's own answer. */
  | { readonly do: 'continue' };

export interface Rule {
  readonly trigger: Trigger;
  readonly conditions: readonly Condition[];
  readonly effects: readonly Effect[];
}
