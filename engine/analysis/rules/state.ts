// Reading a state: whether tests hold in it, and which one a real game is in.
import { keyOf } from '../../base/text';
import { itemsIn, type Game } from '../../play/game';
import { hasVisited } from '../../play/visits';
import {
  CARRIED,
  NOWHERE,
  placeOfRoom,
  ROOM,
  roomAt,
  roomOfPlace,
  type Layout,
  type State,
  type Test,
  type Variable,
} from './model';

/** The slot of a copy of an item that is in a place, or else -1. */
export function slotIn(state: State, { slot, end }: Variable, place: number): number {
  for (let each = slot; each < end; each++) if (state[each] === place) return each;
  return -1;
}

/** Whether the player's room is dark. */
export function isDark(layout: Layout, state: State): boolean {
  const { dark } = roomAt(layout, state[ROOM] as number);
  return dark !== undefined && allHold(layout, state, dark);
}

function isSo(layout: Layout, state: State, test: Test): boolean {
  const { variable } = test;
  const value = state[variable.slot] as number;
  switch (test.kind) {
    case 'range':
      return value >= test.low && value <= test.high;
    case 'has':
      return value === CARRIED;
    case 'near':
      return value === CARRIED || slotIn(state, variable, placeOfRoom(state[ROOM] as number)) >= 0;
    case 'here':
      return slotIn(state, variable, placeOfRoom(state[ROOM] as number)) >= 0;
    case 'lies':
      return slotIn(state, variable, test.low) >= 0;
    case 'in':
      return test.rooms.includes(state[ROOM] as number);
    case 'all':
      return allHold(layout, state, test.tests);
    case 'dark':
      return isDark(layout, state);
  }
}

/** Whether a test holds. */
export function holds(layout: Layout, state: State, test: Test): boolean {
  return isSo(layout, state, test) === test.wanted;
}

/** Whether each of some tests holds. */
export function allHold(layout: Layout, state: State, tests: readonly Test[]): boolean {
  for (const test of tests) if (isSo(layout, state, test) !== test.wanted) return false;
  return true;
}

/** The state of a game that follows from the one that the layout was made for. */
export function stateOf(layout: Layout, game: Game): State {
  const { world, items, flags, slots, burials } = layout;
  const state = Uint16Array.from(slots, ({ kind }) => (kind === 'item' ? NOWHERE : 0));
  state[ROOM] = world.indexById.get(game.room) ?? 0;
  const put = (name: string, place: number) => {
    const item = items.get(keyOf(name));
    if (item) state[slotIn(state, item, NOWHERE)] = place;
  };
  for (const item of game.inventory) put(item, CARRIED);
  for (const [index, written] of world.rooms.entries()) {
    const { exits, riddles, visit } = roomAt(layout, index);
    for (const item of itemsIn(game, written)) put(item, placeOfRoom(index));
    state[visit.slot] = Number(hasVisited(game.visits, written.id));
    for (const [at, { id, lock, question }] of exits.entries()) {
      if (lock) state[lock.gone.slot] = Number(game.passed.has(id));
      if (question)
        state[question.answered.slot] = Number(game.passed.has(written.exits[at]?.challenge?.id ?? -1));
    }
    for (const [at, { answered }] of [...riddles.values()].entries())
      state[answered.slot] = Number(game.passed.has(written.riddles[at]?.id ?? -1));
  }
  let burial = -1;
  for (const { item, room } of game.buried) {
    burial = burials.indexOf(world.indexById.get(room) ?? 0, burial + 1);
    put(item, placeOfRoom(world.rooms.length + burial));
  }
  for (const [key, { slot, most }] of flags) state[slot] = Math.min(most, game.flags.get(key) ?? 0);
  return state;
}

/** Equal for two states that no turn can tell apart, leaving aside the rooms entered and the order of what is buried. */
export function outlineOf(layout: Layout, state: State): string {
  const values = layout.slots.map(({ kind }, slot) => {
    const value = state[slot] as number;
    const isBuried = kind === 'item' && value > layout.rooms.length && value !== NOWHERE;
    return kind === 'visit' ? '' : isBuried ? `under ${roomOfPlace(layout, value) ?? ''}` : value;
  });
  return values.join();
}
