// The steps and facts of the graph of needs, in the author's words.
import { quoted } from '../../base/text';
import { lineNumbers } from '../../document/difference';
import { alternativesOf, type LineId } from '../../model/records';
import { ANYWHERE, roomAt, roomOfPlace, type Model, type Rule, type Test } from './model';
import type { Meaning } from './needs';
import type { Shortage } from './used-up';

/** The first way in which an `on` rule's command is written. */
export function commandOf({ command }: Rule): string {
  return alternativesOf(command)[0] ?? '';
}

export class Phrases {
  constructor(
    readonly model: Model,
    private readonly lineOf: (line: number) => number = (line) => line,
  ) {}

  number(id: LineId): number {
    return this.lineOf(lineNumbers(this.model.world.document)[id] ?? 0);
  }

  room(index: number): string {
    return roomAt(this.model, index).name;
  }

  /** A step, as the subject of a sentence. */
  step(meaning: Meaning | undefined): string {
    if (meaning?.is === 'exit')
      return `the way ${meaning.exit.direction} from ${this.room(meaning.exit.from)}`;
    if (meaning?.is === 'room') return `staying in ${this.room(meaning.room)}`;
    if (meaning && 'item' in meaning)
      return `${{ take: 'taking', drop: 'dropping', dig: 'digging up' }[meaning.is]} the ${meaning.item.name}`;
    if (meaning?.is !== 'rule') return 'a win';
    const { rule } = meaning;
    if (rule.kind === 'goal') return `the goal in ${this.room(rule.room)}`;
    return rule.kind === 'on'
      ? `${quoted(commandOf(rule))} on line ${this.number(rule.id)}`
      : `line ${this.number(rule.id)}`;
  }

  shortage({ item, user, other }: Shortage): string {
    return `${this.step(user.meaning)} uses up the only ${item.name}, which ${this.step(other.meaning)} needs as well`;
  }

  /** What a step needs, as the object of that verb. */
  need(meaning: Meaning | undefined): string {
    if (meaning?.is === 'test') return this.test(meaning.test, meaning.room);
    if (meaning?.is === 'command') return 'a command that gets this far';
    if (meaning?.is === 'light') return `light in ${this.room(meaning.room)}`;
    if (meaning?.is === 'unless') return `line ${this.number(meaning.rule.id)} not to run`;
    return meaning && 'room' in meaning
      ? `the player in ${this.room(meaning.room)}`
      : 'conditions that can all hold';
  }

  private test({ kind, wanted, variable, low, high }: Test, room: number): string {
    if (kind === 'range') {
      const flag = quoted(variable.name);
      if (high <= 0) return `${flag} at 0`;
      if (low === high && variable.most > 1) return `${flag} at ${low}`;
      return low <= 0 ? `${flag} below ${high + 1}` : low === 1 ? flag : `${flag} above ${low - 1}`;
    }
    const item = `the ${variable.name}`;
    if (kind === 'has' || kind === 'near')
      return wanted ? item : `${item} ${kind === 'has' ? 'not to be carried' : 'out of the way'}`;
    const place = kind === 'lies' ? (roomOfPlace(this.model, low) ?? ANYWHERE) : room;
    return `${item} ${wanted ? 'in' : 'out of'} ${place === ANYWHERE ? 'the room' : this.room(place)}`;
  }
}
