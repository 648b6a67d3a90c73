// The map in words: for the hint line, and for those who hear it rather than see it.
import {
  alternativesOf,
  conditionsInWords,
  effectInWords,
  exitToward,
  extrasOf,
  findRoom,
  goLinksOf,
  labelOf,
  quoted,
  roomAt,
  type ClauseRecord,
  type Exit,
  type Room,
  type WorldStructure,
} from '../../engine/editor';
import type { Editor } from '../editor/editor.svelte';
import { countInWords } from '../editor/selection';
import { usesInWords, whereaboutsOf } from '../editor/uses-in-words';
import type { Screen } from './draw/screen';

/** Nobody would listen to more exits or characters than this. */
const MOST = 30;

/** A line with clauses as a sentence, without the text that it says. */
export function ruleInWords(world: WorldStructure, rule: ClauseRecord): string {
  const room = findRoom(world, rule.room);
  const test = conditionsInWords(rule.conditions);
  const [only, where] = [test && ` while ${test}`, room ? `in ${room.name}` : 'anywhere'];
  if (rule.kind === 'dark') return `${room?.name} is ${test ? `dark${only}` : 'always dark'}.`;
  if (rule.kind === 'while') return `${room?.name} has a further line of description${only}.`;
  if (rule.kind === 'gate') {
    const way = `${rule.subject} from ${room?.name}`;
    if (!test) return `The gate ${way} has no condition, so it is always open.`;
    const isSecret = room && exitToward(room, rule.subject)?.gate?.text === undefined;
    return isSecret ? `The secret exit ${way} is there only${only}.` : `The gate ${way} is open only${only}.`;
  }
  const when = {
    on: `On ${quoted(alternativesOf(rule.subject)[0] ?? '')}`,
    onenter: 'On arrival',
    onturn: 'After each turn',
  }[rule.kind];
  const effects = rule.effects.map(effectInWords).join(', ') || 'do nothing';
  return `${when} ${where}${test && `, if ${test}`}: ${effects}.`;
}

function gateNote({ gate }: Exit): string {
  if (!gate?.conditions.length) return '';
  return gate.text === undefined ? ' (secret)' : ' (gated)';
}

function roomInWords(world: WorldStructure, room: Room): string {
  const listing = (start: string, names: readonly string[]) =>
    names.length > 0 && `${start} ${names.slice(0, MOST).join(', ')}`;
  const nameOf = (id: number) => roomAt(world, id).name;
  const exits = room.exits
    .slice(0, MOST)
    .map((exit) => `${exit.direction} to ${nameOf(exit.to)}${gateNote(exit)}`);
  const moves = goLinksOf(world)
    .filter(({ from }) => from === room.id)
    .map(({ to, rules }) => `to ${nameOf(to)} (${labelOf(rules[0])})`);
  const { scenery, win, lose } = extrasOf(world, room.id);
  const sentences = [
    room.name,
    room.shown !== undefined && `Shown as ${room.shown}`,
    room.dark &&
      (room.dark.conditions.length > 0 ? `Dark while ${conditionsInWords(room.dark.conditions)}` : 'Dark'),
    listing('Leads', exits) || (moves.length > 0 ? 'No exits' : 'No way out'),
    listing('Rules lead', moves),
    listing(
      'Here:',
      room.characters.slice(0, MOST).map(({ name }) => name),
    ),
    listing('Scenery:', scenery),
    win.length > 0 && 'A rule here wins the game',
    lose.length > 0 && 'A rule here loses the game',
  ];
  return `${sentences.filter(Boolean).join('. ')}.`;
}

/** A room's stage as a further sentence, while the stages are shown. */
export function stageInWords(room: Room | undefined, stages: Screen['stages']): string {
  const stage = room && stages?.byRoom.get(room.id);
  return stage === undefined ? '' : ` Stage ${stage + 1} of ${stages?.count}.`;
}

/** The selection in words. */
export function describeSelection(editor: Editor): string {
  const { world, room, link, item, flag, rule, label } = editor;
  if (link)
    return `Exit ${link.exit.direction} from ${link.from.name} to ${link.to.name}${gateNote(link.exit)}, ${link.back ? 'two' : 'one'}-way.`;
  if (item) {
    const isPlain = item.scenery.length + item.carried === 0 && !item.made;
    return `Item ${item.name}${isPlain ? '' : `: ${whereaboutsOf(world, item)}`}. ${usesInWords(item)}`.trimEnd();
  }
  if (flag) return `Flag ${flag.name}. ${usesInWords(flag)}`;
  if (rule) return ruleInWords(world, rule);
  if (room) return roomInWords(world, room);
  if (label) return `Label: ${label.text}`;
  const count = countInWords(editor);
  return count && `${editor.region === undefined ? '' : `Region ${editor.region}: `}${count} selected.`;
}
