// Every line that has clauses, in one shape, for whatever looks through them all.
import { keyOf } from '../base/text';
import type { Clauses } from '../model/clauses';
import type { Conditional, LineId, RoomId, RuleKind } from '../model/records';
import type { WorldStructure } from './world';

export interface ClauseRecord extends Clauses {
  /** The id of its line. */
  readonly id: LineId;
  readonly kind: RuleKind | 'gate' | 'while' | 'dark';
  /** Absent: a rule that holds anywhere. */
  readonly room: RoomId | undefined;
  /** The COMMAND of an `on` rule, or the direction of a gate. Otherwise empty. */
  readonly subject: string;
}

const known = new WeakMap<object, ReadonlyMap<LineId, ClauseRecord>>();

/** The records by the ids of their lines. They last while the structure does, so their texts may be out of date. */
export function clauseRecordsById(world: WorldStructure): ReadonlyMap<LineId, ClauseRecord> {
  const found = known.get(world.structureKey);
  if (found) return found;
  const records = new Map<LineId, ClauseRecord>();
  for (const { id, kind, room: name, command, conditions, effects } of world.settings.rules) {
    const room = name === undefined ? undefined : world.idByName.get(keyOf(name));
    records.set(id, { id, kind, room, subject: command, conditions, effects });
  }
  const add = (
    kind: ClauseRecord['kind'],
    room: RoomId,
    { id, conditions, text }: Conditional,
    subject = '',
  ) =>
    records.set(id, {
      id,
      kind,
      room,
      subject,
      conditions,
      effects: text === undefined ? [] : [{ do: 'say', text }],
    });
  for (const { id, exits, dark, whiles } of world.rooms) {
    for (const { gate, direction } of exits) if (gate) add('gate', id, gate, direction);
    if (dark) add('dark', id, dark);
    whiles?.forEach((each) => add('while', id, each));
  }
  known.set(world.structureKey, records);
  return records;
}

/** The rules in the order of the file, and then each room's gates, darkness and changing lines. */
export function clauseRecords(world: WorldStructure): Iterable<ClauseRecord> {
  return clauseRecordsById(world).values();
}

/** A record in a few words, for a list: `light lamp`, `on arrival`, `the gate north`. */
export function labelOf({ kind, subject }: Pick<ClauseRecord, 'kind' | 'subject'>): string {
  switch (kind) {
    case 'on':
      return subject.split('|')[0]?.trim() ?? '';
    case 'onenter':
      return 'on arrival';
    case 'onturn':
      return 'every turn';
    case 'gate':
      return `the gate ${subject}`;
    case 'while':
      return 'a changing line';
    case 'dark':
      return 'the darkness';
  }
}
