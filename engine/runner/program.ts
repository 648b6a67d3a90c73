// A program that is ready to be started, and one run of it in a folder of its own.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, posix, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { causeOf, codeOf } from '../disk/world-file';
import type { ExpectedTurn } from '../grading/expected';
import type { Run } from '../grading/failure';
import { converse, wholeInputOf, type Patience } from './conversation';
import { interpreterFor, languageOf, LANGUAGES } from './interpreters';
import { startIn, type Started } from './processes';
import { mainFileOf, readSubmission, type Submission } from './submission';

export interface Program extends Pick<Submission, 'files' | 'packages'> {
  /** The file that was picked to be run, if a folder was given. */
  readonly main?: string | undefined;
  /** What its source suggests is wrong, should it fail from the start. */
  readonly hint?: string | undefined;
  /** The folder that it runs in, from the top of the copy. */
  readonly home: string;
  /** The words that start it, given the top of the copy. */
  readonly command: (top: string) => string[];
}

/** How a program behaves on a pipe, which the rules leave open. */
export interface Manner {
  /** It shows no prompt until it has its input, or opens `/dev/stdin`, so it gets all the commands at once, from a file. */
  readonly readsAhead: boolean;
  /** It repeats each command after the prompt, as a transcript shows it. */
  readonly echoes: boolean;
}

const WORLD_FILE = 'world.txt';
const NO_WORLD = `Its source never names ${WORLD_FILE}. It must read that file from its working folder, since it is given no argument and no other world.`;
const PLACEHOLDER = /\{(?:program|file)?\}/g;

function byInterpreter({ files, named, packages }: Submission): Program {
  const main = named ?? mainFileOf(files);
  const language = languageOf(main);
  if (!language) throw new Error('It is neither a .py nor a .js file.');
  const interpreter = interpreterFor(language);
  if (interpreter === undefined)
    throw new Error(`It needs ${LANGUAGES[language].name}, which is not on the PATH.`);
  return {
    files,
    packages,
    main: named ? undefined : main,
    hint: files.some(({ content }) => content.includes(WORLD_FILE)) ? undefined : NO_WORLD,
    home: posix.dirname(main),
    command: (top) => [interpreter, join(top, main)],
  };
}

/** `submission` is absent where the program is a name that only the command knows, such as that of a class. */
function byTemplate(template: readonly string[], given: string, submission: Submission | undefined): Program {
  const { files = [], named, packages } = submission ?? {};
  const isCopied = (word: string) => files.some(({ path }) => path === posix.normalize(word));
  // The command runs elsewhere, so a path from here must be made whole.
  const isFromHere = (word: string, at: number) =>
    (/[/\\]/.test(word) || languageOf(word) !== undefined || (!submission && at > 0)) &&
    word !== WORLD_FILE &&
    !isCopied(word) &&
    existsSync(word);
  const words = template.map((word, at) => (isFromHere(word, at) ? resolve(word) : word));
  const namesIt = template.some((word) => word.search(PLACEHOLDER) >= 0 || isCopied(word));
  if (named !== undefined && !namesIt) words.push('{}');
  return {
    files,
    packages,
    home: '.',
    command: (top) =>
      words.map((word) => word.replace(PLACEHOLDER, () => (submission ? join(top, named ?? '') : given))),
  };
}

/** Reads a file or folder, and finds how to start it. Throws if it cannot be; see `causeOf`. */
export async function prepareProgram(given: string, template?: readonly string[]): Promise<Program> {
  if (!template) return byInterpreter(await readSubmission(given));
  const isName = !/[/\\]/.test(given) && !languageOf(given) && !existsSync(given);
  return byTemplate(template, given, isName ? undefined : await readSubmission(given));
}

/** The world goes wherever the program might look for it: in its folder, at the top, and in place of any of its own. */
function copyInto(top: string, { files, packages, home }: Program, world: string): void {
  const isWorld = (path: string) => posix.basename(path).toLowerCase() === WORLD_FILE;
  const paths = files.map(({ path }) => path);
  for (const folder of new Set(['.', ...paths.map(dirname)]))
    mkdirSync(join(top, folder), { recursive: true });
  for (const { path, content, mode } of files)
    if (!isWorld(path)) writeFileSync(join(top, path), content, { mode });
  for (const path of new Set([WORLD_FILE, posix.join(home, WORLD_FILE), ...paths.filter(isWorld)]))
    writeFileSync(join(top, path), world);
  if (packages !== undefined) symlinkSync(packages, join(top, 'node_modules'), 'junction');
}

const REMOVAL = { recursive: true, force: true, maxRetries: 3 };

/** The runs under way, by their folders. */
const running = new Map<string, Started>();

// A program leads a process group of its own, so it would not end with this process.
process.on('exit', () => {
  for (const started of running.values()) started.end();
  for (const folder of running.keys()) rmSync(folder, REMOVAL);
});

/** Plays one game with a program. Throws, in words for the user, if it cannot be started. */
export async function runOnce(
  program: Program,
  world: string,
  turns: readonly ExpectedTurn[],
  how: { manner: Manner; patience: Patience; signal: AbortSignal },
): Promise<Run> {
  how.signal.throwIfAborted();
  // Nothing is awaited until it is on the list, so that an exit cannot come between.
  const folder = mkdtempSync(join(realpathSync(tmpdir()), 'roomwright-run-'));
  const [top, input] = [join(folder, 'program'), how.manner.readsAhead ? join(folder, 'input') : undefined];
  const words = program.command(top);
  try {
    copyInto(top, program, world);
    if (input !== undefined) writeFileSync(input, wholeInputOf(turns));
    const started = startIn(join(top, program.home), words, input);
    running.set(folder, started);
    const run = await converse(started, turns, how.manner.echoes, how.patience, how.signal).catch(
      (error: unknown) => {
        started.end();
        const cause = codeOf(error) === 'ENOENT' ? 'There is no such command.' : causeOf(error);
        throw new Error(`Could not start ${words[0]?.replace(top + sep, '') ?? ''}. ${cause}`, {
          cause: error,
        });
      },
    );
    // A traceback then names the student's own files.
    const errors = run.errors.replaceAll(`${pathToFileURL(top).href}/`, '').replaceAll(top + sep, '');
    return { ...run, errors: errors.replace(/\r\n?/g, '\n').trimEnd() };
  } finally {
    // A program can make its folder impossible to remove, which is no reason to stop the others.
    await rm(folder, REMOVAL).catch(() => undefined);
    running.delete(folder);
  }
}
