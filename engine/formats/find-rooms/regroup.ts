// A room's fields in their usual arrangement, where the file has grouped them otherwise.
import { membersOf } from '../json/tree';
import { dictionaryNode, listNode, type Field } from '../plain-data/data';
import { fieldLike, isNothing, KEYS, meaningOf, wordsIn } from './keys';

const WRAPPER = /^(room )?(info|data|details|properties|props|attributes|fields|meta|metadata)$/;

/** Takes a room's parts out of a dictionary such as `"info": {"name": ..., "description": ...}`. */
function unwrapped(field: Field): Field[] {
  const inner = WRAPPER.test(wordsIn(field[0])) ? membersOf(field[1]) : [];
  const hasParts = inner.some(([key]) => /^(name|title|description|exits|items)$/.test(meaningOf(key) ?? ''));
  return hasParts ? inner : [field];
}

/** `choice 1` is the choice itself, and `exit 1 to` is the `to` of the first exit. */
const NUMBERED = /^(?:(?:choice|option|exit|door) )?(\D*?) ?(\d+) ?(\D*)$/;

/** Makes one list of exits of columns such as `choice1, next1, choice2, next2`. */
function withNumberedExits(fields: readonly Field[]): readonly Field[] {
  const groups = new Map<string, { written: Field; part: Field }[]>();
  for (const written of fields) {
    const [, before, number, after] = NUMBERED.exec(wordsIn(written[0])) ?? [];
    if (number === undefined || meaningOf(written[0]) === 'items') continue;
    const entry = { written, part: [`${before} ${after}`.trim() || 'choice', written[1]] as const };
    if (!groups.get(number)?.push(entry)) groups.set(number, [entry]);
  }
  const exits = [...groups.values()].flatMap((group) => {
    const parts = group.map(({ part }) => part);
    const node = dictionaryNode(parts, parts[0]?.[1].offset ?? 0);
    const target = parts.length > 1 ? (fieldLike(node, KEYS.to) ?? fieldLike(node, KEYS.place)) : undefined;
    return target ? { group, node, isBlank: parts.every(([, value]) => isNothing(value)) } : [];
  });
  if (!exits[0]) return fields;
  const taken = new Set(exits.flatMap(({ group }) => group.map(({ written }) => written)));
  const ways = exits.filter(({ isBlank }) => !isBlank).map(({ node }) => node);
  return [...fields.filter((field) => !taken.has(field)), ['choices', listNode(ways, exits[0].node.offset)]];
}

/** A room's fields, out of their wrappers and with numbered columns of exits joined. */
export function regrouped(fields: readonly Field[]): readonly Field[] {
  return withNumberedExits(fields.flatMap(unwrapped));
}
