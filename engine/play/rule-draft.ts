// The rule that would answer a command which the game refused.
import { caseless, quoted, wordsOf } from '../base/text';
import { printClauses, type Condition } from '../model/clauses';
import { clauseRecordsById } from '../world/clause-records';
import { itemUses } from '../world/items';
import type { World } from '../world/world';
import { liesHere } from './conditions';
import { situationOf } from './effects';
import { carries, type Game, type Situation, type Turn } from './game';
import { isScenery } from './names';
import { step } from './step';

/** The fields of an `on` line, and what the author should know before it is added. */
export interface RuleDraft {
  readonly values: { readonly room: string; readonly command: string; readonly clauses: string };
  readonly cautions: readonly string[];
}

const FIRST_REPLY = 'Nothing happens.';

/** What the author should know before a rule is added to a world, if it is a classic one. */
export function classicCaution({ addedKinds }: World): string | undefined {
  return addedKinds.length === 0
    ? 'This is a classic world, which any front end plays in full. With a rule it no longer is: plain front ends skip rules.'
    : undefined;
}

/**
 * A condition on an item that holds now. Rules come before the game's own answers, so it must fail wherever the game's
 * `take` or `drop` would work.
 */
function conditionOn(situation: Situation, verb: string, item: string): Condition {
  if (carries(situation.game, item)) return { test: 'has', item };
  if (verb === 'drop') return { test: 'has', item, unless: true };
  if (!liesHere(situation, item)) return { test: 'near', item, unless: true };
  return { test: isScenery(situation.world, item) ? 'here' : 'near', item };
}

/** The items that a command names after its verb. */
function itemsNamed(world: World, words: readonly string[]): string[] {
  const names = Array.from(itemUses(world).values(), ({ name }) => name);
  const named = words.flatMap(
    (word) =>
      names.find((name) => name === word) ?? names.find((name) => caseless(name) === caseless(word)) ?? [],
  );
  return [...new Set(named)];
}

/** The opposite of what kept a secret exit shut, so that the rule does not bar the way once it is open. */
function whileShut(world: World, { trace = [] }: Turn): Condition[] {
  const { failed } = trace.find(({ line }) => clauseRecordsById(world).get(line)?.kind === 'gate') ?? {};
  if (!failed) return [];
  const { unless, ...test } = failed;
  return [unless ? test : { ...test, unless: true }];
}

/** Drafts a rule for the command that a turn left unanswered, or says why none can be written. `before` is the game that it was typed in. */
export function draftRule(
  world: World,
  before: Game,
  turn: Turn & { readonly unanswered: string },
): RuleDraft | { readonly refused: string } {
  const command = turn.unanswered;
  if (command.includes(';'))
    return { refused: 'A rule\'s command cannot hold ";", which separates the file\'s fields.' };
  if (command.includes('|'))
    return { refused: 'A rule cannot answer a command with "|", which separates its alternatives.' };

  // Rules at the end of the turn may have changed things since. But in a line of several commands, so may the earlier ones.
  const texts = ({ output }: Turn) => output.map(({ text }) => text).join('\n');
  const game = texts(step(world, before, command)) === texts(turn) ? before : turn.game;
  const situation = situationOf({ world, game });
  const [verb = '', ...rest] = wordsOf(command);
  const conditions = [
    ...itemsNamed(world, rest).map((item) => conditionOn(situation, verb.toLowerCase(), item)),
    ...whileShut(world, step(world, game, command)),
  ];

  const cautions: string[] = [];
  if ((rest.at(-1) ?? verb) === '*') {
    const which = rest.length > 0 ? ` that goes on from ${quoted(command.slice(0, -2))}` : '';
    cautions.push(`A last "*" stands for any words, so here the rule will answer every command${which}.`);
  }
  const classic = classicCaution(world);
  if (classic) cautions.push(classic);
  const clauses = printClauses({ conditions, effects: [{ do: 'say', text: FIRST_REPLY }] });
  return { values: { room: situation.room.name, command, clauses }, cautions };
}
