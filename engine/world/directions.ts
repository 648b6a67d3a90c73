/** One step on the map: -1, 0 or 1 each way, with y growing southward. */
export interface Heading {
  readonly x: number;
  readonly y: number;
}

/** The eight points, clockwise from north. */
export const COMPASS = [
  { word: 'north', short: 'n', x: 0, y: -1 },
  { word: 'northeast', short: 'ne', x: 1, y: -1 },
  { word: 'east', short: 'e', x: 1, y: 0 },
  { word: 'southeast', short: 'se', x: 1, y: 1 },
  { word: 'south', short: 's', x: 0, y: 1 },
  { word: 'southwest', short: 'sw', x: -1, y: 1 },
  { word: 'west', short: 'w', x: -1, y: 0 },
  { word: 'northwest', short: 'nw', x: -1, y: -1 },
] as const;

export type CompassPoint = (typeof COMPASS)[number];

const hyphenated = (word: string) => word.replace(/^(north|south)(?=.)/, '$1-');

const POINTS = new Map<string, CompassPoint>(
  COMPASS.flatMap((point) =>
    [point.word, point.short, hyphenated(point.word)].map((word) => [word, point] as const),
  ),
);

const OTHER_PAIRS = [
  ['up', 'down'],
  ['in', 'out'],
  ['left', 'right'],
  ['u', 'd'],
  ['upstairs', 'downstairs'],
  ['inside', 'outside'],
  ['forward', 'back'],
  ['fore', 'aft'],
  ['port', 'starboard'],
  ['upstream', 'downstream'],
] as const;

const OPPOSITES = new Map<string, string>([
  ...OTHER_PAIRS.flatMap(([a, b]) => [[a, b] as const, [b, a] as const]),
  ...COMPASS.flatMap(({ word, short }, index) => {
    const across = COMPASS[(index + 4) % 8] as CompassPoint;
    return [
      [word, across.word] as const,
      [short, across.short] as const,
      [hyphenated(word), hyphenated(across.word)] as const,
    ];
  }),
]);

const LEANINGS = new Map<string, Heading>([
  ...['up', 'u', 'upstairs'].map((word) => [word, { x: 0, y: -1 }] as const),
  ...['down', 'd', 'downstairs'].map((word) => [word, { x: 0, y: 1 }] as const),
  ['left', { x: -1, y: 0 }],
  ['right', { x: 1, y: 0 }],
]);

/** The directions to offer an author, most used first. */
export const USUAL_DIRECTIONS: readonly string[] = [
  ...['north', 'east', 'south', 'west', 'up', 'down', 'in', 'out'],
  ...['northeast', 'southeast', 'southwest', 'northwest'],
];

/** The compass point that a direction names: `north`, `N` or `north-east`. */
export function compassPoint(direction: string): CompassPoint | undefined {
  return POINTS.get(direction) ?? POINTS.get(direction.toLowerCase());
}

/** Which way a direction that is no compass point reads best on paper: `up` toward the top. */
export function leaningOf(direction: string): Heading | undefined {
  return LEANINGS.get(direction.toLowerCase());
}

/** The usual way back, written in the same style, if the direction has one. */
export function oppositeOf(direction: string): string | undefined {
  const lower = direction.toLowerCase();
  const opposite = OPPOSITES.get(lower);
  if (opposite === undefined || direction === lower) return opposite;
  if (direction === direction.toUpperCase()) return opposite.toUpperCase();
  return opposite.charAt(0).toUpperCase() + opposite.slice(1);
}
