// What the engine answers in a trial, and which rules each answer follows from.
import { caseless, sameName } from '../base/text';
import { exitToward, type Exit } from '../model/records';
import { carries, itemsIn, type Game } from '../play/game';
import { replay, type PlayedTurn } from '../play/playthrough';
import type { OutputLine } from '../play/say';
import { roomAt, type Room, type World } from '../world/world';
import type { RuleId } from './rules';
import { worldOf, type Trial } from './trial';

interface ExpectedLine {
  readonly text: string;
  /** The rule of this line, where the command's own does not explain it. */
  readonly rule?: RuleId | undefined;
}

export interface ExpectedTurn {
  /** The opening has none. */
  readonly input: string | undefined;
  readonly lines: readonly ExpectedLine[];
  /** The rule of the command. */
  readonly rule: RuleId;
  /** The rules by which something is not printed. */
  readonly omits: readonly RuleId[];
  /** The name of the room that the player is in afterwards. */
  readonly room: string;
  readonly ends: boolean;
}

const VERBS = ['look', 'go', 'take', 'drop', 'inventory', 'quit'];

function ruleOfUnknown(verb: string): RuleId {
  if (verb === '') return 'empty-line';
  if (VERBS.includes(verb)) return 'word-count';
  return VERBS.includes(caseless(verb)) ? 'letter-case' : 'unknown';
}

function ruleOfGoing(world: World, game: Game, from: Room, exit: Exit): RuleId {
  if (exit.lock !== undefined) {
    if (game.passed.has(exit.id)) return 'opened';
    return carries(game, exit.lock) ? 'unlock' : 'locked';
  }
  if (exit.to === from.id) return 'self-exit';
  const isLockedBack = ({ id, to, lock }: Exit) =>
    to === from.id && lock !== undefined && !game.passed.has(id);
  return roomAt(world, exit.to).exits.some(isLockedBack) ? 'one-side' : 'go';
}

/** The rule for a word that is not among some names. */
const missing = (word: string, names: readonly string[], otherwise: RuleId): RuleId =>
  word !== word.toLowerCase() || names.some((name) => caseless(name) === caseless(word))
    ? 'name-case'
    : otherwise;

/** The rule for moving an item out of a list. */
function moving(word: string, list: readonly string[], done: RuleId, refused: RuleId): RuleId {
  const copies = list.filter((item) => sameName(item, word)).length;
  return copies === 0 ? missing(word, list, refused) : copies > 1 ? 'same-name' : done;
}

/** `came` is the room that the player was in before this one. */
function ruleOfCommand(world: World, game: Game, came: Room | undefined, turn: PlayedTurn): RuleId {
  const [verb = '', word = ''] = (turn.input ?? '').split(' ');
  const room = roomAt(world, game.room);
  if (turn.output[0]?.key === 'unknown') return ruleOfUnknown(verb);
  if (verb === 'take') return moving(word, itemsIn(game, room), 'take', 'no-item');
  if (verb === 'drop') return moving(word, game.inventory, 'drop', 'not-carried');
  if (verb === 'inventory') return game.inventory.length > 0 ? 'inventory' : 'inventory-empty';
  if (verb !== 'go') return verb === 'quit' ? 'quit' : 'look';
  const exit = exitToward(room, word);
  if (exit) return ruleOfGoing(world, game, room, exit);
  const isStranded = came && !room.exits.some(({ to }) => to === came.id);
  const directions = room.exits.map(({ direction }) => direction);
  return missing(word, directions, isStranded ? 'one-way' : 'no-exit');
}

function ruleOfLine({ key, text }: OutputLine, { game }: PlayedTurn, room: Room): RuleId | undefined {
  const isShut = ({ id, lock }: Exit) => lock !== undefined && !game.passed.has(id);
  if (key === 'exits') return room.exits.some(isShut) ? 'locked-listed' : 'exits';
  if (key === 'items') return 'items';
  if (key === 'won' || key === 'won-one') return key === 'won' ? 'moves' : 'one-move';
  return text === '' ? 'empty-description' : undefined;
}

function linesOf(turn: PlayedTurn, room: Room): ExpectedLine[] {
  const message = turn.game.ending === 'won' ? turn.output.length - 2 : undefined;
  const winning = turn.input?.startsWith('go ') ? 'win-arriving' : 'win-taking';
  return turn.output.map((line, index) => ({
    text: line.text,
    rule: index === message ? winning : ruleOfLine(line, turn, room),
  }));
}

function omissionsOf({ output, game }: PlayedTurn, hasGoal: boolean): RuleId[] {
  const has = (key: OutputLine['key']) => output.some((line) => line.key === key);
  const omits: RuleId[] = ['no-gaps', game.ending ? 'end' : 'prompt'];
  if (has('room') && !has('exits')) omits.push('no-exits');
  if (has('room') && !has('items')) omits.push('no-items');
  if (hasGoal && game.ending !== 'won') omits.push('not-won');
  return omits;
}

/** The opening and then a turn for each command, as far as the end of the game. */
export function expectedTurns({ lines, commands }: Trial): ExpectedTurn[] {
  const world = worldOf(lines);
  const hasGoal = lines.at(-1)?.[0] === 'goal';
  const played = replay(world, commands);
  let came: Room | undefined;
  return played.map((turn, index) => {
    const before = played[index - 1]?.game;
    const room = roomAt(world, turn.game.room);
    const rule = before ? ruleOfCommand(world, before, came, turn) : 'opening';
    if (before && before.room !== room.id) came = roomAt(world, before.room);
    return {
      input: turn.input,
      lines: linesOf(turn, room),
      rule,
      omits: omissionsOf(turn, hasGoal),
      room: room.name,
      ends: turn.game.ending !== undefined,
    };
  });
}

/** Every rule that some turns put to the test. */
export function rulesTried(turns: readonly ExpectedTurn[]): Set<RuleId> {
  return new Set(
    turns.flatMap(({ rule, lines, omits }) => [rule, ...omits, ...lines.flatMap((line) => line.rule ?? [])]),
  );
}
