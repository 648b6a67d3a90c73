// The records under one key of a room or of the world.
import { quoted } from '../../base/text';
import { entryOf, isKind, valuesOf } from '../../document/entry';
import { MESSAGES, type MessageKey } from '../../model/messages';
import { endsInText } from '../clauses';
import type { Notes } from '../notes';
import type { Row } from '../rows';
import type { Slot } from './shape';
import { elementsOf, member, membersOf, textOf, type Node, type Tree } from './tree';

/** What a slot holds, as an example: `{"DIRECTION": "TO"}`. */
function exampleOf({ path, value, many }: Slot): string {
  const shown = value.map(({ name, role }) => (role === 'number' ? '1' : `"${name.toUpperCase()}"`));
  const one =
    value.length > 1
      ? `{${value.map(({ name }, index) => `"${name}": ${shown[index] ?? ''}`).join(', ')}}`
      : shown.join('');
  return path.reduceRight(
    (inner, { name }) => `{"${name.toUpperCase()}": ${inner}}`,
    many ? `[${one}]` : one,
  );
}

/** A value that has not the shape of its slot. */
class Misfit {
  readonly at: Node;
  constructor(at: Node) {
    this.at = at;
  }
}

/** One field. A list stands for a description's lines, for clauses, or for an item's other names. */
function fieldIn(at: Node, { kind, isLater }: Slot, { name, role }: Slot['value'][number]): string | Misfit {
  const between = role === 'clauses' ? ';' : kind === 'room' ? '\n' : name === 'names' ? '|' : undefined;
  const parts = between !== undefined && at.type === 'array' ? elementsOf(at) : [at];
  const texts: string[] = [];
  for (const part of parts) {
    const text = textOf(part);
    if (text === undefined || (isLater && part.type === 'boolean')) return new Misfit(part);
    // It would be read as more of the text before it.
    if (role === 'clauses' && endsInText(texts.at(-1) ?? '')) return new Misfit(part);
    texts.push(text);
  }
  return texts.join(between);
}

/** The fields of one record, but for those that are the keys that lead to it. */
function fieldsIn(at: Node, slot: Slot, notes: Notes): (string | Misfit)[] {
  if (slot.value.length === 1) return slot.value.map((field) => fieldIn(at, slot, field));
  const names = slot.value.map(({ name }) => name);
  const unknown = membersOf(at).filter(([key]) => !names.includes(key));
  for (const [key] of unknown) notes.add('Left out unknown keys', quoted(key));
  // A rule whose key "room" is misspelt must not come to hold everywhere.
  const isMisspelt = slot.roomIsOptional && unknown.length > 0 && !member(at, 'room');
  if (isMisspelt || elementsOf(at).length > names.length) return [new Misfit(at)];
  const inOrder = at.type === 'array' ? elementsOf(at) : [at];
  return slot.value.map((field, index) => {
    const part = at.type === 'object' ? member(at, field.name) : inOrder[index];
    if (part && part.type !== 'null' && (part.type !== 'boolean' || field.name === 'answer'))
      return fieldIn(part, slot, field);
    const isNoRoom = slot.roomIsOptional && index === 0 && part?.type !== 'boolean';
    return field.role === 'prose' || isNoRoom ? '' : new Misfit(at);
  });
}

/**
 * The records in a slot's value. Throws, in words for the user, at a value of another shape. That is only left out, with
 * a note, if `forgiving`, or under a later key, since earlier releases imported such a file.
 */
export function rowsOf(
  tree: Tree,
  notes: Notes,
  slot: Slot,
  node: Node,
  { room, forgiving = false }: { room?: string; forgiving?: boolean } = {},
): Row[] {
  const leaveOut = ({ at }: Misfit): [] => {
    const [line, shape] = [tree.lineOf(at), `the shape ${exampleOf(slot)}`];
    const where = room === undefined ? '' : ` of ${quoted(room)}`;
    if (!slot.isLater && !forgiving)
      throw new Error(`At line ${line}, the "${slot.key}"${where} must have ${shape}`);
    notes.add(`Left out what does not fit "${slot.key}", which has ${shape}`, `line ${line}`);
    return [];
  };
  const walk = (at: Node, keys: readonly string[], depth: number): Row[] => {
    const isNothing = at.type === 'null' || at.value === false || at.children?.length === 0;
    const role = slot.value[0]?.role;
    const mayBeEmpty = role === 'prose' || (role === 'clauses' && !slot.many);
    if (isNothing || (at.value === '' && !mayBeEmpty)) return [];
    if (depth < slot.path.length) {
      if (at.type !== 'object') return leaveOut(new Misfit(at));
      return membersOf(at).flatMap(([key, value]) => walk(value, [...keys, key], depth + 1));
    }
    const values = slot.many && at.type === 'array' ? elementsOf(at) : [at];
    return values.flatMap((value) => {
      const fields = fieldsIn(value, slot, notes);
      const misfit = fields.find((field) => field instanceof Misfit);
      if (misfit) return leaveOut(misfit);
      return { kind: slot.kind, fields: [...keys, ...(fields as string[])], origin: tree.lineOf(value) };
    });
  };
  if (slot.kind === 'dark' && room !== undefined) {
    if (node.value === 0) return [];
    if (node.value === true || node.value === 1) {
      notes.add('Made rooms always dark, since the file does not say what lights them', quoted(room));
      return [{ ...entryOf('dark', { room, clauses: '' }), origin: tree.lineOf(node) }];
    }
  }
  return walk(node, room === undefined ? [] : [room], 0);
}

/** Whether a row only repeats one of the game's own texts, all of which the JSON lists. */
export function isUsualMessage(row: Row): boolean {
  const values = row.kind && isKind(row, 'message') ? valuesOf(row) : undefined;
  return values !== undefined && MESSAGES[values.key as MessageKey] === values.text;
}
