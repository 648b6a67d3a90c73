// Puzzles that are solved by knowing what to do.
import { wordsOf } from '../../base/text';
import { VERBS } from '../../model/verbs';
import { FRIENDLY_VERBS, isUsualDirection, withPlainVerb, wordsIn } from '../../world/friendly-words';
import { freshFlag, reply, solution } from './draft';
import { clue } from './finding';
import { recipe, ROOM, wording } from './recipe';
import { barred, DESTINATION, fixture, outcome, OUTCOME, the } from './things';

export const secret = recipe({
  title: 'A secret door',
  summary: 'An exit is not there until the player pushes or pulls the right thing.',
  choices: {
    room: ROOM,
    direction: { label: 'Secret exit', asks: 'direction', example: 'north' },
    to: DESTINATION,
    trigger: { label: 'Opened by moving', asks: 'thing', example: 'bookcase' },
    text: wording('Text on success'),
  },
  write(draft, answers) {
    const { room, trigger, text } = answers;
    const scope = { ...fixture(draft, trigger, room), room };
    const moved = freshFlag(draft, trigger, 'moved');
    const direction = barred(draft, answers, moved);
    const verbs = ['push', 'pull', 'move', 'press', 'turn', 'lift', 'open', 'use', 'search'];
    const commands = verbs.map((verb) => `${verb} ${trigger}`);
    solution(draft, scope, commands, [
      ...[`unless ${moved}`, `set ${moved}`],
      `say ${text || `You move ${the(draft, trigger)}, and a hidden way ${direction} opens.`}`,
    ]);
    reply(draft, scope, commands, `The way ${direction} is open already.`);
    clue(draft, scope, trigger, moved, 'It looks as if it could be moved.');
  },
});

/** Whether some words, typed alone, would be one of the game's own commands. */
function isCommand(text: string): boolean {
  const [verb = ''] = withPlainVerb(wordsIn(text));
  return VERBS.has(verb) || FRIENDLY_VERBS.includes(verb) || isUsualDirection(wordsIn(text));
}

export const code = recipe({
  title: 'A code or a password',
  summary: 'The right number or word yields an item or opens the way. You plant the clue.',
  choices: {
    room: ROOM,
    code: { label: 'Code', asks: 'words', example: '1234' },
    device: { label: 'Typed on', asks: 'thing', optional: true, hint: 'Nothing: it is spoken' },
    ...OUTCOME,
    text: wording('Text on success'),
  },
  write(draft, answers) {
    const { room, device } = answers;
    const words = wordsOf(answers.code).join(' ');
    const scope = { conditions: [], ...(device && fixture(draft, device, room)), room };
    const done = freshFlag(draft, device || 'password', device ? 'solved' : 'spoken');
    const verbs = device ? ['type', 'dial', 'enter code'] : ['say', 'shout', 'whisper'];
    const commands = [
      ...verbs.map((verb) => `${verb} ${words}`),
      ...(device ? ['', ` on ${device}`, ` in ${device}`, ` into ${device}`] : []).flatMap((rest) => [
        `type ${words}${rest}`,
        `enter ${words}${rest}`,
      ]),
      !isCommand(words) && words,
    ];
    const refusal = (way: string) =>
      `The way ${way} is shut. It needs ${device ? `a code, typed on ${the(draft, device)}` : 'a password'}.`;
    const deed = device ? 'Something clicks.' : 'Something stirs at your words.';
    solution(draft, scope, commands, [`unless ${done}`, ...outcome(draft, answers, done, deed, refusal)]);
    reply(draft, scope, commands, 'That has done its work already.');
    const guesses = verbs.map((verb) => `${verb} *`);
    reply(draft, scope, guesses, 'Nothing happens.');
    if (!device) return;
    // Once the code is in, "enter" goes back to meaning a room.
    reply(draft, scope, ['enter *'], 'Nothing happens.', `unless ${done}`);
    const how = 'It wants a code. Try "type", and then the code.';
    reply(draft, scope, [`use ${device}`, 'type'], how, `unless ${done}`);
    clue(draft, scope, device, done, how);
  },
});
