// The turns in which the input answers a question: a riddle, a challenge, or where to start.
import { ANSWERS } from '../answers/judge';
import { gridOf, wholeCellOf } from '../model/grid';
import type { Question } from '../model/records';
import { aliased } from '../model/verbs';
import { roomAt, type World } from '../world/world';
import { enter, livesLine, obey } from './commands';
import { situationOf } from './effects';
import { wordsIn } from '../world/friendly-words';
import { after, withPassed, type Answer, type Asking, type Game } from './game';
import { prose, say } from './say';

/** Asks for the row or the column to start in. */
export function askForCell(world: World, game: Game, asking: Exclude<Asking, { for: 'answer' }>): Answer {
  const range = gridOf(world.rooms)[asking.for];
  return { game: { ...game, asking }, output: [say(world, `ask-${asking.for}`, { ...range })], free: true };
}

function chooseCell(
  world: World,
  game: Game,
  asking: Exclude<Asking, { for: 'answer' }>,
  typed: string,
): Answer {
  const grid = gridOf(world.rooms);
  const range = grid[asking.for];
  const number = /^[+-]?\d+$/.test(typed) ? Number(typed) : NaN;
  if (!(number >= range.least && number <= range.most))
    return after([say(world, 'out-of-range', { ...range })], askForCell(world, game, asking));
  if (asking.for === 'row') return askForCell(world, game, { for: 'column', row: number });
  const room = grid.roomOn(asking.row, number);
  if (!room) return after([say(world, 'empty-cell')], askForCell(world, game, { for: 'row' }));
  return { ...enter(world, game, roomAt(world, room.id)), field: 'kept', free: true };
}

function quits({ settings }: World, typed: string): boolean {
  const text = aliased(settings, typed) ?? typed;
  return (settings.options.has('friendly') ? wordsIn(text).join(' ') : text) === 'quit';
}

/** Plays a trimmed line of input as the reply to the game's question. */
export function reply(world: World, asked: Game, asking: Asking, typed: string): Answer {
  const game = { ...asked, asking: undefined };
  if (quits(world, typed)) return obey(situationOf({ world, game }), { verb: 'quit', word: '' });
  if (asking.for !== 'answer') return chooseCell(world, game, asking, typed);
  if (typed === '') return { game, output: [], free: true };

  const { id, kind, answer, text } = asking.question;
  const judgement = ANSWERS[kind].judge(answer, typed);
  if (judgement === 'unclear')
    return {
      game: asked,
      output: [...(kind === 'python' ? [say(world, 'unworkable')] : []), ...prose([text])],
    };
  if (judgement === 'right')
    return after(
      [say(world, 'right')],
      obey(situationOf({ world, game: withPassed(game, id) }), asking.command),
    );
  if (game.lives === undefined) return { game, output: [say(world, 'wrong')] };
  const poorer: Game = { ...game, lives: game.lives - 1, ending: game.lives === 1 ? 'lost' : undefined };
  return { game: poorer, output: [say(world, 'wrong'), livesLine(world, poorer)] };
}

/** A right answer to a question. Absent if each of them would quit the game. */
export function rightAnswer(world: World, { kind, answer }: Question): string | undefined {
  return ANSWERS[kind].samples(answer).find((sample) => !quits(world, sample));
}

/** The reply of a player who knows the answers and starts in the first room. */
export function bestReply(world: World, asking: Asking): string | undefined {
  if (asking.for === 'answer') return rightAnswer(world, asking.question);
  return world.rooms[0] && String(wholeCellOf(world.rooms[0])[asking.for]);
}
