// Puzzles that are solved by bringing the right item.
import { keyOf, sameName, wordsOf } from '../../base/text';
import { addCharacter } from '../game';
import { add } from '../edit';
import { ANYWHERE, freshFlag, given, note, refuse, reply, solution, type Draft } from './draft';
import { recipe, ROOM, source, wording } from './recipe';
import { fixture, outcome, OUTCOME, portable, roomOf, startOf, the, withheld } from './things';

export const use = recipe({
  title: 'Use one thing on another',
  summary: 'The right tool on the right thing yields an item or opens the way.',
  choices: {
    room: ROOM,
    tool: { label: 'Tool', asks: 'item', example: 'knife' },
    target: { label: 'Used on', asks: 'thing', example: 'rope' },
    verb: { label: 'Its own verb', asks: 'words', optional: true, hint: 'None, or one such as cut' },
    afterwards: { label: 'The tool is', asks: ['kept', 'used up'] },
    ...OUTCOME,
    source: source('The same room', 'tool'),
    text: wording('Text on success'),
  },
  write(draft, answers) {
    const { room, tool, target, direction } = answers;
    const verb = answers.verb.toLowerCase();
    portable(draft, tool, answers.source || room);
    const near = fixture(draft, target, room);
    const scope = direction ? { ...near, room } : near;
    const done = freshFlag(draft, tool, 'used');
    // To a player these two are one.
    const verbs = verb === 'open' || verb === 'unlock' ? ['unlock', 'open'] : given([verb]);
    const named = [
      ...['on', 'with'].map((word) => `use ${tool} ${word} ${target}`),
      ...['on', 'in'].map((word) => `put ${tool} ${word} ${target}`),
      ...verbs.map((each) => `${each} ${target} with ${tool}`),
      // Of a key, the friendly parser takes this to mean its lock.
      !draft.items.get(keyOf(tool))?.locks.length && `use ${tool}`,
    ];
    const bare = verbs.map((each) => `${each} ${target}`);
    const deed = verb
      ? `You ${verb} ${the(draft, target)} with ${the(draft, tool)}.`
      : `You use ${the(draft, tool)} on ${the(draft, target)}.`;
    const refusal = (way: string) => `You cannot get ${way} until you have dealt with ${the(draft, target)}.`;
    solution(
      draft,
      scope,
      [...named, ...bare],
      [
        `if has ${tool}`,
        `unless ${done}`,
        answers.afterwards === 'used up' && `remove ${tool}`,
        ...outcome(draft, answers, done, deed, refusal),
      ],
    );
    reply(draft, scope, [...named, ...bare], 'You have done that already.', `if ${done}`);
    reply(draft, scope, named, `You are not carrying ${the(draft, tool)}.`);
    if (verb) reply(draft, scope, bare, `You have nothing to ${verb} it with.`);
  },
});

export const combine = recipe({
  title: 'Combine two things',
  summary: 'Two items that the player carries become a third.',
  choices: {
    first: { label: 'One item', asks: 'item', example: 'stick' },
    second: { label: 'The other', asks: 'item', example: 'string' },
    result: { label: 'They make', asks: 'item', example: 'fishing-rod' },
    source: source('The starting room', 'first', 'second'),
    text: wording('Text on success'),
  },
  write(draft, { first, second, result, source: room, text }) {
    for (const item of [first, second]) portable(draft, item, room || startOf(draft));
    withheld(draft, result);
    const done = freshFlag(draft, result, 'made');
    const phrasings = ['combine and', 'combine with', 'use on', 'use with', 'put on', 'attach to', 'tie to'];
    const commands = phrasings.flatMap((phrasing) => [
      `${phrasing.replace(' ', () => ` ${first} `)} ${second}`,
      `${phrasing.replace(' ', () => ` ${second} `)} ${first}`,
    ]);
    const both = the(draft, first, second);
    solution(
      draft,
      ANYWHERE,
      [...commands, `make ${result}`],
      [
        ...[`if has ${first}`, `if has ${second}`, `unless ${done}`],
        ...[`remove ${first}`, `remove ${second}`, `give ${result}`, `set ${done}`],
        `say ${text || `You put ${both} together. You now have ${the(draft, result)}.`}`,
      ],
    );
    reply(draft, ANYWHERE, [...commands, `make ${result}`], 'You have done that already.', `if ${done}`);
    reply(draft, ANYWHERE, commands, `You need to be carrying both ${both}.`);
    reply(draft, ANYWHERE, [`make ${result}`], 'You are not carrying all that it takes.');
  },
});

/** Sees to it that a character is in a room, and says whether it had to be put there. */
function meeting(draft: Draft, name: string, room: string, greeting: string): boolean {
  if (roomOf(draft, room).characters.some((each) => sameName(each.name, name))) return false;
  const edit = addCharacter(draft.world, roomOf(draft, room), name);
  if ('refused' in edit) refuse(draft, edit.refused);
  note(
    draft,
    `A character, ${name}, in ${room}, who says “${greeting}”`,
    add('npc', { room, name, greeting }),
  );
  return true;
}

export const give = recipe({
  title: 'Give something to a character',
  summary: 'A character wants an item, and gives another for it or lets the player by.',
  choices: {
    room: ROOM,
    character: { label: 'Character', asks: 'character', example: 'Troll' },
    gift: { label: 'Wants', asks: 'item', example: 'fish' },
    ...OUTCOME,
    source: source('The same room', 'gift'),
    text: wording('Text on success'),
  },
  write(draft, answers) {
    const { room, character, gift } = answers;
    portable(draft, gift, answers.source || room);
    const isNewHere = meeting(draft, character, room, `Bring me ${the(draft, gift)}, would you?`);
    const scope = { room, conditions: [] };
    const done = freshFlag(draft, gift, 'given');
    // The friendly parser knows a name by any of its words. Without it, each short name must be spelt out.
    const names = draft.world.settings.options.has('friendly')
      ? [character]
      : [character, wordsOf(character).at(-1) ?? character];
    const commands = [
      ...names.flatMap((name) => [
        ...['give', 'offer', 'show'].map((verb) => `${verb} ${gift} to ${name}`),
        `give ${name} ${gift}`,
      ]),
      `give ${gift}`,
    ];
    const who = /^(?!the )\p{Ll}/u.test(character) ? `The ${character}` : character;
    const deed = `${who} takes ${the(draft, gift)} gladly.`;
    solution(draft, scope, commands, [
      ...[`if has ${gift}`, `unless ${done}`, `remove ${gift}`],
      ...outcome(draft, answers, done, deed, (way) => `${who} will not let you go ${way}.`),
    ]);
    reply(draft, scope, commands, `${who} has ${the(draft, gift)} already.`, `if ${done}`);
    reply(draft, scope, commands, `You are not carrying ${the(draft, gift)}.`);
    reply(draft, scope, ['give *', 'offer *', 'show *'], 'Nothing comes of your offer.');
    const talking = names.flatMap((name) => [`talk to ${name}`, `talk ${name}`]);
    if (isNewHere) reply(draft, scope, talking, `${who} thanks you again.`, `if ${done}`);
  },
});
