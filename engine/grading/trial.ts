// A trial is a classic world and some commands, which a program must answer as the engine does.
import { readDocument } from '../document/document';
import { readWorld } from '../world/read';
import type { World } from '../world/world';

/** The steps of the assignment. Each adds one kind of line. */
export const MILESTONES = [
  { number: 1, name: 'rooms', kind: 'room' },
  { number: 2, name: 'exits', kind: 'exit' },
  { number: 3, name: 'items', kind: 'item' },
  { number: 4, name: 'locks', kind: 'lock' },
  { number: 5, name: 'goal', kind: 'goal' },
] as const;

export type Milestone = (typeof MILESTONES)[number]['number'];

/** A classic line, split at its semicolons. */
export type Fields = readonly [kind: string, room: string, ...rest: string[]];

export interface Trial {
  /** Kind by kind, in the order of the milestones. */
  readonly lines: readonly Fields[];
  readonly commands: readonly string[];
}

/** The lines of a classic world that has nothing else in it. */
export function fieldsOf(text: string): Fields[] {
  return text
    .split('\n')
    .filter((line) => line !== '')
    .map((line) => line.split(';') as unknown as Fields);
}

/** The text of `world.txt`. */
export function textOf(lines: readonly Fields[]): string {
  return lines.map((fields) => `${fields.join(';')}\n`).join('');
}

const worlds = new WeakMap<readonly Fields[], World>();

/** The world that some lines make. It is read once, however many trials share them. */
export function worldOf(lines: readonly Fields[]): World {
  const world = worlds.get(lines) ?? readWorld(readDocument(textOf(lines)));
  worlds.set(lines, world);
  return world;
}

/** The lines that a program must know by a milestone. */
export function linesUpTo(lines: readonly Fields[], milestone: Milestone): Fields[] {
  const kinds: readonly string[] = MILESTONES.slice(0, milestone).map(({ kind }) => kind);
  return lines.filter(([kind]) => kinds.includes(kind));
}
