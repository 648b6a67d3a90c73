// Gathers a world's problems. What can be told of one room alone is kept, until that room changes.
import { keyOf } from '../base/text';
import { lineNumbers } from '../document/difference';
import type { Line } from '../document/document';
import type { Entry } from '../document/entry';
import { KINDS } from '../document/kinds';
import { checkSpellings, fileMisreadings, noRoom } from './file-checks';
import { misreadings, skippedLineChecker } from './line-checks';
import type { Finding, Problem, Report } from './problem';
import { checkActions, checkAliases, checkAnchors, checkRepeats, hasRepeats } from './record-checks';
import type { Room, Settings, World } from './world';

/** A line, and what is wrong with it. One of no known kind has no finding of its own: that depends on where it stands. */
export type LineFinding = readonly [Line, Finding | undefined];

/** What is amiss in one room's lines. */
export interface Review {
  readonly findings: readonly LineFinding[];
  /** These two are worded anew each time, since they depend on lines elsewhere. */
  readonly repeats: boolean;
  readonly oddSpelling: boolean;
}

const shadowed = new WeakMap<Settings, WeakMap<Room, LineFinding[]>>();

/** The review of a room, unless all is well with it. */
export function reviewRoom(room: Room): Review | undefined {
  const findings: LineFinding[] = [];
  let [hangs, oddSpelling] = [false, false];
  for (const line of room.lines) {
    const entry = line.entry as Entry;
    for (const finding of misreadings(line, entry)) findings.push([line, finding]);
    hangs ||= KINDS[entry.kind].hangsOn !== undefined;
    oddSpelling ||= keyOf(line.text) !== line.text;
  }
  if (hangs) checkAnchors(room.lines, (line, finding) => findings.push([line, finding]));
  const repeats = hasRepeats(room.lines);
  return findings.length > 0 || repeats || oddSpelling ? { findings, repeats, oddSpelling } : undefined;
}

/** All of a world's problems in the order of their lines, with those that were found in building its settings. */
export function problemsOf(world: Omit<World, 'problems'>, ofSettings: readonly LineFinding[]): Problem[] {
  const { document, rooms, settings, indexById, reading } = world;
  const problems = [...(rooms.length === 0 ? [noRoom(document)] : []), ...fileMisreadings(document)];
  const numbers = lineNumbers(document);
  const numberOf = ({ id }: Line) => numbers[id] ?? 0;
  const report: Report = (line, finding) => problems.push({ ...finding, line: numberOf(line) });
  const checkSkipped = skippedLineChecker();
  const firstRecord = document.lines.findIndex(({ entry }) => entry) + 1 || Infinity;
  const reportAll = (findings: readonly LineFinding[]) => {
    for (const [line, own] of findings) {
      const finding = own ?? checkSkipped(line, numberOf(line) > firstRecord);
      if (finding) report(line, finding);
    }
  };

  reportAll(reading.skipped);
  let oddSpelling = false;
  for (const [id, review] of reading.reviews) {
    reportAll(review.findings);
    if (review.repeats) checkRepeats(rooms[indexById.get(id) ?? -1]?.lines ?? [], numberOf, report);
    oddSpelling ||= review.oddSpelling;
  }
  // Two spellings of one name cannot both be the standard one.
  if (oddSpelling)
    checkSpellings(
      rooms.flatMap(({ lines }) => lines).sort((a, b) => numberOf(a) - numberOf(b)),
      report,
    );

  for (const line of settings.lines)
    for (const finding of misreadings(line, line.entry as Entry)) report(line, finding);
  reportAll(ofSettings);
  checkRepeats(settings.lines, numberOf, report);
  if (settings.about.size + settings.hints.size > 0) {
    const offers = ({ entry }: Line) => entry?.kind === 'item' || entry?.kind === 'npc';
    const stocked = rooms.filter(({ items, characters }) => items.length + characters.length > 0);
    checkAnchors(stocked.flatMap(({ lines }) => lines.filter(offers)).concat(settings.lines), report);
  }

  const known = shadowed.get(settings) ?? new WeakMap<Room, LineFinding[]>();
  shadowed.set(settings, known);
  for (const room of rooms) {
    if (room.actions.length === 0) continue;
    const findings = known.get(room) ?? [];
    if (!known.has(room)) checkActions(settings, room, (line, finding) => findings.push([line, finding]));
    known.set(room, findings);
    reportAll(findings);
  }
  checkAliases(settings, rooms, report);
  return problems.sort((a, b) => a.line - b.line);
}
