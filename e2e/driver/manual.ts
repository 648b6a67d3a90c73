import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from './app';

/** The pages of the manual, as paths from the project's root. */
export const PAGES = [
  'README.md',
  ...readdirSync(join(PROJECT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

/** The code blocks of a page. `mark` is the word after the language: a file's name, `output` or `setup`. */
export function blocksOf(page: string): { language: string; mark: string | undefined; code: string }[] {
  const blocks = readFileSync(join(PROJECT, page), 'utf8').matchAll(/^```(\w*)(?: (\S+))?\n(.*?)^```$/gms);
  return Array.from(blocks, ([, language = '', mark, code = '']) => ({ language, mark, code }));
}
