import { readWorldFile } from '../disk/world-file';
import { readDocument } from '../document/document';
import { importWorld } from '../formats/import';
import type { Problem } from '../world/problem';
import { readWorld } from '../world/read';
import type { World } from '../world/world';

export interface Loaded {
  readonly world: World;
  /** What importing changed or left out. */
  readonly notes: readonly string[];
  /** The line of the file that a line of the world came from. */
  readonly lineOf: (line: number) => number;
  /** The world's problems, at the file's own lines. */
  readonly problems: readonly Problem[];
}

/** The world in a file of any format that can be imported. Throws if there is none; see `causeOf`. */
export async function loadWorld(path: string, byContent = false): Promise<Loaded> {
  const own = await readWorldFile(path);
  const { text = own, notes = [], origins } = importWorld(own, path, byContent) ?? {};
  const world = readWorld(readDocument(text));
  const lineOf = (line: number) => (origins ? (origins[line - 1] ?? 1) : line);
  return {
    world,
    notes,
    lineOf,
    problems: world.problems.map((problem) => ({ ...problem, line: lineOf(problem.line) })),
  };
}
