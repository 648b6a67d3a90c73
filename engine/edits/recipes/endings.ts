// Puzzles that end the game.
import { counted, keyOf, quoted, sameName } from '../../base/text';
import { printClauses } from '../../model/clauses';
import { readClauses } from '../../model/read-clauses';
import type { WrittenRule } from '../../model/records';
import { linesMatching, set } from '../edit';
import { event, freshFlag, note, refuse, type Draft } from './draft';
import { isNew, namesIn, recipe, ROOM, source, wording } from './recipe';
import { describe, homesOf, portable, roomOf, startOf, the } from './things';

const isCarried = ({ items }: Draft, item: string) => Boolean(items.get(keyOf(item))?.carried);

/** The rooms in which an item will lie at the start, where a new one goes in `room`. */
function startingRooms(draft: Draft, item: string, room: string): string[] {
  return isNew(draft, item) ? [room] : homesOf(draft, item).map(({ name }) => name);
}

export const deadly = recipe({
  title: 'A deadly room',
  summary: 'Entering a room loses the game, unless the player carries what protects them.',
  choices: {
    room: { ...ROOM, label: 'Deadly room' },
    shield: { label: 'Safe with', asks: 'item', optional: true, hint: 'Nothing' },
    warning: { label: 'Rooms next to it', asks: ['warn of it', 'give no warning'] },
    source: source('The starting room', 'shield'),
    text: wording('Closing text'),
  },
  write(draft, { room, shield, warning, source: chosen, text }) {
    const shieldRoom = chosen || startOf(draft);
    if (!isCarried(draft, shield)) {
      if (sameName(room, startOf(draft)))
        refuse(draft, `Play starts in ${quoted(room)}, so the game would be lost at once.`);
      const places = shield ? startingRooms(draft, shield, shieldRoom) : [];
      if (places.length > 0 && places.every((place) => sameName(place, room)))
        refuse(draft, `${quoted(shield)} lies in the deadly room itself, where nobody could fetch it.`);
    }
    if (shield) portable(draft, shield, shieldRoom);
    const exposed = shield && `unless has ${shield}`;
    const usual = shield
      ? `Without ${the(draft, shield)}, you do not last long here.`
      : 'Nobody comes out of here alive.';
    event(draft, 'onenter', room, [exposed, `lose ${text || usual}`], true);
    // The player may put it down once inside.
    if (shield) event(draft, 'onturn', room, [exposed, `lose ${text || usual}`], true);
    if (warning !== 'warn of it') return;
    const { id } = roomOf(draft, room);
    for (const { name, exits, id: from } of draft.world.rooms) {
      // A warning must not give a secret exit away.
      const exit = exits.find(({ to, gate }) => to === id && from !== id && (!gate || gate.text));
      if (exit) describe(draft, name, exposed, `The way ${exit.direction} looks deadly.`);
    }
  },
});

/** The rule that wins once some treasures lie in a room, if there is one. */
function hoardIn({ world }: Draft, home: string): WrittenRule | undefined {
  return world.settings.rules.find(
    ({ kind, conditions, effects }) =>
      kind === 'onturn' &&
      effects.at(-1)?.do === 'win' &&
      conditions.length > 0 &&
      conditions.every((each) => each.test === 'lies' && !each.unless && sameName(each.room, home)),
  );
}

export const treasures = recipe({
  title: 'Treasures to bring home',
  summary: 'Each treasure scores when it is left in one room, and the last one wins.',
  choices: {
    room: { ...ROOM, label: 'Home' },
    treasures: { label: 'Treasures', asks: 'items', example: 'crown' },
    points: { label: 'Points for each', asks: 'number', usual: '10' },
    source: source('The last other room', 'treasures'),
    text: wording('Closing text'),
  },
  write(draft, { room, treasures: list, points, source: chosen, text }) {
    const { world } = draft;
    const away = chosen || (world.rooms.findLast(({ name }) => !sameName(name, room))?.name ?? room);
    const hoard = hoardIn(draft, room);
    const conditions = namesIn(list).map((item) => {
      if (startingRooms(draft, item, away).some((place) => sameName(place, room)))
        refuse(draft, `${quoted(item)} would be home from the start. It must lie in another room.`);
      if (hoard?.conditions.some((each) => 'item' in each && sameName(each.item, item)))
        refuse(draft, `${quoted(item)} is one of the treasures already.`);
      portable(draft, item, away);
      const [isHome, counts] = [`if lies ${item} in ${room}`, freshFlag(draft, item, 'home')];
      const praise = `say You have brought ${the(draft, item)} home.`;
      event(
        draft,
        'onturn',
        room,
        [isHome, `unless ${counts}`, `set ${counts}`, `points ${points}`, praise],
        true,
      );
      return isHome;
    });
    const line = linesMatching(world.settings.lines, 'onturn', {}).find(({ id }) => id === hoard?.id);
    if (!hoard || !line) {
      describe(draft, room, '', 'This is the place to drop your treasures.');
      event(draft, 'onturn', room, [...conditions, `win ${text || 'Every treasure is home.'}`], true);
      return;
    }
    // A second rule that wins would leave the first a way round the new treasures.
    const clauses = printClauses({
      conditions: [...hoard.conditions, ...readClauses(conditions.join(';')).conditions],
      effects: text ? hoard.effects.with(-1, { do: 'win', text }) : hoard.effects,
    });
    const ending = text && `, and ends with “${text}”`;
    note(
      draft,
      `The rule that wins in ${room} now needs these treasures too${ending || '.'}`,
      set(line, { clauses }),
    );
    draft.shown = hoard.id;
  },
});

/** How many turns before the end the player is warned. */
const LAST_TURNS = 3;

export const countdown = recipe({
  title: 'A countdown',
  summary: 'The game is lost after so many turns, unless the player wins or reaches safety first.',
  choices: {
    turns: { label: 'Turns', asks: 'number', usual: '20' },
    from: { label: 'Starts on entering', asks: 'room', optional: true, hint: 'At the start of the game' },
    safety: { label: 'Stops on reaching', asks: 'room', optional: true, hint: 'Only a win stops it' },
    text: wording('Closing text'),
  },
  write(draft, { turns, from, safety, text }) {
    const clock = freshFlag(draft, 'countdown');
    const stopped = safety && freshFlag(draft, clock, 'stopped');
    const running = [`if ${clock}`, stopped && `unless ${stopped}`];
    // The clock starts at 1. The turn that enters the room ticks too, but the game's opening does not.
    const end = Number(turns) + (from && !sameName(from, startOf(draft)) ? 2 : 1);
    // Before the start, which may be in the same room.
    if (safety) event(draft, 'onenter', safety, [...running, `set ${stopped}`, 'say You made it in time.']);
    const notice = `say Time is short: you have ${counted(Number(turns), 'turn')}.`;
    event(draft, 'onenter', from, [`unless ${clock}`, `set ${clock}`, notice]);
    event(draft, 'onturn', '', [...running, `add ${clock} 1`]);
    if (Number(turns) > LAST_TURNS) {
      const warning = `say Only ${LAST_TURNS} turns are left.`;
      event(draft, 'onturn', '', [`if ${clock} = ${end - LAST_TURNS}`, ...running.slice(1), warning]);
    }
    event(draft, 'onturn', '', [`if ${clock} = ${end}`, `lose ${text || 'Your time has run out.'}`]);
  },
});

export const reach = recipe({
  title: 'Reach a room to win',
  summary: 'Getting to a room wins the game, perhaps only with a certain item.',
  choices: {
    room: ROOM,
    prize: { label: 'Carrying', asks: 'item', optional: true, hint: 'Anything or nothing' },
    source: source('The starting room', 'prize'),
    text: wording('Closing text'),
  },
  write(draft, { room, prize, source: chosen, text }) {
    if (sameName(room, startOf(draft)) && (!prize || isCarried(draft, prize)))
      refuse(draft, `Play starts in ${quoted(room)}, so the game would be won at once.`);
    const win = `win ${text || 'You have made it.'}`;
    if (!prize) return event(draft, 'onenter', room, [win]);
    portable(draft, prize, chosen || startOf(draft));
    describe(draft, room, `unless has ${prize}`, `You still need ${the(draft, prize)}.`);
    // Not on arrival, since the item may be picked up in the room itself.
    event(draft, 'onturn', room, [`if has ${prize}`, win], true);
  },
});
