// What is amiss between usable lines: repeats, and lines with nothing to hang on.
import { didYouMean, nearFinder, type NearFinder } from '../base/near';
import { quoted } from '../base/text';
import { orphansAmong } from '../document/anchors';
import type { Line } from '../document/document';
import { identityOf, type Entry } from '../document/entry';
import { KINDS, roleOf } from '../kinds/table';
import { respelling } from './line-checks';
import { warning, type Report } from './problem';

/** Whether any of one room's lines replaces an earlier one. */
export function hasRepeats(lines: readonly Line[]): boolean {
  const seen = new Set<string>();
  return lines.some(
    ({ entry }) =>
      entry &&
      KINDS[entry.kind].identity !== undefined &&
      seen.size === seen.add(identityOf(entry, true)).size,
  );
}

/** Reports the records that replace earlier ones, among one room's lines or among those of no room. */
export function checkRepeats(lines: readonly Line[], numberOf: (line: Line) => number, report: Report): void {
  const records = new Map<string, Line[]>();
  for (const line of lines) {
    if (!line.entry || KINDS[line.entry.kind].identity === undefined) continue;
    const key = identityOf(line.entry, true);
    if (!records.get(key)?.push(line)) records.set(key, [line]);
  }
  for (const same of records.values()) {
    if (same.length === 1) continue;
    const [first, ...repeats] = same as [Line, ...Line[]];
    const kind = first.entry?.kind ?? '';
    const text = repeats.at(-1)?.text ?? '';
    const revisions = [{ rewrite: first.id, text }, ...repeats.map(({ id }) => ({ remove: id }))];
    const message = `This repeats and replaces the ${kind} line at line ${numberOf(first)}. Keep only one.`;
    const finding = warning(`repeated-${kind}`, message, { label: 'Keep the last', revisions });
    for (const line of repeats) report(line, finding);
  }
}

/** Reports the lines that add to something which is not there. */
export function checkAnchors(lines: readonly Line[], report: Report): void {
  const finders = new Map<readonly string[], NearFinder>();
  for (const { line, field, others } of orphansAmong(lines)) {
    const { kind, fields } = line.entry as Entry;
    const { scope, hangsOn } = KINDS[kind];
    if (!hangsOn) continue;
    const [code, lack, noun] = hangsOn.warning;
    // A line that names only its room lacks something that has no name.
    const isNamed = roleOf(kind, field) !== 'room';
    const name = fields[field] ?? '';
    const subject = scope === 'world' ? 'The world' : quoted(fields[0] ?? '');
    const message = `${subject} has no ${lack}${isNamed ? ` ${quoted(name)}` : ''} for this ${noun}.`;
    if (!finders.has(others))
      finders.set(
        others,
        nearFinder(() => others),
      );
    const near = (isNamed ? finders.get(others)?.(name) : undefined) ?? [];
    const removal = { label: `Remove the ${noun}`, revisions: [{ remove: line.id }] };
    const fix = near.length > 0 ? respelling(line, field, near) : removal;
    const advice = didYouMean(near) ?? `Add the ${lack} or remove the ${noun}.`;
    report(line, warning(code, `${message} ${advice}`, fix));
  }
}
