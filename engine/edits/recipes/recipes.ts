// Recipes write the lines of the usual puzzles from a few choices.
import { inWords } from '../../base/near';
import { caseless, quoted } from '../../base/text';
import { printEntry, type Entry } from '../../document/entry';
import type { Cells } from '../../layout/lay-out';
import { conditionsInWords, effectInWords } from '../../model/clause-wording';
import { isSpeech, printClause } from '../../model/clauses';
import { readClauses } from '../../model/read-clauses';
import type { LineId } from '../../model/records';
import { noRoomCalled } from '../../world/problem';
import { roomNamed, type World } from '../../world/world';
import { add, asProse, nameRefusal, type Refusal, type Step } from '../edit';
import { code, secret } from './doors';
import { TOO_DARK, type Draft, type NewRule, type Surveyed } from './draft';
import { countdown, deadly, reach, treasures } from './endings';
import { container, dark, hide } from './finding';
import { placed } from './placing';
import { namesIn, type Answers, type Choice, type Recipe } from './recipe';
import { combine, give, use } from './using';

export type { Choice as RecipeChoice } from './recipe';

// prettier-ignore
export const RECIPES = { use, combine, hide, container, secret, code, dark, give, deadly, treasures, countdown, reach };

export type RecipeId = keyof typeof RECIPES;

/** The edit that a recipe comes to. */
export interface Puzzle extends Step {
  /** What it does, in plain words. */
  readonly preview: readonly string[];
  /** Its chief line: a new one by its text, or one that was there. */
  readonly shown: string | LineId;
}

/** A countdown's flag must be able to count a little past this. */
const MOST = 900;

/** A recipe's answers, trimmed, with the usual one of a list where none is given. */
function tidied({ choices }: Recipe, answers: Partial<Answers>): Answers {
  const tidy = ({ asks }: Choice, answer = '') =>
    typeof asks === 'string' ? asProse(answer) : (asks.find((each) => each === answer) ?? asks[0] ?? '');
  return Object.fromEntries(Object.entries(choices).map(([key, each]) => [key, tidy(each, answers[key])]));
}

/** The choices that a recipe asks, by their keys, given the answers so far. */
export function choicesOf(surveyed: Surveyed, recipe: Recipe, answers: Partial<Answers>): [string, Choice][] {
  const all = tidied(recipe, answers);
  return Object.entries(recipe.choices).filter(([, { when }]) => when?.(surveyed, all) ?? true);
}

/** Why an answer will not do, whatever the others are. */
function faultIn(world: World, { label, asks, optional }: Choice, answer: string): string | undefined {
  if (typeof asks !== 'string' || asks === 'text') return undefined;
  if (answer === '') return optional ? undefined : `Fill in ${quoted(label)}.`;
  if (asks === 'room') return roomNamed(world, answer) ? undefined : noRoomCalled(answer);
  if (asks === 'number')
    return /^[1-9]\d*$/.test(answer) && Number(answer) <= MOST
      ? undefined
      : `${quoted(label)} must be a whole number from 1 to ${MOST}.`;
  if (asks === 'destination') return nameRefusal('room', answer)?.refused;
  if (asks === 'direction') return nameRefusal(asks, answer)?.refused;
  if (/[|*]/.test(answer)) return `${quoted(label)} cannot hold "|" or "*", which mean more in a command.`;
  if (asks === 'words' || asks === 'character')
    return nameRefusal(asks === 'words' ? 'command' : asks, answer)?.refused;
  return (asks === 'items' ? namesIn(answer) : [answer])
    .map((name) => nameRefusal('item', name)?.refused)
    .find(Boolean);
}

/** Why the answers will not do, if one thing has two parts to play. Commands know no letter case. */
function repeatIn(choices: readonly [string, Choice][], answers: Answers): string | undefined {
  const names = choices.flatMap(([key, { asks }]) =>
    asks === 'item' || asks === 'items' || asks === 'thing' ? namesIn(answers[key] ?? '') : [],
  );
  const keys = names.map(caseless);
  const repeat = names.find((name, index) => keys.indexOf(caseless(name)) < index);
  return repeat && `${quoted(repeat)} cannot play two parts in one puzzle.`;
}

/** The rule that keeps a puzzle from being solved by touch, if its room can be dark. */
function darkGuard({ world, seenIn, rules }: Draft): NewRule[] {
  const conditions = seenIn === undefined ? [] : (roomNamed(world, seenIn)?.dark?.conditions ?? []);
  if (seenIn === undefined || conditions.length === 0) return [];
  const commands = [...new Set(rules.flatMap((rule) => rule.commands))];
  const clauses = [...conditions.map(printClause), TOO_DARK];
  return [{ kind: 'on', room: seenIn, commands, clauses, leads: true }];
}

function entryFor({ kind, room, commands, clauses: parts }: NewRule): Entry {
  const clauses = parts.join(';');
  return (
    kind === 'on' ? add(kind, { room, command: commands.join('|'), clauses }) : add(kind, { room, clauses })
  ).add;
}

const isReply = ({ kind, leads }: NewRule) => kind === 'on' && !leads;

function ruleInWords({ kind, room, commands, clauses }: NewRule): string {
  const { conditions, effects } = readClauses(clauses.join(';'));
  const where = room && ` in ${room}`;
  const trigger = {
    on: `When the player types “${commands[0] ?? ''}”${commands.length > 1 ? ' or the like' : ''}${where}`,
    onenter: `On arriving${where || ' anywhere'}`,
    onturn: `After each turn${where}`,
  }[kind];
  const deeds = effects.map((effect) => {
    if (!isSpeech(effect)) return effectInWords(effect);
    return `${effect.do === 'say' ? 'say' : `${effectInWords(effect)} with`} “${effect.text}”`;
  });
  const test = conditions.length > 0 ? `, if ${conditionsInWords(conditions)}` : '';
  return `${trigger}${test}: ${inWords(deeds, 'and')}${effects.some(isSpeech) ? '' : '.'}`;
}

function previewOf(notes: readonly string[], rules: readonly NewRule[]): string[] {
  const replies = rules
    .filter(isReply)
    .map(({ clauses }) => `“${clauses.at(-1)?.replace('say ', '') ?? ''}”`);
  return [
    ...notes,
    ...rules.filter((rule) => !isReply(rule)).map(ruleInWords),
    ...(replies.length > 0 ? [`Replies for other tries: ${[...new Set(replies)].join(' ')}`] : []),
  ];
}

/** Writes a recipe's puzzle as one step, or says what is wrong with the answers. No line of the world is replaced unsaid. */
export function writePuzzle(
  surveyed: Surveyed,
  cells: Cells,
  recipe: Recipe,
  given: Partial<Answers>,
): Puzzle | Refusal {
  const { world, items } = surveyed;
  if (world.rooms.length === 0) return { refused: 'A puzzle needs a room. Add one first.' };
  const choices = choicesOf(surveyed, recipe, given);
  const answers = tidied(recipe, Object.fromEntries(choices.map(([key]) => [key, given[key]])));
  const fault =
    choices.map(([key, choice]) => faultIn(world, choice, answers[key] ?? '')).find(Boolean) ??
    repeatIn(choices, answers);
  if (fault) return { refused: fault };

  const draft: Draft = { world, items, cells, revisions: [], notes: [], rules: [] };
  recipe.write(draft, answers);
  const lines = new Set(world.settings.lines.map(({ text }) => text));
  const isThere = (rule: NewRule) => lines.has(printEntry(entryFor(rule)));
  const rules = placed(world, [...darkGuard(draft).filter((rule) => !isThere(rule)), ...draft.rules]);
  const refused =
    draft.refused ??
    rules.map(({ clauses }) => readClauses(clauses.join(';')).fault).find(Boolean) ??
    (rules.some((rule) => rule.kind !== 'on' && isThere(rule)) ? 'This puzzle is there already.' : undefined);
  if (refused !== undefined) return { refused };
  const chief = draft.rules.find(({ kind }) => kind === 'on') ?? draft.rules.at(-1);
  return {
    name: 'Add puzzle',
    revisions: [...draft.revisions, ...rules.map((rule) => ({ add: entryFor(rule), before: rule.before }))],
    preview: previewOf(draft.notes, rules),
    shown: draft.shown ?? (chief ? printEntry(entryFor(chief)) : ''),
  };
}

/** The id of a puzzle's chief line, in a world to which it has been added. */
export function chiefLineOf({ document }: World, { shown }: Puzzle): LineId | undefined {
  return typeof shown === 'number' ? shown : document.lines.find(({ text }) => text === shown)?.id;
}
