// Which of a room's fields is its description.
import { quoted } from '../../base/text';
import { ROOM_SLOTS, slotFor } from '../json/shape';
import { elementsOf, membersOf, textOf, type Node } from '../json/tree';
import type { Notes } from '../notes';
import { isContainer, type Field } from '../plain-data/data';
import type { Candidate } from './candidates';
import { fieldLike, fieldMeaning, isNothing, isProse, labelOf, meaningOf, type Meaning } from './keys';
import type { Survey } from './survey';

export interface Description {
  readonly field: Field;
  readonly text: string;
}

/** Of the texts for several states or languages, the usual one, or else the first that asks for nothing. */
function usualOf(node: Node): string | undefined {
  if (node.type === 'object') {
    const usual = labelOf(fieldLike(node, /^(long|default|full|first|text|base|description)/)?.[1]);
    return (
      usual ??
      membersOf(node)
        .map(([, value]) => labelOf(value) ?? '')
        .find(isProse)
    );
  }
  const states = elementsOf(node).flatMap((state) => {
    const text = fieldMeaning(membersOf(state), 'description');
    const isPlain = membersOf(state).every(([key, value]) => key === text?.[0] || isNothing(value));
    return text ? { text: labelOf(text[1]), isPlain } : [];
  });
  return (states.find(({ isPlain }) => isPlain) ?? states[0])?.text;
}

const hasVariants = (node: Node) => node.type === 'object' || elementsOf(node).some(isContainer);

/** A text, a list of lines, or one of several texts. */
function proseIn(node: Node): string | undefined {
  if (hasVariants(node)) return usualOf(node);
  if (node.type !== 'array') return node.value === false ? undefined : textOf(node);
  const lines = elementsOf(node).map(textOf);
  return lines.includes(undefined) ? undefined : lines.join('\n');
}

function byMeaning({ fields }: Candidate): Field | undefined {
  const having = (meaning: Meaning) =>
    fields.filter(([key, value]) => meaningOf(key) === meaning && proseIn(value)?.trim());
  const full = having('description');
  return full.findLast(([key]) => /^desc(ription)?$/i.test(key)) ?? full[0] ?? having('brief')[0];
}

/** The key of unknown meaning with the most text, of those under which half of the rooms have sentences. */
function longTextKey({ rooms }: Survey): string | undefined {
  const keys = new Map<string, { count: number; length: number }>();
  for (const { fields } of rooms.keys())
    for (const [key, value] of fields) {
      if (key === '' || meaningOf(key) !== undefined || slotFor(ROOM_SLOTS, key) || hasVariants(value))
        continue;
      const text = proseIn(value) ?? '';
      const { count = 0, length = 0 } = keys.get(key) ?? {};
      if (isProse(text.split('\n', 1)[0] ?? ''))
        keys.set(key, { count: count + 1, length: length + text.length });
    }
  const common = [...keys].filter(([, { count }]) => 2 * count >= rooms.size);
  return common.sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

/** The description of each room that has one. Where no room has a key for it, it is the rooms' long text. */
export function findDescriptions(survey: Survey, notes: Notes): Map<Candidate, Description> {
  const guessed = [...survey.rooms.keys()].some(byMeaning) ? undefined : longTextKey(survey);
  const found = new Map<Candidate, Description>();
  for (const [room, ways] of survey.rooms) {
    const field = byMeaning(room) ?? room.fields.findLast(([key]) => key === guessed);
    const text = field && !ways.some((way) => way.field === field) ? proseIn(field[1]) : undefined;
    if (!field || text === undefined) continue;
    const [key, value] = field;
    if (meaningOf(key) !== 'description') notes.add('Took descriptions from other keys', quoted(key));
    if (hasVariants(value) && (value.children?.length ?? 0) > 1)
      notes.add('Kept one description of rooms that have several', quoted(room.name ?? text));
    found.set(room, { field, text });
  }
  return found;
}
