import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import splitCommand from 'string-argv';
import { seedFrom } from '../base/chance';
import { causeOf, codeOf } from '../disk/world-file';
import { GRID_EXITS, gridRefusal, type GridPlan } from '../edits/grid';
import { FORMAT_NAMES, PAPERS } from '../formats/format';
import { NO_SANDBOX } from '../grading/grade';
import { MILESTONES, type Milestone } from '../grading/trial';
import { DEFAULT_TIMEOUT } from '../runner/grade-program';
import { check, type Checking } from './check';
import { convert, type ConvertOptions } from './convert';
import { create } from './create';
import { grade, type Grading } from './grade';
import { play } from './play';
import { printError, STATUS } from './report';
import { retest } from './retest';
import { expandWildcards } from './wildcards';

interface Host {
  readonly version: string;
  /** Opens the editor, and gives its exit status once it closes. */
  readonly openEditor: (file: string | undefined) => Promise<number>;
}

function parseSeed(value: string): number {
  const seed = seedFrom(value);
  if (seed === undefined) throw new InvalidArgumentError('It must be a whole number.');
  return seed;
}

function parseEffort(value: string): number {
  const effort = /^\d+(\.\d+)?$/.test(value) ? Number(value) : NaN;
  if (!Number.isFinite(effort) || effort < 1)
    throw new InvalidArgumentError('It must be a number, 1 or more.');
  return effort;
}

function parseMilestone(value: string): Milestone {
  const milestone = MILESTONES.find(({ number }) => String(number) === value);
  if (milestone) return milestone.number;
  throw new InvalidArgumentError(
    `It must be one of ${MILESTONES.map(({ number, name }) => `${number} (${name})`).join(', ')}.`,
  );
}

function parseTimeout(value: string): number {
  const seconds = Number(value);
  if (seconds > 0 && seconds <= 3600) return seconds;
  throw new InvalidArgumentError('It must be a number of seconds, above 0 and at most 3600.');
}

function parseTemplate(value: string): string[] {
  const words = splitCommand(value);
  if (words.length === 0) throw new InvalidArgumentError('It must name a command, such as "java {}".');
  if (words.some((word) => /^(&&?|\|\|?|[;<>])$/.test(word)))
    throw new InvalidArgumentError(`No shell reads it. For several steps, write: sh -c 'FIRST && SECOND'`);
  return words;
}

type GridSize = Omit<GridPlan, 'exits'>;

interface Creating {
  readonly grid?: GridSize;
  readonly exits: GridPlan['exits'];
  readonly adventure?: boolean;
}

function parseGrid(value: string): GridSize {
  const [, rows, columns] = /^(\d+)[x×](\d+)$/i.exec(value) ?? [];
  const size = { rows: Number(rows), columns: Number(columns) };
  const fault = rows === undefined ? 'Write it as ROWSxCOLUMNS, such as 5x8.' : gridRefusal(size)?.refused;
  if (fault !== undefined) throw new InvalidArgumentError(fault);
  return size;
}

/** Runs the `roomwright` command with the words after its name, and gives the exit status. */
export async function runProgram(words: readonly string[], host: Host): Promise<number> {
  // A reader such as `head` may leave early, which is no fault. Grading goes on, for its status and its tables.
  let outlivesReader = false;
  for (const stream of [process.stdout, process.stderr])
    stream.on('error', (error) => {
      if (codeOf(error) !== 'EPIPE') process.exit(STATUS.unusable);
      else if (stream === process.stdout && !outlivesReader) process.exit(STATUS.fine);
    });

  let status: number = STATUS.fine;
  const program = new Command('roomwright')
    .description('Draw, play and save text-adventure worlds. Without a command, opens the editor.')
    .version(host.version)
    .exitOverride()
    .showHelpAfterError('Run roomwright --help for the usage.')
    .helpCommand(true)
    .argument('[file]', 'the world to open in the editor')
    .action(async (file: string | undefined) => {
      status = await host.openEditor(file);
    });
  const subcommand = (name: string, description: string) => program.command(name).description(description);
  const seedOption = (usually: string) =>
    new Option('--seed <n>', `decides hints and where items are buried (default: ${usually})`).argParser(
      parseSeed,
    );
  subcommand('play', 'play a world in the terminal')
    .argument('<file>', 'the world')
    .addOption(seedOption('a new one each game'))
    .action(async (file: string, { seed }: { seed?: number }) => {
      status = await play(file, seed);
    });
  subcommand('check', 'list problems, and prove whether each world can be won')
    .argument('<file...>', 'the worlds')
    .option('--json', 'print one JSON object a file, one a line')
    .option('--course', 'also ask for 10 rooms, a score, a perfect game and 6 commands in every room')
    .addOption(seedOption('0'))
    .option(
      '--effort <n>',
      'search up to n times as far before leaving an answer undecided (default: 1)',
      parseEffort,
    )
    .action(async (files: string[], checking: Checking) => {
      status = await check(await expandWildcards(files), checking);
    });
  subcommand('test', 'replay saved transcripts, and show where they differ')
    .argument('<file>', 'the world')
    .argument('<transcript...>', 'what play printed for piped input')
    .addOption(seedOption('0; a "# seed" line outranks it'))
    .action(async (file: string, transcripts: string[], { seed }: { seed?: number }) => {
      status = await retest(file, await expandWildcards(transcripts), seed);
    });
  subcommand('grade', "check students' programs against the engine, milestone by milestone")
    .argument('<program...>', 'a .py or .js file, a folder that holds one, or whatever --command starts')
    .option(
      '--milestone <n>',
      'check up to 1 (rooms), 2 (exits), 3 (items), 4 (locks) or 5 (goal)',
      parseMilestone,
      5,
    )
    .option('--world <file>', "play this world, in place of Roomwright's own")
    .option(
      '--command <template>',
      'what starts a program, with {} for its path, such as "java {}"',
      parseTemplate,
    )
    .option('--json', 'print one JSON object a program, one a line')
    .option('--csv <out>', 'also write the class as a table for a spreadsheet')
    .option('--html <out>', 'also write the class as a web page, with each failure in full')
    .option('--seed <n>', 'decides the random worlds and commands (default: 0)', parseSeed)
    .option(
      '--timeout <seconds>',
      'how long a program may take over one reply',
      parseTimeout,
      DEFAULT_TIMEOUT,
    )
    .addHelpText('after', `\n${NO_SANDBOX}`)
    .action(async (programs: string[], grading: Grading) => {
      outlivesReader = true;
      status = await grade(await expandWildcards(programs, { folders: true }), grading);
    });
  subcommand('convert', 'import or export a world')
    .argument('<in>', 'a world, JSON, YAML, Python source, CSV or a Trizbort map')
    .argument('<out>', 'the file to write')
    .addOption(
      new Option('--to <format>', 'the format to write (default: by the extension)').choices(FORMAT_NAMES),
    )
    .option(
      '--friendly',
      "keep the name that a Trizbort map's rooms share, by turning on the friendly parser",
    )
    .option('--player', "draw a player's map, without items, secret exits or the solution")
    .addOption(new Option('--paper <size>', "a PDF's paper (default: a4)").choices(Object.keys(PAPERS)))
    .action(async (file: string, out: string, options: ConvertOptions) => {
      status = await convert(file, out, options);
    });

  subcommand('new', 'start a world')
    .argument('<out>', 'the file to write, which must not exist')
    .option('--adventure', 'turn on the friendly parser, which plain front ends lack')
    .option('--grid <ROWSxCOLUMNS>', 'make a grid of joined rooms', parseGrid)
    .addOption(
      new Option('--exits <words>', "the grid's directions")
        .choices(Object.keys(GRID_EXITS))
        .default('compass'),
    )
    .action(async (out: string, { grid, exits, adventure = false }: Creating) => {
      status = await create(out, grid && { ...grid, exits }, adventure);
    });

  try {
    await program.parseAsync(words, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? STATUS.fine : STATUS.unusable;
    printError(`roomwright: ${causeOf(error)}`);
    return STATUS.unusable;
  }
}
