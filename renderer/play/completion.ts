/** The commands that what is typed could become: by their own start, or failing that by their last word's. */
export function completions(commands: readonly string[], typed: string): string[] {
  const start = typed.trimStart().replace(/\s+/g, ' ').toLowerCase();
  const starting = commands.filter((command) => command.toLowerCase().startsWith(start));
  return starting.length > 0
    ? starting
    : commands.filter((command) => command.toLowerCase().includes(` ${start}`));
}
