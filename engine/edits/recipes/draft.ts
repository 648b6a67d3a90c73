// A puzzle as far as a recipe has written it.
import { keyOf } from '../../base/text';
import type { Revision } from '../../document/revise';
import type { Cells } from '../../layout/lay-out';
import type { LineId, RuleKind } from '../../model/records';
import { flagUses } from '../../world/flags';
import type { ItemUse } from '../../world/items';
import type { World } from '../../world/world';

/** A world with its items, which are slow to list for each question about them. */
export interface Surveyed {
  readonly world: World;
  readonly items: ReadonlyMap<string, ItemUse>;
}

export interface NewRule {
  readonly kind: RuleKind;
  /** Empty: anywhere. */
  readonly room: string;
  readonly commands: readonly string[];
  /** As the line spells them. */
  readonly clauses: readonly string[];
  /** It must be tried before the world's own rules. Any other gives way to them, and is a reply if it has commands. */
  readonly leads: boolean;
}

/** It is changed in place. */
export interface Draft extends Surveyed {
  readonly cells: Cells;
  /** All but the rules, whose places are found once they are all known. */
  readonly revisions: Revision[];
  /** A sentence for each thing that those revisions do. */
  readonly notes: string[];
  readonly rules: NewRule[];
  /** The flags that are taken, by `keyOf(name)`. It is filled when the first is asked for. */
  flags?: Set<string>;
  /** The room in which the player must see something to solve the puzzle. */
  seenIn?: string;
  /** The line to show afterwards: a new one by its text, or one that was there. Absent: the first rule for a command, or else the last rule. */
  shown?: string | LineId;
  /** The first reason why it cannot be written. */
  refused?: string;
}

/** Where a rule applies: in a room, or anywhere if that is empty, and under these conditions. */
export interface Scope {
  readonly room: string;
  readonly conditions: readonly string[];
}

export const ANYWHERE: Scope = { room: '', conditions: [] };

/** The effect of a rule that keeps a puzzle from being solved in the dark. Nothing need go before such a rule. */
export const TOO_DARK = 'say It is too dark to see.';

/** Clauses or commands, of which those that do not apply are left blank. */
export type Parts = readonly (string | false)[];

/** The parts that apply, each once. */
export function given(parts: Parts): string[] {
  return [...new Set(parts.filter((part): part is string => Boolean(part)))];
}

/** Notes why the puzzle cannot be written, unless there is an earlier reason. */
export function refuse(draft: Draft, reason: string): void {
  draft.refused ??= reason;
}

/** Adds revisions, and the sentence that tells of them. */
export function note(draft: Draft, sentence: string, ...revisions: readonly Revision[]): void {
  draft.notes.push(sentence);
  draft.revisions.push(...revisions);
}

/** A name that is not taken: this one, or else with a number. */
export function freshName(stem: string, isTaken: (name: string) => boolean): string {
  let name = stem;
  for (let number = 2; isTaken(name); number++) name = `${stem}-${number}`;
  return name;
}

/** A flag that nothing uses yet, named after some words. */
export function freshFlag(draft: Draft, ...words: string[]): string {
  const flags = (draft.flags ??= new Set(flagUses(draft.world).keys()));
  const stem = words.join('-').replace(/[\s=<>!]+/g, '-');
  const flag = freshName(stem.toLowerCase(), (name) => flags.has(keyOf(name)));
  flags.add(keyOf(flag));
  return flag;
}

function on(draft: Draft, { room, conditions }: Scope, commands: Parts, clauses: Parts, leads: boolean) {
  const rule = { room, commands: given(commands), clauses: given([...conditions, ...clauses]), leads };
  draft.rules.push({ kind: 'on', ...rule });
}

/** Adds a rule for commands that get the player somewhere. */
export function solution(draft: Draft, scope: Scope, commands: Parts, clauses: Parts): void {
  on(draft, scope, commands, clauses, true);
}

/** Adds the reply to commands that come too early or too late. Replies are tried in the order they are added. */
export function reply(draft: Draft, scope: Scope, commands: Parts, text: string, ...conditions: string[]) {
  on(draft, scope, commands, [...conditions, `say ${text}`], false);
}

/** Adds a rule that needs no command. One that `leads` is tried before any of the world's that ends the game. */
export function event(draft: Draft, kind: RuleKind, room: string, clauses: Parts, leads = false): void {
  draft.rules.push({ kind, room, commands: [], clauses: given(clauses), leads });
}
