import { readTextFile } from '../disk/world-file';
import { readDocument } from '../document/document';
import type { ImportOptions } from '../formats/format';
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

const IN_UTF16: Problem = {
  severity: 'warning',
  code: 'byte-order-mark',
  line: 1,
  message: 'The file is UTF-16, which plain front ends cannot read. For them, save it as UTF-8.',
};

/** The world in a file of any format that can be imported. Throws if there is none; see `causeOf`. */
export async function loadWorld(
  path: string,
  byContent = false,
  options: ImportOptions = {},
): Promise<Loaded> {
  const file = await readTextFile(path);
  // UTF-16 is always an import, and Excel gives its tab-separated "Unicode Text" the extension .txt.
  const imported = importWorld(file.text, path, byContent || file.isUtf16, options);
  const { text = file.text, notes = [], origins } = imported ?? {};
  const read = readWorld(readDocument(text));
  const world = file.isUtf16 && !imported ? { ...read, problems: [IN_UTF16, ...read.problems] } : read;
  const lineOf = (line: number) => (origins ? (origins[line - 1] ?? 1) : line);
  return {
    world,
    notes,
    lineOf,
    problems: origins
      ? world.problems.map((problem) => ({ ...problem, line: lineOf(problem.line) }))
      : world.problems,
  };
}
