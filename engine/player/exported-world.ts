// An export has only usable lines and no repeats, so the page can do without the code that finds and words problems.
import { keyOf } from '../base/text';
import { readDocument, type Line } from '../document/document';
import { ownerOf } from '../document/entry';
import { KINDS } from '../kinds/table';
import { buildRoom } from '../world/room';
import { buildSettings } from '../world/settings';
import type { World } from '../world/world';

/** The world in a page, with all that playing it needs. */
export function readExportedWorld(text: string): World {
  const document = readDocument(text);
  const owned = new Map<string, Line[]>();
  const idByName = new Map<string, number>();
  const roomless: Line[] = [];
  for (const line of document.lines) {
    const { entry, id } = line;
    if (!entry) continue;
    const owner = keyOf(ownerOf(entry) ?? '');
    if (entry.kind === 'room') idByName.set(owner, id);
    if (KINDS[entry.kind].scope === 'world') roomless.push(line);
    else if (!owned.get(owner)?.push(line)) owned.set(owner, [line]);
  }
  const rooms = [...idByName].map(([name, id]) => buildRoom(id, owned.get(name) ?? [], idByName));
  return {
    ...{ document, rooms, idByName, structureKey: {}, addedKinds: [], problems: [] },
    settings: buildSettings(roomless, rooms),
    indexById: new Map(rooms.map(({ id }, index) => [id, index])),
    reading: { skipped: [], reviews: new Map(), kindCounts: new Map(), overlaps: [] },
  };
}
