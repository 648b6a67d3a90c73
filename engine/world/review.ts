// Gathers a world's problems. What can be told of one room alone is kept, until that room changes.
import { lineNumbers } from '../document/difference';
import type { Line } from '../document/document';
import type { Entry } from '../document/entry';
import { KINDS } from '../document/kinds';
import { keyOf } from '../document/text';
import { checkSpellings, fileMisreadings, noRoom } from './file-checks';
import { misreadings, skippedLineChecker } from './line-checks';
import type { Finding, Problem, Report } from './problem';
import { checkActions, checkAliases, checkAnchors, checkRepeats, hasRepeats } from './record-checks';
import type { Room, Rules, World } from './world';

/** A line, and what is wrong with it. One of no known kind has no finding of its own: that depends on where it stands. */
export type Sighting = readonly [Line, Finding | undefined];

/** What is amiss in one room's lines. */
export interface Review {
  readonly sightings: readonly Sighting[];
  /** These two are worded anew each time, since they depend on lines elsewhere. */
  readonly repeats: boolean;
  readonly oddSpelling: boolean;
}

const shadowed = new WeakMap<Rules, WeakMap<Room, Sighting[]>>();

/** The review of a room, unless all is well with it. */
export function reviewRoom(room: Room): Review | undefined {
  const sightings: Sighting[] = [];
  let [hangs, oddSpelling] = [false, false];
  for (const line of room.lines) {
    const entry = line.entry as Entry;
    for (const finding of misreadings(line, entry)) sightings.push([line, finding]);
    hangs ||= KINDS[entry.kind].hangsOn !== undefined;
    oddSpelling ||= keyOf(line.text) !== line.text;
  }
  if (hangs) checkAnchors(room.lines, (line, finding) => sightings.push([line, finding]));
  const repeats = hasRepeats(room.lines);
  return sightings.length > 0 || repeats || oddSpelling ? { sightings, repeats, oddSpelling } : undefined;
}

/** All of a world's problems in the order of their lines, with those that were sighted in building its rules. */
export function problemsOf(world: Omit<World, 'problems'>, ofRules: readonly Sighting[]): Problem[] {
  const { document, rooms, rules, indexById, reading } = world;
  const problems = [...(rooms.length === 0 ? [noRoom(document)] : []), ...fileMisreadings(document)];
  const numbers = lineNumbers(document);
  const numberOf = ({ id }: Line) => numbers[id] ?? 0;
  const report: Report = (line, finding) => problems.push({ ...finding, line: numberOf(line) });
  const skipped = skippedLineChecker();
  const firstRecord = document.lines.findIndex(({ entry }) => entry) + 1 || Infinity;
  const reportAll = (sightings: readonly Sighting[]) => {
    for (const [line, own] of sightings) {
      const finding = own ?? skipped(line, numberOf(line) > firstRecord);
      if (finding) report(line, finding);
    }
  };

  reportAll(reading.strays);
  let oddSpelling = false;
  for (const [id, review] of reading.reviews) {
    reportAll(review.sightings);
    if (review.repeats) checkRepeats(rooms[indexById.get(id) ?? -1]?.lines ?? [], numberOf, report);
    oddSpelling ||= review.oddSpelling;
  }
  // Two spellings of one name cannot both be the standard one.
  if (oddSpelling)
    checkSpellings(
      rooms.flatMap(({ lines }) => lines).sort((a, b) => numberOf(a) - numberOf(b)),
      report,
    );

  for (const line of rules.lines)
    for (const finding of misreadings(line, line.entry as Entry)) report(line, finding);
  reportAll(ofRules);
  checkRepeats(rules.lines, numberOf, report);
  if (rules.about.size + rules.hints.size > 0) {
    const offers = ({ entry }: Line) => entry?.kind === 'item' || entry?.kind === 'npc';
    const stocked = rooms.filter(({ items, characters }) => items.length + characters.length > 0);
    checkAnchors(stocked.flatMap(({ lines }) => lines.filter(offers)).concat(rules.lines), report);
  }

  const known = shadowed.get(rules) ?? new WeakMap<Room, Sighting[]>();
  shadowed.set(rules, known);
  for (const room of rooms) {
    if (room.actions.length === 0) continue;
    const sightings = known.get(room) ?? [];
    if (!known.has(room)) checkActions(rules, room, (line, finding) => sightings.push([line, finding]));
    known.set(room, sightings);
    reportAll(sightings);
  }
  checkAliases(rules, rooms, report);
  return problems.sort((a, b) => a.line - b.line);
}
