// Worlds with rules that are built to hurt a solver.
import { dice } from './puzzles';
import type { SolvedWorld } from './workshops';
import { gridWorld } from './worlds';

const range = (length: number) => Array.from({ length }, (_, index) => index);

function solved(lines: readonly string[], walkthrough: readonly string[]): SolvedWorld {
  return { text: `${lines.join('\n')}\n`, walkthrough };
}

/** Valves that each change three gauges, all of which must come to one reading. */
export function gauges(seed: number, count: number): SolvedWorld {
  const roll = dice(seed);
  const valves = range(count + 2).map((valve) =>
    [2 + roll(7), 1 + roll(5), -1 - roll(4)].map((by, nth) => ({ gauge: (valve + nth * nth) % count, by })),
  );
  const turns = range(6 * count).map(() => roll(valves.length));
  const readings = range(count).map(() => 0);
  for (const { gauge, by } of turns.flatMap((valve) => valves[valve] ?? []))
    readings[gauge] = Math.max(0, (readings[gauge] ?? 0) + by);
  return solved(
    [
      'room;Boiler;',
      ...valves.map(
        (changes, valve) =>
          `on;;turn v${valve};${changes.map(({ gauge, by }) => `add g${gauge} ${by}`).join(';')}`,
      ),
      `on;;start;${readings.map((reading, gauge) => `if g${gauge} = ${reading}`).join(';')};win`,
    ],
    [...turns.map((valve) => `turn v${valve}`), 'start'],
  );
}

/**
 * A ring of lights, where each switch flips two neighbours and all must be lit. With an odd number that cannot be done,
 * though any one light can be lit, and the walkthrough then leaves one dark.
 */
export function lightRing(lights: number): SolvedWorld {
  const flip = (light: number, command: string) => [
    `on;;${command};add l${light} 1;continue`,
    `on;;${command};if l${light} = 2;clear l${light};continue`,
  ];
  return solved(
    [
      'room;Hall;',
      ...range(lights).flatMap((at) =>
        [at, (at + 1) % lights].flatMap((light) => flip(light, `press s${at}`)),
      ),
      'on;;press *;say Click.',
      `onturn;;${range(lights)
        .map((light) => `if l${light}`)
        .join(';')};win`,
    ],
    range(Math.floor(lights / 2)).map((pair) => `press s${2 * pair}`),
  );
}

/** Statues in a ring of rooms. Each must lie in one room, and rules ask about it in two others. */
export function statues(seed: number, count: number): SolvedWorld {
  const roll = dice(seed);
  const rooms = 8;
  const places = range(count).map(() => 1 + roll(rooms - 1));
  const lies = (statue: number, offset = 0) =>
    `lies s${statue} in R${((places[statue] ?? 0) + offset) % rooms}`;
  return solved(
    [
      ...range(rooms).map((room) => `room;R${room};`),
      ...range(rooms).map((room) => `exit;R${room};on;R${(room + 1) % rooms}`),
      ...range(count).flatMap((statue) => [
        `item;R0;s${statue}`,
        `on;;listen;if ${lies(statue, 1)};if ${lies((statue + 1) % count, 2)};add hum 1;continue`,
      ]),
      `on;R0;bow;if hum < 3;${range(count)
        .map((statue) => `if ${lies(statue)}`)
        .join(';')};win`,
    ],
    [
      ...range(count).map((statue) => `take s${statue}`),
      ...range(rooms).flatMap((room) => [
        ...range(count).flatMap((statue) => (places[statue] === room ? `drop s${statue}` : [])),
        'go on',
      ]),
      'bow',
    ],
  );
}

/** So many spells, each of which needs two flags, sets one and clears another. One run of them sets the last flag. */
export function spells(seed: number, count: number): SolvedWorld {
  const roll = dice(seed);
  const flags = 200;
  const rules = range(count).map((spell) => {
    const set = spell < flags - 1 ? spell + 1 : 1 + roll(flags - 2);
    const needs = [set - 1, Math.max(0, set - 2)];
    const cleared = spell < flags - 1 ? (set + flags - 3) % flags : roll(flags);
    return `on;;cast c${spell};${needs.map((flag) => `if f${flag}`).join(';')};clear f${cleared};set f${set}`;
  });
  return solved(
    ['room;Tower;', 'onenter;;set f0', ...rules, `on;;finish;if f${flags - 1};win`],
    [...range(flags - 1).map((spell) => `cast c${spell}`), 'finish'],
  );
}

/** A grid with a lever that can be pulled and pushed in every tenth room, and a clock that counts arrivals. */
export function leverField(rows: number, columns: number): SolvedWorld {
  const cells = range(rows * columns).map((at) => {
    const [row, along] = [Math.floor(at / columns), at % columns];
    const way = along === columns - 1 ? 'south' : row % 2 === 0 ? 'east' : 'west';
    return { at, way, room: `Room ${row + 1}-${row % 2 === 0 ? along + 1 : columns - along}` };
  });
  const levers = cells.filter(({ at }) => at % 10 === 9);
  return solved(
    [
      gridWorld(rows, columns, false).trimEnd(),
      ...levers.flatMap(({ at, room }) => [
        `on;${room};pull lever;unless p${at};set p${at};add pulled 1`,
        `on;${room};push lever;if p${at};clear p${at};add pulled -1`,
        `onenter;${room};add clock 1`,
      ]),
      `onturn;;if pulled = ${levers.length};win`,
      `onturn;;if clock > ${2 * levers.length};lose`,
    ],
    cells.flatMap(({ at, way }) => [...(at % 10 === 9 ? ['pull lever'] : []), `go ${way}`]).slice(0, -1),
  );
}

/** Wheels that each turn with a period of their own unless braked, by two `onturn` rules, and must all stand at 1. */
export function clockwork(wheels: number): SolvedWorld {
  const periodOf = (wheel: number) => 3 + (wheel % 11);
  const walkthrough: string[] = [];
  for (const wheel of range(wheels)) {
    while (walkthrough.length % periodOf(wheel) !== 1) walkthrough.push('look');
    walkthrough.push(`brake w${wheel}`);
  }
  return solved(
    [
      'room;Works;',
      ...range(wheels).flatMap((wheel) => [
        `on;;brake w${wheel};set b${wheel}`,
        `on;;free w${wheel};clear b${wheel}`,
        `onturn;;unless b${wheel};add w${wheel} 1`,
        `onturn;;if w${wheel} = ${periodOf(wheel)};clear w${wheel}`,
      ]),
      `on;;chime;${range(wheels)
        .map((wheel) => `if b${wheel};if w${wheel} = 1`)
        .join(';')};win`,
    ],
    [...walkthrough, 'chime'],
  );
}
