// A room, from the usable lines that belong to it.
import type { AnswerKind } from '../answers/judge';
import { caseless, keyOf } from '../base/text';
import type { Line } from '../document/document';
import { identityOf, type Entry } from '../document/entry';
import type { Exit, Question, Room, RoomId } from './world';

const NONE: readonly never[] = [];

function questionOf({ id, entry }: Line): Question {
  const [, , kind = '', answer = '', text = ''] = entry?.fields ?? [];
  return { id, kind: caseless(kind) as AnswerKind, answer, text };
}

/** Of some lines with entries, those that count: each record's last, in the place of its first. */
export function lastOfEach(lines: readonly Line[]): Line[] {
  return [...new Map(lines.map((line) => [identityOf(line.entry as Entry), line])).values()];
}

/** Builds a room. A repeated record keeps the first one's place and the last one's value. */
export function buildRoom(id: RoomId, lines: readonly Line[], idByName: ReadonlyMap<string, RoomId>): Room {
  const exits = new Map<string, Exit>();
  /** The lines that add to an exit or the goal, which may come after them, and the other rarer ones. */
  const later: Line[] = [];
  const room = {
    id,
    name: '',
    description: '',
    more: [] as string[],
    exits: [] as Exit[],
    items: [] as string[],
    goal: undefined as Room['goal'],
    characters: NONE as Room['characters'],
    actions: NONE as Room['actions'],
    riddles: NONE as Room['riddles'],
    at: undefined as Room['at'],
    region: undefined as Room['region'],
    notes: [] as string[],
    lines,
  };
  for (const line of lines) {
    const [name = '', first = '', second = ''] = line.entry?.fields ?? [];
    switch (line.entry?.kind) {
      case 'room':
        room.name ||= name;
        room.description = first;
        break;
      case 'exit': {
        const key = keyOf(first);
        const earlier = exits.get(key);
        const to = idByName.get(second) ?? idByName.get(keyOf(second)) ?? id;
        exits.set(key, {
          id: earlier?.id ?? line.id,
          direction: earlier?.direction ?? first,
          to,
          lock: undefined,
        });
        break;
      }
      case 'item':
        room.items.push(first);
        break;

      case 'goal':
        room.goal = { item: first, needs: NONE, message: second };
        break;
      case 'at':
        room.at = { column: Number(first), row: Number(second) };
        break;
      case 'more':
        room.more.push(first);
        break;
      case 'region':
        room.region = first;
        break;
      case 'note':
        room.notes.push(first);
        break;
      default:
        later.push(line);
    }
  }
  for (const line of later.length > 1 ? lastOfEach(later) : later) {
    const [, first = '', second = '', third = ''] = line.entry?.fields ?? [];
    const onExit = (more: (exit: Exit) => Partial<Exit>) => {
      const exit = exits.get(keyOf(first));
      if (exit) exits.set(keyOf(first), { ...exit, ...more(exit) });
    };
    switch (line.entry?.kind) {
      case 'lock':
        onExit(() => ({ lock: second }));
        break;
      case 'locktext':
        onExit(({ lockTexts }) => ({ lockTexts: { ...lockTexts, [caseless(second)]: third } }));
        break;
      case 'challenge':
        onExit(() => ({ challenge: questionOf(line) }));
        break;
      case 'needs':
        room.goal &&= { ...room.goal, needs: [...room.goal.needs, first] };
        break;
      case 'npc':
        room.characters = [...room.characters, { name: first, greeting: second }];
        break;
      case 'action':
        room.actions = [...room.actions, { command: first, response: second }];
        break;
      case 'riddle':
        room.riddles = [...room.riddles, { ...questionOf(line), item: first }];
        break;
      default:
    }
  }
  room.exits = [...exits.values()];
  return room;
}
