import { folded } from '../editor/search';

/** The commands that what is typed could become: by their own start, or failing that by their last word's. */
export function completions(commands: readonly string[], typed: string): string[] {
  const start = folded(typed.trimStart().replace(/\s+/g, ' '));
  const starting = commands.filter((command) => folded(command).startsWith(start));
  return starting.length > 0 ? starting : commands.filter((command) => folded(command).includes(` ${start}`));
}
