// Shorthands for the tests of imports and exports.
import { printEntry } from '../document/entry';
import { entriesOf } from '../formats/entries';
import { exportWorld } from '../formats/export';
import type { Exported, Imported, TextFormat } from '../formats/format';
import { importWorld } from '../formats/import';
import { Notes } from '../formats/notes';
import { worldOf } from './worlds';

export const exported = (text: string, format: TextFormat): Exported => exportWorld(worldOf(text), format);
export const imported = (text: string, extension: string) =>
  importWorld(text, `file.${extension}`) as Imported;

/** What a world says, whatever the order of its kinds and of records that belong to different owners. */
export function meaningOf(text: string) {
  const world = worldOf(text);
  const records = entriesOf(world, new Notes()).map(printEntry);
  // Those of one kind run in the order of the file.
  const rules = records.filter((record) => /^(on|onenter|onturn|scenery|carry);/.test(record));
  const order = world.rooms.map(({ name, exits, items, more, characters, whiles }) => [
    name,
    exits.map(({ direction }) => direction),
    items,
    more,
    characters,
    whiles?.map(({ conditions, text: shown }) => [conditions, shown]),
  ]);
  return { records: records.sort(), order, rules, hints: world.settings.hints, intro: world.settings.intro };
}

/** The lines of one kind in a text, without the kind. */
export function linesOf(text: string, kind: string): string[] {
  return text.split('\n').flatMap((line) => (line.startsWith(`${kind};`) ? line.slice(kind.length + 1) : []));
}
