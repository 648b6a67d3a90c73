// Gathers a world's problems. What can be told of one room alone is kept, until that room changes.
import { keyOf } from '../base/text';
import { anchorsWorldLines, hangs, orphansAmong } from '../document/anchors';
import { lineNumbers } from '../document/difference';
import type { Line } from '../document/document';
import { valuesOf, type Entry } from '../document/entry';
import { KIND_NAMES, KINDS } from '../kinds/table';
import { checkAliases } from './alias-checks';
import { checkColours } from './colour-checks';
import { checkSpellings, fileMisreadings, noRoom } from './file-checks';
import { misreadings } from './line-checks';
import { checkOverlaps } from './overlaps';
import { problemAt, warning, type LineFinding, type Problem, type Report } from './problem';
import { checkAnchors, checkRepeats, hasRepeats } from './record-checks';
import { checkRules } from './rule-checks';
import { roomAt, type Review, type Room, type Settings, type World } from './world';

const cautions = new WeakMap<Settings, WeakMap<Room, LineFinding[]>>();

/** The kinds, besides exits, that name a room other than their own. */
const NAMING_OTHERS = KIND_NAMES.filter(
  (kind) =>
    kind !== 'exit' &&
    KINDS[kind].fields.some(({ role }, index) => index > 0 && (role === 'room' || role === 'clauses')),
);

/** The review of a room. It has none if all is well with it, and its exits show every room that its lines name. */
export function reviewRoom(room: Room): Review | undefined {
  const { lines } = room;
  const findings: LineFinding[] = [];
  // A `for` loop here, once compiled for one huge room, makes V8 fall back from that code in every small room after it.
  lines.forEach((line) => {
    for (const finding of misreadings(line, line.entry as Entry)) findings.push([line, finding]);
  });
  const dependents = lines.filter(({ entry }) => 'cautionIn' in KINDS[(entry as Entry).kind]);
  const namesOthers = lines.some(({ entry }) => NAMING_OTHERS.includes((entry as Entry).kind));
  const oddSpelling = lines.some(({ text }) => keyOf(text) !== text);
  if (lines.some(hangs)) checkAnchors(lines, (line, finding) => findings.push([line, finding]));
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

/** Makes a function that says whether a finding about one room stands. A riddle's item may be one that a rule puts there. */
function standingTest({ settings, reading }: Omit<World, 'problems'>): (finding: LineFinding) => boolean {
  const isOfRiddle = ([, { code }]: LineFinding) => code === 'riddle-without-item';
  let orphans: ReadonlySet<Line> | undefined;
  return (finding) => {
    if (!isOfRiddle(finding)) return true;
    if (!orphans) {
      const riddles = [...reading.reviews.values()].flatMap(({ findings }) => findings.filter(isOfRiddle));
      orphans = new Set(
        orphansAmong([...riddles.map(([line]) => line), ...settings.lines]).map(({ line }) => line),
      );
    }
    return orphans.has(finding[0]);
  };
}

/** All of a world's problems in the order of their lines, with those of its skipped lines and those found in building its settings. */
export function problemsOf(
  world: Omit<World, 'problems'>,
  ofSkipped: readonly Problem[],
  ofSettings: readonly LineFinding[],
): Problem[] {
  const { document, rooms, settings, reading } = world;
  const problems = (rooms.length === 0 ? [noRoom(document)] : []).concat(
    fileMisreadings(document),
    ofSkipped,
  );
  const numbers = lineNumbers(document);
  const numberOf = ({ id }: Line) => numbers[id] ?? 0;
  const report: Report = (line, finding) => problems.push(problemAt(numberOf(line), finding));
  const reportAll = (findings: readonly LineFinding[]) => {
    for (const [line, finding] of findings) report(line, finding);
  };

  const stands = standingTest(world);
  let oddSpelling = false;
  for (const [id, review] of reading.reviews) {
    reportAll(settings.rules.length > 0 ? review.findings.filter(stands) : review.findings);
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
  checkRules(world, report);
  checkColours(world, report);

  for (const line of settings.lines)
    for (const finding of misreadings(line, line.entry as Entry)) report(line, finding);
  reportAll(ofSettings);
  checkRepeats(settings.lines, numberOf, report);
  if (settings.lines.some(hangs))
    checkAnchors(
      rooms.flatMap(({ lines }) => lines.filter(anchorsWorldLines)).concat(settings.lines),
      report,
    );
  checkAliases(world, report);
  return problems.sort((a, b) => a.line - b.line);
}
