// The files of a student's program, read once so that each run gets a fresh copy.
import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { listed } from '../formats/notes';
import { languageOf } from './interpreters';

export interface SubmittedFile {
  /** From the top of the copy, with `/` between its parts. */
  readonly path: string;
  readonly content: Buffer;
  readonly mode: number;
}

export interface Submission {
  readonly files: readonly SubmittedFile[];
  /** The file that was named. Absent for a folder. */
  readonly named: string | undefined;
  /** Its `node_modules`, which is linked rather than copied. */
  readonly packages: string | undefined;
}

const [MOST_FILES, MOST_MEGABYTES] = [1000, 50];

/** What tools keep beside a program, and is no part of it. */
const isToolsOwn = (folder: string, name: string) =>
  /^(\.|(node_modules|__pycache__|__MACOSX)$)/.test(name) || existsSync(join(folder, name, 'pyvenv.cfg'));

/** Gathers files from a folder, within the limits. */
function gathering(top: string) {
  const files: SubmittedFile[] = [];
  let [count, bytes] = [0, 0];
  async function add(path: string): Promise<void> {
    const source = join(top, path);
    // A link may lead nowhere.
    const facts = await stat(source).catch(() => undefined);
    bytes += facts?.isFile() ? facts.size : 0;
    if (++count > MOST_FILES || bytes > MOST_MEGABYTES * 1e6)
      throw new Error(
        `It comes to over ${MOST_FILES} files or ${MOST_MEGABYTES} MB, which is too much to copy for every run. Put the program in a folder of its own.`,
      );
    if (facts?.isFile()) files.push({ path, content: await readFile(source), mode: facts.mode });
    for (const name of facts?.isDirectory() ? await namesIn(source) : []) await add(posix.join(path, name));
  }
  return { files, add };
}

async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => !isToolsOwn(folder, name)).sort();
}

/** Whether a program's source imports a file or folder, or has its whole name in quotation marks. */
function uses({ path, content }: SubmittedFile, name: string): boolean {
  if (!languageOf(path)) return false;
  const source = content.toString();
  const module = languageOf(name) ? posix.parse(name).name : name;
  const imports = source.match(/^\s*(?:import|from)\s.*|\b(?:require|import|from)[\s(]*["'`].*/gm) ?? [];
  const quoted = source.match(/(["'`])[^"'`\n]*\1/g) ?? [];
  const isPath = (text: string) => text.slice(1, -1).split(/[/\\]/).includes(name);
  return imports.some((line) => line.split(/[^\p{L}\d_-]+/u).includes(module)) || quoted.some(isPath);
}

/** A folder's files, or one file and those beside it that it uses. Throws if they cannot be read; see `causeOf`. */
export async function readSubmission(given: string): Promise<Submission> {
  const path = resolve(given);
  const named = (await stat(path)).isDirectory() ? undefined : basename(path);
  const top = named === undefined ? path : dirname(path);
  const { files, add } = gathering(top);
  await add(named ?? '.');
  if (named !== undefined) {
    const beside = new Set((await namesIn(top)).filter((name) => name !== named));
    // A program may work out the name of its data from its own.
    const usual = ['package.json', `${posix.parse(named).name}.json`];
    // The list grows as it is gone through.
    for (const file of files)
      for (const name of beside)
        if ((usual.includes(name) || uses(file, name)) && beside.delete(name)) await add(name);
  }
  const packages = join(top, 'node_modules');
  return { files, named, packages: existsSync(packages) ? packages : undefined };
}

const USUAL_NAMES = ['__main__', 'game', 'adventure', 'index', 'app', 'play'];

/** The file of a folder that starts the program. Throws, in words for the user, if that cannot be told. */
export function mainFileOf(files: readonly SubmittedFile[]): string {
  const sources = files.filter(({ path }) => languageOf(path));
  const stemOf = ({ path }: SubmittedFile) => posix.parse(path).name.toLowerCase();
  const depthOf = ({ path }: SubmittedFile) => path.split('/').length;
  const isTest = ({ path }: SubmittedFile) => /(^|[/._-])(tests?|spec|conftest)[/._-]/i.test(path);
  const isUsed = (file: SubmittedFile, by: readonly SubmittedFile[]) =>
    by.some((other) => other !== file && uses(other, posix.basename(file.path)));
  const preferences: ((file: SubmittedFile, among: readonly SubmittedFile[]) => boolean)[] = [
    (file) => !isTest(file),
    (file, among) => among.every((other) => depthOf(file) <= depthOf(other)),
    (file) => stemOf(file) === 'main',
    (file, among) => !isUsed(file, among),
    (file) => USUAL_NAMES.includes(stemOf(file)),
  ];
  const [main, ...others] = preferences.reduce((among, prefers) => {
    const preferred = among.filter((file) => prefers(file, among));
    return preferred.length > 0 ? preferred : among;
  }, sources);
  if (!main) throw new Error('The folder holds no .py or .js file.');
  if (others.length === 0) return main.path;
  const names = listed([main, ...others].map(({ path }) => path));
  throw new Error(`Any of these could be the program: ${names}. Name the file, or call it main.`);
}
