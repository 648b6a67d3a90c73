// Gathers a world's problems. What can be told of one room alone is kept, until that room changes.
import { keyOf } from '../base/text';
import { anchorsWorldLines, hangs } from '../document/anchors';
import { lineNumbers } from '../document/difference';
import type { Line } from '../document/document';
import { valuesOf, type Entry } from '../document/entry';
import { KIND_NAMES, KINDS } from '../kinds/table';
import { checkSpellings, fileMisreadings, noRoom } from './file-checks';
import { misreadings, skippedLineChecker } from './line-checks';
import { checkOverlaps } from './overlaps';
import { warning, type LineFinding, type Problem, type Report } from './problem';
import { checkAnchors, checkRepeats, hasRepeats } from './record-checks';
import { roomAt, type Review, type Room, type Settings, type World } from './world';

const cautions = new WeakMap<Settings, WeakMap<Room, LineFinding[]>>();

/** The kinds, besides exits, that name a room other than their own. */
const NAMING_OTHERS = KIND_NAMES.filter(
  (kind) => kind !== 'exit' && KINDS[kind].fields.some(({ role }, index) => index > 0 && role === 'room'),
);

/** The review of a room. It has none if all is well with it, and its exits show every room that its lines name. */
export function reviewRoom(room: Room): Review | undefined {
  const findings: LineFinding[] = [];
  const dependents: Line[] = [];
  let [hanging, oddSpelling, namesOthers] = [false, false, false];
  for (const line of room.lines) {
    const entry = line.entry as Entry;
    for (const finding of misreadings(line, entry)) findings.push([line, finding]);
    namesOthers ||= NAMING_OTHERS.includes(entry.kind);
    hanging ||= hangs(line);
    if ('cautionIn' in KINDS[entry.kind]) dependents.push(line);
    oddSpelling ||= keyOf(line.text) !== line.text;
  }
  if (hanging) checkAnchors(room.lines, (line, finding) => findings.push([line, finding]));
  const repeats = hasRepeats(room.lines);
  const isWell = findings.length + dependents.length === 0 && !repeats && !oddSpelling && !namesOthers;
  return isWell ? undefined : { findings, repeats, oddSpelling, dependents };
}

/** What is doubtful in some of a room's lines, given the settings. It is cached until either changes. */
function cautionsIn(settings: Settings, room: Room, lines: readonly Line[]): LineFinding[] {
  const known = cautions.get(settings) ?? new WeakMap<Room, LineFinding[]>();
  const findings =
    known.get(room) ??
    lines.flatMap((line): LineFinding[] => {
      const entry = line.entry as Entry;
      const kind = KINDS[entry.kind];
      const caution = kind.scope === 'room' && kind.cautionIn?.(valuesOf(entry), settings, room);
      return caution ? [[line, warning(...caution)]] : [];
    });
  cautions.set(settings, known.set(room, findings));
  return findings;
}

/** All of a world's problems in the order of their lines, with those that were found in building its settings. */
export function problemsOf(world: Omit<World, 'problems'>, ofSettings: readonly LineFinding[]): Problem[] {
  const { document, rooms, settings, reading } = world;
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
    const room = roomAt(world, id);
    if (review.repeats) checkRepeats(room.lines, numberOf, report);
    if (review.dependents.length > 0) reportAll(cautionsIn(settings, room, review.dependents));
    oddSpelling ||= review.oddSpelling;
  }
  // Two spellings of one name cannot both be the standard one.
  if (oddSpelling)
    checkSpellings(
      rooms.flatMap(({ lines }) => lines).sort((a, b) => numberOf(a) - numberOf(b)),
      report,
    );

  checkOverlaps(world, report);

  for (const line of settings.lines)
    for (const finding of misreadings(line, line.entry as Entry)) report(line, finding);
  reportAll(ofSettings);
  checkRepeats(settings.lines, numberOf, report);
  if (settings.lines.some(hangs))
    checkAnchors(
      rooms.flatMap(({ lines }) => lines.filter(anchorsWorldLines)).concat(settings.lines),
      report,
    );
  for (const line of settings.lines) {
    const entry = line.entry as Entry;
    const kind = KINDS[entry.kind];
    const caution = kind.scope === 'world' && kind.cautionIn?.(valuesOf(entry), settings, rooms);
    if (caution) report(line, warning(...caution));
  }
  return problems.sort((a, b) => a.line - b.line);
}
