// What stands around the rooms: the world's title and settings, and all that is left out.
import { quoted } from '../../base/text';
import { entryOf } from '../../document/entry';
import { slotFor, WORLD_SLOTS } from '../json/shape';
import { isUsualMessage, rowsOf } from '../json/slot-rows';
import { elementsOf, membersOf, type Node } from '../json/tree';
import type { Notes } from '../notes';
import { areVariables, valuesIn, type PlainData } from '../plain-data/data';
import type { Row } from '../rows';
import type { Chosen } from './choose';
import { labelOf, wordsIn } from './keys';

/** They say nothing about the world. */
const OF_THE_FILE = /^(format|version|\$schema)$/i;

/** The rows of the world's own settings. Whatever else is outside the rooms and not `read` gets a note. */
export function settingRows(chosen: Chosen, read: readonly Node[], data: PlainData, notes: Notes): Row[] {
  const { home, outside, rooms, sources } = chosen;
  const used = new Set([
    ...read,
    ...sources,
    ...[...rooms.keys()].flatMap(({ node, entry = node }) => [node, entry, ...elementsOf(node)]),
  ]);
  const holder = home.parent && !areVariables(home.parent, data) ? home.parent.node : undefined;
  const rows = membersOf(holder).flatMap(([key, value]) => {
    const slot = used.has(value) ? undefined : slotFor(WORLD_SLOTS, key);
    if (slot) used.add(value);
    return slot ? rowsOf(data, notes, slot, value, { forgiving: true }) : [];
  });
  const [, title] =
    outside
      .filter(({ key }) => /^(meta ?(data)?|game|world|info)$/.test(wordsIn(key)))
      .flatMap(({ node }) => membersOf(node))
      .find(([key, value]) => key === 'title' && !used.has(value) && labelOf(value) !== undefined) ?? [];
  if (title && !rows.some(({ kind }) => kind === 'title')) {
    rows.push({ ...entryOf('title', { text: labelOf(title) ?? '' }), origin: data.lineOf(title) });
    used.add(title);
  }

  // A container of which some part is read is not left out as a whole.
  const opened = new Set<Node>([data.root]);
  for (const { node } of outside.toReversed())
    if (valuesIn(node).some((value) => used.has(value) || opened.has(value))) opened.add(node);
  const isLeftOut = (value: Node) => !used.has(value) && !opened.has(value) && value.type !== 'null';
  for (const container of outside) {
    const { node } = container;
    if (!opened.has(node) || (used.has(node) && node !== home.node)) continue;
    for (const value of elementsOf(node).filter(isLeftOut))
      notes.add('Left out entries that are no rooms of this world', `line ${data.lineOf(value)}`);
    for (const [key, value] of membersOf(node)) {
      if (!isLeftOut(value) || OF_THE_FILE.test(key)) continue;
      if (!areVariables(container, data)) notes.add('Left out unknown keys', quoted(key));
      else if (key !== '' && value.children?.length && !valuesIn(value).every((each) => chosen.lookup(each)))
        notes.add('Left out other variables', quoted(key));
    }
  }
  return rows.filter((row) => !isUsualMessage(row));
}
