// The items, scenery and exits that a puzzle needs: taken from the world, or added to it.
import { inWords } from '../../base/near';
import { keyOf, quoted, sameName } from '../../base/text';
import { readClauses } from '../../model/read-clauses';
import { conditionsInWords } from '../../model/clause-wording';
import { alternativesOf, riddleFor } from '../../model/records';
import { wordsIn } from '../../world/friendly-words';
import { isScenery, shownItem } from '../../play/names';
import { roomAt, roomNamed, type Room } from '../../world/world';
import { exitFacing, freeCellToward } from '../compass';
import { add, linesMatching, remove } from '../edit';
import { connect, dig } from '../exits';
import { given, note, refuse, type Draft, type Scope } from './draft';
import { isNew, type Answers, type Choice } from './recipe';

/** Items as the game's own texts name them: `the lamp and the key`. */
export function the({ world }: Draft, ...items: string[]): string {
  return inWords(
    items.map((item) => `the ${shownItem(world, item)}`),
    'and',
  );
}

/** The room that an answer names, which has been checked. */
export function roomOf({ world }: Draft, name: string): Room {
  return roomNamed(world, name) as Room;
}

/** The name of the room where play starts. */
export function startOf({ world }: Draft): string {
  return (world.rooms[0] as Room).name;
}

/** The rooms in which an item lies at the start, once for each copy. */
export function homesOf({ world, items }: Draft, item: string): Room[] {
  return items.get(keyOf(item))?.rooms.map((id) => roomAt(world, id)) ?? [];
}

/** Whether a riddle must be answered to take an item. */
export function hasRiddle(draft: Draft, item: string): boolean {
  return homesOf(draft, item).some((room) => riddleFor(room, item));
}

/** Adds a line to a room's description, for as long as a condition holds. */
export function describe(draft: Draft, room: string, condition: string, text: string): void {
  const clauses = given([condition, `say ${text}`]).join(';');
  if (linesMatching(roomOf(draft, room).lines, 'while', { clauses }).length > 0) return;
  const when = condition && ` while ${conditionsInWords(readClauses(condition).conditions)}`;
  note(draft, `A line in the description of ${room}${when}: “${text}”`, add('while', { room, clauses }));
}

/** What a lamp is once it is lit, if a rule lights it already. It may be the lit one itself. */
export function litFormOf({ world }: Draft, lamp: string): string | undefined {
  return world.settings.rules
    .filter(({ command }) => alternativesOf(command).some((each) => /^(light|turn on) /i.test(each)))
    .flatMap(({ effects }) => effects.filter((effect) => effect.do === 'replace'))
    .find(({ item, other }) => sameName(item, lamp) || sameName(other, lamp))?.other;
}

/** Sees to it that there is an item for the player to carry. A new one lies in a room. */
export function portable(draft: Draft, item: string, room: string): void {
  if (isScenery(draft.world, item)) refuse(draft, `${quoted(item)} is scenery, so it cannot be carried.`);
  else if (isNew(draft, item)) note(draft, `A new item, ${item}, in ${room}.`, add('item', { room, item }));
  const lit = litFormOf(draft, item) ?? item;
  if (!sameName(lit, item) && !isNew(draft, item))
    note(draft, `The ${item} will not do while it is lit, when it is another item, ${lit}.`);
}

/** Sees to it that there is a thing to act on, and gives where that can be done. A new one is scenery in the room. */
export function fixture(draft: Draft, item: string, room: string): Scope {
  const { world, items } = draft;
  const { id, description, more } = roomOf(draft, room);
  const use = items.get(keyOf(item));
  const canMove = !isNew(draft, item) && (!isScenery(world, item) || use?.changes.length);
  if (canMove) return { room: '', conditions: [`if near ${item}`] };
  draft.seenIn = room;
  if (!use?.scenery.includes(id) && !use?.rooms.includes(id)) {
    note(draft, `New scenery, ${item}, in ${room}.`, add('scenery', { room, item }));
    // Scenery is not listed, so only the description can tell the player of it.
    if (!wordsIn([description, ...more].join(' ')).includes(wordsIn(item).at(-1) ?? ''))
      describe(draft, room, `if here ${item}`, `You notice ${the(draft, item)}.`);
  }
  return { room, conditions: [] };
}

/** Sees to it that an item is nowhere until the puzzle brings it into the game. */
export function withheld(draft: Draft, item: string): void {
  const { made, carried = 0, buried = 0, scenery = [] } = draft.items.get(keyOf(item)) ?? {};
  const [home, ...others] = homesOf(draft, item);
  const obstacle = given([
    made === true && 'comes from another rule already',
    carried > 0 && 'is carried from the start',
    buried > 0 && 'is buried',
    scenery.some((room) => room !== undefined) && 'is scenery',
    others.length > 0 && 'lies in more than one place',
    hasRiddle(draft, item) && 'is guarded by a riddle',
  ])[0];
  if (obstacle) refuse(draft, `${quoted(item)} ${obstacle}, so this puzzle cannot be where it comes from.`);
  else if (!home) note(draft, `A new item, ${item}, that only this puzzle gives.`);
  else
    note(
      draft,
      `The ${item} no longer lies in ${home.name}: only this puzzle gives it.`,
      ...linesMatching(home.lines, 'item', { item }).map(remove),
    );
}

/** The choice of where a new exit leads. It is asked only if the room has no exit in the chosen direction. */
export const DESTINATION: Choice = {
  label: 'Which leads to',
  asks: 'destination',
  example: 'Cellar',
  when({ world }, { room = '', direction = '' }) {
    const from = roomNamed(world, room);
    return direction !== '' && !(from && exitFacing(from, direction));
  },
};

type Way = Answers<'room' | 'direction' | 'to'>;

function addExit(draft: Draft, { room, direction, to }: Way): void {
  const { world, cells } = draft;
  const [from, end] = [roomOf(draft, room), roomNamed(world, to)];
  const edit = end
    ? connect(world, from, direction, end)
    : dig(world, cells, from, direction, freeCellToward(world, cells, from, direction), false, to);
  // The first choice, where the way back is taken, is to do without one.
  const step = 'refused' in edit ? edit.choices?.[0]?.step : edit;
  if (sameName(room, to)) refuse(draft, 'The exit must lead to another room.');
  if (!step) return refuse(draft, 'refused' in edit ? edit.refused : '');
  const back = end && step.revisions.length === 1 ? '' : ', and the way back';
  draft.notes.push(`An exit ${direction} from ${room} to ${end ? '' : 'a new room, '}${to}${back}.`);
  for (const revision of step.revisions) draft.revisions.push(revision);
}

/** Bars an exit, which is added if need be, until a flag is set. Without a refusal it is secret. Gives its direction. */
export function barred(
  draft: Draft,
  way: Way,
  flag: string,
  refusal?: (direction: string) => string,
): string {
  const { room } = way;
  const exit = exitFacing(roomOf(draft, room), way.direction);
  const { direction } = exit ?? way;
  if (!exit) addExit(draft, way);
  if (exit?.gate)
    refuse(
      draft,
      `The exit ${direction} from ${quoted(room)} has a gate already. Choose another exit, or remove that gate first.`,
    );
  if (exit?.lock !== undefined)
    note(draft, `The exit ${direction} is locked too, and still needs the ${exit.lock}.`);
  const text = refusal?.(direction);
  note(
    draft,
    `A gate ${direction} from ${room}. Until ${flag} is set, ${text ? `it says “${text}”` : 'the exit is secret.'}`,
    add('gate', { room, direction, clauses: given([`if ${flag}`, !!text && `say ${text}`]).join(';') }),
  );
  return direction;
}

/** The choices of what solving a puzzle brings. */
export const OUTCOME = {
  reward: { label: 'Yields the item', asks: 'item', optional: true, hint: 'None' },
  direction: { label: 'Opens the exit', asks: 'direction', optional: true, hint: 'None' },
  to: DESTINATION,
} as const satisfies Record<string, Choice>;

/** The effects of solving a puzzle, its text last. The usual text starts with the `deed`. */
export function outcome(
  draft: Draft,
  answers: Way & Answers<'reward' | 'text'>,
  flag: string,
  deed: string,
  refusal: (direction: string) => string,
): string[] {
  const { reward, text } = answers;
  if (reward) withheld(draft, reward);
  const direction = answers.direction && barred(draft, answers, flag, refusal);
  const usual = given([
    deed,
    reward && `You now have ${the(draft, reward)}.`,
    direction && `The way ${direction} is open.`,
  ]);
  return given([`set ${flag}`, reward && `give ${reward}`, `say ${text || usual.join(' ')}`]);
}
