import type { Document, Line } from '../document/document';
import { ownerOf, withField, type Entry } from '../document/entry';
import { KINDS, roleOf, type Kind } from '../document/kinds';
import { keyOf } from '../document/text';
import { fileMisreadings, noRoom } from './file-checks';
import { misreadings, rewriting, shapeFault, skippedLineChecker, unusable } from './line-checks';
import { nearFinder } from './near';
import { noRoomCalled, quoted, warning, type Finding, type Problem, type Report } from './problem';
import { checkAnchors, checkCommands, checkRepeats } from './record-checks';
import { buildRoom } from './room';
import { buildRules } from './rules';
import { findRoom, type Room, type RoomId, type World } from './world';

/** Reads a document in full. Rooms that are as they were in `previous` keep their objects. */
export function readWorld(document: Document, previous?: World): World {
  const problems: Problem[] = fileMisreadings(document);
  const idByName = new Map<string, RoomId>();
  const indexById = new Map<RoomId, number>();
  const drafts: { id: RoomId; name: string; lines: Line[] }[] = [];
  for (const line of document.lines) {
    if (line.entry?.kind !== 'room' || shapeFault(line, line.entry)) continue;
    const name = line.entry.fields[0] ?? '';
    if (idByName.has(keyOf(name))) continue;
    idByName.set(keyOf(name), line.id);
    indexById.set(line.id, drafts.push({ id: line.id, name, lines: [] }) - 1);
  }
  const draftNamed = (name: string) =>
    drafts[indexById.get(idByName.get(name) ?? idByName.get(keyOf(name)) ?? -1) ?? -1];
  const nearRoom = nearFinder(() => drafts.map(({ name }) => name));

  const unknownRoom = (line: Line, entry: Entry): Finding | undefined => {
    const index = entry.fields.findIndex(
      (field, at) => roleOf(entry.kind, at) === 'room' && !draftNamed(field),
    );
    const name = entry.fields[index];
    if (name === undefined) return undefined;
    const near = nearRoom(name);
    const message = noRoomCalled(name);
    if (!near) return unusable(entry, 'unknown-room', `${message} Add it, or remove this line.`);
    const fix = rewriting(line, `Change to ${quoted(near)}`, withField(line.text, entry.kind, index, near));
    return unusable(entry, 'unknown-room', `${message} Did you mean ${quoted(near)}?`, fix);
  };

  const skipped = skippedLineChecker();
  const spelling = spellingChecker();
  const addedKinds = new Set<Kind>();
  const usable: Line[] = [];
  const roomless: Line[] = [];
  let belowRecords = false;
  document.lines.forEach((line, index) => {
    const { entry } = line;
    const fault = entry ? (shapeFault(line, entry) ?? unknownRoom(line, entry)) : skipped(line, belowRecords);
    if (fault) problems.push({ ...fault, line: index + 1 });
    belowRecords ||= entry !== undefined;
    if (!entry || fault) return;

    for (const finding of misreadings(line, entry)) problems.push({ ...finding, line: index + 1 });
    if (KINDS[entry.kind].classic) {
      const finding = spelling(line, entry);
      if (finding) problems.push({ ...finding, line: index + 1 });
    } else if (!KINDS[entry.kind].backstage) {
      addedKinds.add(entry.kind);
    }
    const owner = ownerOf(entry);
    (owner === undefined ? roomless : draftNamed(owner)?.lines)?.push(line);
    usable.push(line);
  });

  let numbers: Map<Line, number> | undefined;
  const numberOf = (line: Line) => {
    numbers ??= new Map(document.lines.map((each, index) => [each, index + 1]));
    return numbers.get(line) ?? 0;
  };
  const report: Report = (line, finding) => problems.push({ ...finding, line: numberOf(line) });
  const rooms = drafts.map(({ id, lines }) => {
    const room = buildRoom(id, lines, idByName);
    checkRepeats(lines, numberOf, report);
    const earlier = previous && findRoom(previous, id);
    return earlier && unchanged(earlier, room) ? earlier : room;
  });

  const rules = buildRules(roomless, rooms, report);
  checkRepeats(roomless, numberOf, report);
  checkAnchors(usable, report);
  checkCommands(rules, rooms, report);

  if (rooms.length === 0) problems.unshift(noRoom(document));
  problems.sort((a, b) => a.line - b.line);
  return { document, rooms, rules, addedKinds: [...addedKinds], problems, indexById, idByName };
}

function unchanged(earlier: Room, room: Room): boolean {
  return (
    earlier.lines.length === room.lines.length &&
    earlier.lines.every((line, index) => line === room.lines[index]) &&
    earlier.exits.every((exit, index) => exit.to === room.exits[index]?.to)
  );
}

/** Makes a function that notices a name spelt with other code points than at its first mention. */
function spellingChecker(): (line: Line, entry: Entry) => Finding | undefined {
  const firstSpellings = new Map<string, string>();
  return (line, { kind, fields }) => {
    if (!/[^ -~]/.test(line.text)) return undefined;
    for (const [index, field] of fields.entries()) {
      const role = roleOf(kind, index);
      if (role === 'prose') continue;
      const key = `${role ?? ''};${keyOf(field)}`;
      const first = firstSpellings.get(key) ?? field;
      firstSpellings.set(key, first);
      if (first === field) continue;
      const message = `${quoted(field)} is made of other Unicode characters above, so plain front ends will see two names. Spell both alike.`;
      return warning(
        'unicode-spelling',
        message,
        rewriting(line, 'Spell it as above', withField(line.text, kind, index, first)),
      );
    }
    return undefined;
  };
}
