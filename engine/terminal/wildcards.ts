// cmd and PowerShell pass wildcards on as they are, so the command expands them itself.
import { existsSync } from 'node:fs';
import { escapePath, glob } from 'tinyglobby';

async function expand(word: string, windows: boolean, folders: boolean): Promise<string[]> {
  const path = windows ? word.replaceAll('\\', '/') : word;
  const first = path.search(/[*?]/);
  if (first < 0 || existsSync(word)) return [word];
  const folder = path.slice(0, path.lastIndexOf('/', first) + 1);
  // Brackets are common in names, as in "class (2)", and mean nothing to cmd.
  const pattern = path.slice(folder.length).replace(/[^*?]+/g, escapePath);
  const matches = await glob(pattern, {
    cwd: folder || '.',
    expandDirectories: false,
    onlyFiles: !folders,
    caseSensitiveMatch: !windows,
  });
  return matches.length === 0 ? [word] : matches.sort().map((match) => folder + match.replace(/\/$/, ''));
}

/**
 * Replaces each word that holds `*` or `?` by the files that match it, and with `folders` by those too, in order of name. A word stays as it is if a
 * file has that very name, or if nothing matches.
 */
export async function expandWildcards(
  words: readonly string[],
  { platform = process.platform, folders = false } = {},
): Promise<string[]> {
  return (await Promise.all(words.map((word) => expand(word, platform === 'win32', folders)))).flat();
}
