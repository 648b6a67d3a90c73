import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { check } from './check';
import { play } from './play';
import { complain, STATUS } from './report';
import { retest } from './retest';
import { causeOf, codeOf } from './world-file';

interface Host {
  readonly version: string;
  /** Opens the editor, and gives its exit status once it closes. */
  readonly openEditor: (file: string | undefined) => Promise<number>;
}

function parseSeed(value: string): number {
  if (!/^-?\d+$/.test(value) || !Number.isSafeInteger(Number(value))) {
    throw new InvalidArgumentError('It must be a whole number.');
  }
  return Number(value);
}

/** Runs the `roomwright` command with the words after its name, and gives the exit status. */
export async function runProgram(words: readonly string[], host: Host): Promise<number> {
  // A reader such as `head` may leave early, which is no fault.
  process.stdout.on('error', (error) =>
    process.exit(codeOf(error) === 'EPIPE' ? STATUS.fine : STATUS.unusable),
  );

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
  const seed = new Option('--seed <n>', 'the seed for chance; the classic rules use none').argParser(
    parseSeed,
  );
  subcommand('play', 'play a world in the terminal')
    .argument('<file>', 'the world')
    .addOption(seed)
    .action(async (file: string) => {
      status = await play(file);
    });
  subcommand('check', 'list problems, and prove whether each world can be won')
    .argument('<file...>', 'the worlds')
    .option('--json', 'print one JSON object a file, one a line')
    .addOption(seed)
    .action(async (files: string[], { json = false }: { json?: boolean }) => {
      status = await check(files, json);
    });
  subcommand('test', 'replay saved transcripts, and show where they differ')
    .argument('<file>', 'the world')
    .argument('<transcript...>', 'what play printed for piped input')
    .action(async (file: string, transcripts: string[]) => {
      status = await retest(file, transcripts);
    });

  try {
    await program.parseAsync(words, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? STATUS.fine : STATUS.unusable;
    complain(`roomwright: ${causeOf(error)}`);
    return STATUS.unusable;
  }
}
