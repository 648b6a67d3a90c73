// Earlier commands, as a shell recalls them.

export interface Recall {
  /** Notes a line that was played. */
  readonly add: (line: string) => void;
  /** What the field should hold one step back (-1) or on (1) from what it holds now. */
  readonly move: (by: -1 | 1, now: string) => string;
}

/** A list that starts with some lines. What was being typed comes back after the newest. */
export function recallOf(earlier: readonly string[]): Recall {
  const lines: string[] = [];
  let at = 0;
  let draft = '';
  const add = (line: string) => {
    if (line.trim() !== '' && line !== lines.at(-1)) lines.push(line);
    at = lines.length;
  };
  earlier.forEach(add);
  return {
    add,
    move(by, now) {
      if (now !== lines[at]) [at, draft] = [lines.length, now];
      at = Math.max(0, Math.min(lines.length, at + by));
      return lines[at] ?? draft;
    },
  };
}
