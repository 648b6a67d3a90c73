// The steps of a relaxed plan, in a form to try choices against.
import { ANYWHERE, ROOM, roomAt, type OwnAnswer, type Rule } from './model';
import type { Need } from './needs';
import type { Choice } from './slice';
import type { Turn } from './turn';

export class Plan {
  private readonly rules = new Set<Rule>();
  /** By the game's own verb and the slot of its item, the rooms where it is planned. */
  private readonly own = {
    take: new Map<number, number[]>(),
    drop: new Map<number, number[]>(),
    dig: new Map<number, number[]>(),
  };
  private waits = false;

  constructor(steps: readonly Need[]) {
    for (const { meaning } of steps) {
      if (meaning?.is === 'rule') {
        this.rules.add(meaning.rule);
        this.waits ||= meaning.rule.kind === 'onturn' || meaning.rule.kind === 'goal';
      } else if (meaning && 'item' in meaning) {
        const [rooms, slot] = [this.own[meaning.is], meaning.is === 'dig' ? ROOM : meaning.item.slot];
        if (!rooms.get(slot)?.push(meaning.room)) rooms.set(slot, [meaning.room]);
      }
    }
  }

  has(rule: Rule): boolean {
    return this.rules.has(rule);
  }

  /** Whether a choice may take one of the steps, in some room. */
  mayFollow({ rules, own, isWhole }: Choice): boolean {
    if (isWhole && rules.length === 0 && own.verb === 'nothing') return this.waits;
    return this.roomsFor(own) !== undefined || rules.some((rule) => this.rules.has(rule));
  }

  /** Whether a turn that was played in a room took one of the steps. */
  isFollowedBy(turn: Turn, from: number): boolean {
    const { ran, own, entered, slice } = turn;
    if (own && this.roomsFor(own)?.some((room) => room === from || room === ANYWHERE)) return true;
    for (const rule of ran) if (this.rules.has(rule)) return true;
    return (
      slice.aim.isTour === true && entered.some((room) => turn.hasWritten(roomAt(slice.model, room).visit))
    );
  }

  private roomsFor({ verb, item }: OwnAnswer): number[] | undefined {
    return verb === 'take' || verb === 'drop' || verb === 'dig'
      ? this.own[verb].get(item?.slot ?? ROOM)
      : undefined;
  }
}
