// The values in a room that may be exits.
import { ROOM_SLOTS, slotFor } from '../json/shape';
import { elementsOf, membersOf, type Node } from '../json/tree';
import { isContainer, scalarNode, type Field } from '../plain-data/data';
import type { Candidate, Lookup } from './candidates';
import { directionIn, fieldLike, isNothing, isTrue, KEYS, labelOf, meaningOf, wordsIn } from './keys';

/** What may be an exit. */
export interface Way {
  /** The room's field that it stands in. */
  readonly field: Field;
  /** As it is written. */
  readonly direction?: string | undefined;
  readonly target: Node;
  /** Absent if the target names no room. */
  readonly to: Candidate | undefined;
  /** The dictionary that describes it, with the values of it that are read already. */
  readonly details?: { readonly node: Node; readonly read: readonly (Node | undefined)[] };
  /** A text that the player is offered it by. */
  readonly text?: string | undefined;
  /** It is one of a list, so it does not replace an earlier way in its direction as a repeated key does. */
  readonly isListed?: boolean;
  /** Its place, from 0, in a list of four or six exits without directions, or the number that is its direction. */
  readonly place?: number | undefined;
  /** Only its direction is written, so the rooms' coordinates must tell where it leads. */
  readonly isBare?: boolean;
}

type Found = Omit<Way, 'field'>;

const isDirection = (node: Node) => node.type === 'string' && directionIn(labelOf(node) ?? '') !== undefined;

/** A way that a dictionary describes, such as `{"direction": "north", "to": "Mill"}`. */
function described(node: Node, lookup: Lookup, given?: string): Found[] {
  const fields = membersOf(node);
  const namesRoom = ([key, value]: Field) =>
    value.type !== 'number' && lookup(value) && !KEYS.key.test(wordsIn(key)) && !KEYS.from.test(wordsIn(key));
  const [, target] =
    fieldLike(node, KEYS.to) ??
    fieldLike(node, KEYS.place) ??
    fields.find(namesRoom) ??
    fieldLike(node, /^id$/) ??
    [];
  if (!target)
    return [
      { direction: given, target: node, to: undefined, isBare: directionIn(given ?? '') !== undefined },
    ];
  const others = fields.filter(([, value]) => value !== target);
  const [, word] =
    others.find(([, value]) => isDirection(value)) ??
    others.find(
      ([key, { type }]) => KEYS.direction.test(wordsIn(key)) && !(key === 'value' && type === 'number'),
    ) ??
    [];
  const source = others.find(([key]) => KEYS.from.test(wordsIn(key)) || KEYS.place.test(wordsIn(key)));
  const direction = given ?? labelOf(word) ?? labelOf(elementsOf(word)[0]);
  const number = labelOf(fieldLike(node, /^dir(ection)?$/)?.[1]) ?? '';
  const place = given === undefined && /^[0-5]$/.test(number) ? Number(number) : undefined;
  return [
    { direction, target, to: lookup(target), place, details: { node, read: [target, word, source?.[1]] } },
  ];
}

/** The ways under one direction: to a room, to each of a list of rooms, or as a dictionary describes. */
function toward(direction: string | undefined, value: Node, lookup: Lookup): Found[] {
  const one = (target: Node): Found[] => {
    const to = lookup(target);
    if (!to && isTrue(target))
      return [{ direction, target, to, isBare: directionIn(direction ?? '') !== undefined }];
    return !to && target.type === 'object'
      ? described(target, lookup, direction)
      : [{ direction, target, to }];
  };
  if (value.type !== 'array' || lookup(value)) return one(value);
  return elementsOf(value).flatMap((target) => one(target).map((way) => ({ ...way, isListed: true })));
}

/** The ways in a dictionary of directions. In one that is known to hold exits, the key may be the room. */
function inDictionary(node: Node, lookup: Lookup, isKnown: boolean): Found[] {
  return membersOf(node).flatMap(([key, value]): Found[] => {
    const ways = toward(key, value, lookup);
    if (!isKnown || directionIn(key) !== undefined || ways.some((way) => way.to)) return ways;
    const to = lookup(key);
    // With its area before it, as in `mill:7`, a room's name is not found yet.
    if (!to && !(key.includes(':') && value.type === 'object')) return ways;
    const text = labelOf(value) ?? (elementsOf(value).map(labelOf).join(', ') || undefined);
    const said = isDirection(value) ? { direction: text } : { text };
    const details = value.type === 'object' ? { node: value, read: [] } : undefined;
    return [{ ...said, target: scalarNode(key, value.offset), to, details }];
  });
}

function inListEntry(entry: Node, lookup: Lookup, isKnown: boolean): Found[] {
  if (lookup(entry)) return toward(undefined, entry, lookup);
  if (entry.type === 'object') {
    const fields = membersOf(entry);
    const isOnly = fields.length === 1 && !fieldLike(entry, KEYS.to) && !fieldLike(entry, KEYS.place);
    const hasDirections = isOnly || fields.some(([key]) => meaningOf(key) === 'direction');
    return hasDirections ? inDictionary(entry, lookup, isKnown) : described(entry, lookup);
  }
  const [first, second] = elementsOf(entry);
  if (first && second) {
    const [word, target] =
      isDirection(first) || (lookup(second) && !isDirection(second)) ? [first, second] : [second, first];
    return [{ direction: labelOf(word), target, to: lookup(target) }];
  }
  const text = labelOf(entry) ?? '';
  if (isKnown && isDirection(entry)) return [{ direction: text, target: entry, to: undefined, isBare: true }];
  const [, word, rest] = /^([^:=>]+)(?::|=>?|>)(.*)$/.exec(text) ?? /^(\S+) (?:to )?(.*)$/.exec(text) ?? [];
  const target = scalarNode(rest ?? '', entry.offset);
  const direction = word?.replace(/-$/, '').trim();
  const isPair = isKnown && direction !== undefined && (directionIn(direction) ?? lookup(target));
  return [isPair ? { direction, target, to: lookup(target) } : { target: entry, to: undefined }];
}

/** Whether a dictionary describes one way, as `{"to": "Mill", "key": "crank"}` does and `{"next": "Mill", "back": "Weir"}` does not. */
function isOneWay(node: Node, lookup: Lookup, holdsExits: boolean): boolean {
  const target = fieldLike(node, KEYS.to)?.[1];
  const others = membersOf(node).filter(([, value]) => value !== target);
  if (!target || (holdsExits && others.length === 0)) return false;
  return !others.some(([key, value]) => meaningOf(key) === 'direction' || lookup(value));
}

/** A cell may hold a whole list: `north:2|east:3`, `north 2 east 3` or `n e`. */
function partsOf(cell: string, lookup: Lookup): string[] {
  return cell.split(/[|;,\n]/).flatMap((written) => {
    const part = written.replace(/["{}[\]]|(?<!\w)'|'(?!\w)/g, '').trim();
    const words = part.split(/[\s:=]+/);
    if (words.length < 2 || lookup(part)) return part;
    if (
      words.every((word) => directionIn(word) !== undefined && !lookup(word)) &&
      !/[:=]/.test(part) &&
      part.toLowerCase().replace(' ', '') !== directionIn(part)
    )
      return words;
    const arePairs =
      words.length % 2 === 0 && words.every((word, index) => (index % 2 ? lookup(word) : directionIn(word)));
    return arePairs ? words.flatMap((word, index) => (index % 2 ? `${words[index - 1]}:${word}` : [])) : part;
  });
}

function inField([key, value]: Field, lookup: Lookup): Found[] {
  const meaning = meaningOf(key);
  const isKnown = meaning === 'exits' || meaning === 'links';
  if (meaning === 'direction') return toward(key, value, lookup);
  // A list of actions is not ours, which is a dictionary, and may say where each leads.
  const isOwnKey = slotFor(ROOM_SLOTS, key) && !(wordsIn(key) === 'actions' && value.type === 'array');
  if (!isKnown && (meaning !== undefined || isOwnKey || KEYS.noExit.test(wordsIn(key)))) return [];
  // A list of neighbours with one entry is no way called `neighbours`.
  if (isKnown && lookup(value) && wordsIn(key).endsWith('s')) return toward(undefined, value, lookup);
  if (lookup(value) ?? (!isKnown && !isContainer(value))) return toward(key, value, lookup);
  if (value.type === 'object')
    return isOneWay(value, lookup, isKnown)
      ? described(value, lookup, isKnown ? undefined : key)
      : inDictionary(value, lookup, isKnown);
  const cell = labelOf(value);
  const entries =
    cell === undefined
      ? elementsOf(value)
      : partsOf(cell, lookup).map((part) => scalarNode(part, value.offset));
  const isCompass = entries.length === 4 || entries.length === 6;
  return entries.flatMap((entry, index) =>
    inListEntry(entry, lookup, isKnown).map((way) => ({
      ...way,
      isListed: true,
      place: isCompass && way.direction === undefined && !way.details ? index : way.place,
    })),
  );
}

/** Joins a list of bare directions to the room's other exits: to those of the same directions, or to as many without any. */
function withBareDirections(ways: readonly Way[]): Way[] {
  const [bare, others] = [ways.filter(({ isBare }) => isBare), ways.filter(({ isBare }) => !isBare)];
  if (bare.length === 0) return others;
  const blind = others.filter(({ direction, field }) => direction === undefined && meaningOf(field[0]));
  if (blind.length === bare.length && blind.every(({ field }) => field !== bare[0]?.field)) {
    const directions = new Map(blind.map((way, index) => [way, bare[index]?.direction]));
    return others.map((way) =>
      directions.has(way) ? { ...way, direction: directions.get(way), place: undefined } : way,
    );
  }
  const taken = new Set(others.map(({ direction = '' }) => directionIn(direction)));
  return ways.filter(({ isBare, direction = '' }) => !isBare || !taken.has(directionIn(direction)));
}

/** All that may be an exit among a room's fields. Blanks, and their like in tables, are none. */
export function waysIn(fields: readonly Field[], lookup: Lookup): Way[] {
  return withBareDirections(
    fields.flatMap((field) =>
      inField(field, lookup).flatMap((way) => (way.to || !isNothing(way.target) ? { ...way, field } : [])),
    ),
  );
}
