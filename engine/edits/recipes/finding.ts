// Puzzles in which something is out of sight.
import { keyOf, quoted, sameName } from '../../base/text';
import { printEntry } from '../../document/entry';
import { aboutOf, isScenery } from '../../play/names';
import { add } from '../edit';
import {
  ANYWHERE,
  freshFlag,
  freshName,
  note,
  refuse,
  reply,
  solution,
  TOO_DARK,
  type Draft,
  type Scope,
} from './draft';
import { isAnswered } from './placing';
import { isNew, namesIn, recipe, ROOM, source, wording } from './recipe';
import { fixture, hasRiddle, litFormOf, portable, roomOf, startOf, the, withheld } from './things';

/** Has examining a thing hint at its puzzle until a flag is set, unless the author has given it a text. */
export function clue(draft: Draft, scope: Scope, thing: string, flag: string, text: string): void {
  if (aboutOf(draft.world, thing) === undefined)
    reply(draft, scope, [`examine ${thing}`, `look at ${thing}`], text, `unless ${flag}`);
}

const SEARCHES: Readonly<Record<string, readonly string[]>> = {
  under: ['look under', 'search', 'search under', 'lift', 'move'],
  in: ['look in', 'search', 'search in', 'look inside', 'reach into'],
  behind: ['look behind', 'search', 'search behind', 'move', 'pull'],
};

export const hide = recipe({
  title: 'Hide an item',
  summary: 'An item turns up when the player looks in, under or behind something.',
  choices: {
    room: ROOM,
    item: { label: 'Item', asks: 'item', example: 'key' },
    where: { label: 'Hidden', asks: Object.keys(SEARCHES) },
    place: { label: 'Hiding place', asks: 'thing', example: 'mat' },
    text: wording('Text on success'),
  },
  write(draft, { room, item, where, place, text }) {
    const scope = fixture(draft, place, room);
    withheld(draft, item);
    const found = freshFlag(draft, item, 'found');
    const commands = (SEARCHES[where] ?? []).map((verb) => `${verb} ${place}`);
    solution(draft, scope, commands, [
      ...[`unless ${found}`, `set ${found}`, `put ${item}`],
      `say ${text || `You find ${the(draft, item)} ${where} ${the(draft, place)}.`}`,
    ]);
    reply(draft, scope, commands, `There is nothing more ${where} ${the(draft, place)}.`);
    clue(draft, scope, place, found, `There could be something ${where} ${the(draft, place)}.`);
  },
});

export const container = recipe({
  title: 'A container',
  summary: 'A chest or a drawer that opens and closes, holds items, and may need a key.',
  choices: {
    room: ROOM,
    contents: { label: 'Holds', asks: 'items', example: 'coin' },
    box: { label: 'Container', asks: 'thing', example: 'chest' },
    key: { label: 'Its key', asks: 'item', optional: true, hint: 'None' },
    source: source('The same room', 'key'),
    text: wording('Text on success'),
  },
  write(draft, { room, contents, box, key, source: keyRoom, text }) {
    const scope = fixture(draft, box, room);
    if (isAnswered(draft.world, scope.room, `open ${box}`))
      refuse(draft, `A rule opens ${quoted(box)} already. To put more inside, add an effect to that rule.`);
    const items = namesIn(contents);
    for (const item of items) withheld(draft, item);
    if (key) portable(draft, key, keyRoom || room);
    const [opened, shut] = [freshFlag(draft, box, 'opened'), freshFlag(draft, box, 'shut-again')];
    const it = the(draft, box);
    const keyed = [`unlock ${box} with ${key}`, `open ${box} with ${key}`, `use ${key} on ${box}`];
    // Of a key to an exit, the friendly parser takes this to mean that lock.
    if (!draft.items.get(keyOf(key))?.locks.length) keyed.push(`use ${key}`);
    const opening = [`open ${box}`, ...(key ? [`unlock ${box}`, ...keyed] : [])];
    const closing = [`close ${box}`, `shut ${box}`];
    const looking = [`look in ${box}`, `look inside ${box}`, `search ${box}`];
    solution(draft, scope, opening, [
      ...[key && `if has ${key}`, `unless ${opened}`, `set ${opened}`],
      ...items.map((item) => `put ${item}`),
      `say ${text || `You ${key ? 'unlock' : 'open'} ${it} and tip out ${the(draft, ...items)}.`}`,
    ]);
    solution(draft, scope, opening, [`if ${shut}`, `clear ${shut}`, `say You open ${it}. It is empty.`]);
    solution(draft, scope, closing, [
      `if ${opened}`,
      `unless ${shut}`,
      `set ${shut}`,
      `say You close ${it}.`,
    ]);
    reply(draft, scope, opening, 'It is open already.', `if ${opened}`);
    if (key)
      reply(
        draft,
        scope,
        [...opening, `open ${box} *`],
        'It is locked, and you have nothing that fits.',
        `unless has ${key}`,
      );
    reply(draft, scope, closing, 'It is closed already.');
    reply(draft, scope, looking, 'It is empty.', `if ${opened}`, `unless ${shut}`);
    reply(draft, scope, looking, 'It is closed.');
    clue(draft, scope, box, opened, key ? 'It is closed, and has a keyhole.' : 'It is closed.');
  },
});

/** Adds the rules that light a lamp and put it out, and gives its name when it is lit. */
function lighting(draft: Draft, lamp: string, text: string): string {
  const lit = freshName(`lit-${lamp}`, (name) => draft.items.has(keyOf(name)));
  const [about, names] = [aboutOf(draft.world, lamp), draft.world.settings.called.get(keyOf(lamp))];
  note(
    draft,
    `A new item, ${lit}, that the ${lamp} becomes${about || names ? ', with the same text and other names' : ''}.`,
    ...(about ? [add('about', { item: lit, text: about })] : []),
    ...(names ? [add('called', { item: lit, names: [`lit ${names[0] ?? lamp}`, ...names].join('|') })] : []),
  );
  const use = draft.items.get(keyOf(lamp));
  if (use && use.goals.length + use.locks.length + use.tests.length > 0)
    note(draft, `The goals, locks and rules that ask for the ${lamp} will not take the ${lit} for it.`);
  const phrased = (verbs: string[], particle: string) =>
    [lamp, lit].flatMap((name) => [
      ...verbs.map((verb) => `${verb} ${name}`),
      ...['turn', 'switch'].flatMap((verb) => [`${verb} ${particle} ${name}`, `${verb} ${name} ${particle}`]),
    ]);
  const [on, off] = [phrased(['light', 'use'], 'on'), phrased(['extinguish', 'put out'], 'off')];
  // Lighting it where it lies would get round its riddle.
  const within = hasRiddle(draft, lamp) ? 'has' : 'near';
  const it = the(draft, lamp);
  solution(draft, ANYWHERE, on, [
    ...[`if ${within} ${lamp}`, `unless near ${lit}`, `replace ${lamp} with ${lit}`],
    `say ${text || `You light ${it}.`}`,
  ]);
  solution(draft, ANYWHERE, off, [`if near ${lit}`, `replace ${lit} with ${lamp}`, `say You put out ${it}.`]);
  reply(draft, ANYWHERE, on, 'It is lit already.', `if near ${lit}`);
  reply(draft, ANYWHERE, off, 'It is not lit.', `if near ${lamp}`);
  reply(draft, ANYWHERE, [...on, ...off], `You are not carrying ${it}.`);
  return lit;
}

export const dark = recipe({
  title: 'A dark room and its lamp',
  summary: 'Nothing can be seen or taken in a room without a light. One lamp serves many rooms.',
  choices: {
    room: { ...ROOM, label: 'Dark room' },
    lamp: { label: 'Lamp', asks: 'item', example: 'lamp' },
    kind: { label: 'The lamp', asks: ['must be lit', 'always shines'] },
    source: source('The starting room', 'lamp'),
    text: { ...wording('Text on lighting'), when: (_surveyed, { kind }) => kind === 'must be lit' },
  },
  write(draft, { room, lamp, kind, source: chosen, text }) {
    if (roomOf(draft, room).dark)
      refuse(draft, `${quoted(room)} is dark already. Choose another room, or remove its darkness first.`);
    const lampRoom = chosen || startOf(draft);
    const lit = kind === 'must be lit' ? litFormOf(draft, lamp) : undefined;
    // Nobody would find it in the dark.
    if (isNew(draft, lamp) && !isScenery(draft.world, lamp) && sameName(lampRoom, room))
      note(draft, `A new item, ${lamp}, that the player starts with.`, add('carry', { item: lamp }));
    else if (!lit || isNew(draft, lamp)) portable(draft, lamp, lampRoom);
    const light = kind === 'must be lit' ? (lit ?? lighting(draft, lamp, text)) : lamp;
    const unlit = `unless near ${light}`;
    const darkness = add('dark', { room, clauses: unlit });
    note(draft, `Darkness in ${room}, unless the ${light} is carried or lies there.`, darkness);
    draft.shown = printEntry(darkness.add);
    const groping = ['search *', 'look under *', 'look in *', 'look behind *', 'lift *', 'move *'];
    solution(draft, { room, conditions: [unlit] }, groping, [TOO_DARK]);
  },
});
