import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { play } from './play';
import { complain, STATUS } from './report';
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
  program
    .command('play')
    .description('play a world in the terminal')
    .argument('<file>', 'the world')
    .option('--seed <n>', 'the seed for chance; the classic rules use none', parseSeed)
    .action(async (file: string) => {
      status = await play(file);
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
