// The JSON Schema of what `writeJson` writes. A test keeps docs/world.schema.json equal to it.
import type { Field } from '../../kinds/define';
import { takesRest } from '../../kinds/roles';
import { KINDS } from '../../kinds/table';
import { JSON_FORMAT, JSON_VERSION, ROOM_SLOTS, WORLD_SLOTS, type Slot } from './shape';

type Schema = Readonly<Record<string, unknown>>;

const LATER_KEYS = [...ROOM_SLOTS, ...WORLD_SLOTS].flatMap(({ key, isLater }) => (isLater ? key : []));

function record(properties: readonly (readonly [string, Schema])[]): Schema {
  return {
    type: 'object',
    required: properties.map(([key]) => key).filter((key) => !LATER_KEYS.includes(key)),
    properties: Object.fromEntries(properties),
  };
}

function ofSlot({ key, meaning, kind, path, value, many, roomIsOptional }: Slot): [string, Schema] {
  const ofField = ({ role }: Field): Schema => {
    if (role === 'number') return { type: 'number' };
    if (takesRest(role)) return { type: 'string' };
    if (role === 'room' && roomIsOptional) return { type: ['string', 'null'], minLength: 1 };
    // Later versions may add messages and options, so their words are examples.
    const words = role === 'word' ? KINDS[kind].words : undefined;
    return { type: 'string', minLength: 1, ...(words && { examples: words }) };
  };
  const one =
    value.length > 1
      ? record(value.map((field) => [field.name, ofField(field)]))
      : ofField(value[0] as Field);
  const optional = !many && path.length === 0 && kind !== 'room';
  const schema = path.reduce<Schema>(
    (inner) => ({ type: 'object', additionalProperties: inner }),
    many ? { type: 'array', items: one } : { ...one, ...(optional && { type: [one.type, 'null'] }) },
  );
  return [key, { description: meaning, ...schema }];
}

export const WORLD_SCHEMA: Schema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'Roomwright world',
  ...record([
    ['format', { const: JSON_FORMAT }],
    ['version', { const: JSON_VERSION }],
    ['start', { description: 'The room where play starts.', type: 'string' }],
    [
      'rooms',
      {
        description: "The rooms by name, in the author's order.",
        type: 'object',
        minProperties: 1,
        additionalProperties: record(ROOM_SLOTS.map(ofSlot)),
      },
    ],
    ...WORLD_SLOTS.map(ofSlot),
  ]),
};
