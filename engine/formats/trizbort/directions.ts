// The words for a Trizbort line's ends, both ways.
import { COMPASS, compassPoint } from '../../world/directions';
import { LABELS, type End } from './map';

const SHORT_LABELS = new Map(Object.entries({ u: 'up', d: 'down', dn: 'down', i: 'in', o: 'out' }));

const pointAt = (port: number) => COMPASS[port / 2]?.word ?? '';
/** The compass word of a port. One in between folds to the nearest of north, east, south and west. */
const folded = (port: number) => pointAt(port % 2 === 0 ? port : (Math.round(port / 4) % 4) * 4);
/** A port's own name, such as `north-northeast`. */
const exactName = (port: number) =>
  port % 2 === 0 ? pointAt(port) : `${folded(port)}-${pointAt(Math.floor(port / 4) * 4 + 2)}`;

/** The direction that a label names: `UP`, `d`, or `go ladder` for a word of the author's own. */
export function wordInLabel(label: string): string | undefined {
  const word = label.trim().toLowerCase().replace(/\.$/, '');
  return LABELS.includes(word) ? word : (SHORT_LABELS.get(word) ?? /^go ([^\s;]+)$/.exec(label.trim())?.[1]);
}

/** The word that an end would have if it were its room's only one. */
export function plainWord({ label, port }: End): string {
  return wordInLabel(label) ?? folded(port);
}

/** A distinct direction for each way out of one room. An exact port keeps its word before a folded one. */
export function wordsFor(ends: readonly End[]): Map<End, string> {
  const isFolded = ({ label, port }: End) => wordInLabel(label) === undefined && port % 2 === 1;
  const words = new Map<End, string>();
  const taken = new Set<string>();
  const give = (end: End, word: string) => {
    if (words.has(end) || taken.has(word)) return;
    words.set(end, word);
    taken.add(word);
  };
  for (const end of ends) if (!isFolded(end)) give(end, plainWord(end));
  for (const end of ends) give(end, plainWord(end));
  for (const end of ends) if (isFolded(end)) give(end, exactName(end.port));
  const numbers = new Map<string, number>();
  for (const end of ends) {
    while (!words.has(end)) {
      const word = plainWord(end);
      numbers.set(word, (numbers.get(word) ?? 1) + 1);
      give(end, `${word}-${numbers.get(word) ?? 2}`);
    }
  }
  return words;
}

/** The port that a direction leaves by, if it is a compass point. */
export function portFor(direction: string): number | undefined {
  const point = compassPoint(direction);
  return point && 2 * COMPASS.indexOf(point);
}

/** The label that a direction other than a compass point needs. */
export function labelFor(direction: string): string {
  return LABELS.includes(direction) ? direction : `go ${direction}`;
}
