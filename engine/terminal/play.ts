import { createInterface } from 'node:readline';
import { readDocument } from '../document/document';
import { say } from '../play/messages';
import { transcriptOf } from '../play/playthrough';
import { start, step } from '../play/step';
import { readWorld } from '../world/read';
import { hasErrors } from '../world/world';
import { complain, formatProblem, STATUS } from './report';
import { causeOf, readWorldFile } from './world-file';

/** Plays a world on standard input and output, and gives the exit status. */
export async function play(file: string): Promise<number> {
  let text: string;
  try {
    text = await readWorldFile(file);
  } catch (error) {
    complain(`${file}: error: ${causeOf(error)}`);
    return STATUS.unusable;
  }
  const world = readWorld(readDocument(text));
  for (const problem of world.problems) complain(formatProblem(file, problem));
  if (hasErrors(world)) return STATUS.faulty;

  const { stdin, stdout } = process;
  // A terminal shows the prompt and what is typed by itself.
  const typed = stdin.isTTY;
  const lines = createInterface({
    input: stdin,
    crlfDelay: Infinity,
    ...(typed && { output: stdout, prompt: say('prompt').text }),
  });
  let turn = start(world);
  stdout.write(transcriptOf([{ ...turn, input: undefined }]));
  if (typed) lines.prompt();
  for await (const input of lines) {
    turn = step(world, turn.game, input);
    stdout.write(transcriptOf([{ ...turn, input: typed ? undefined : input }]));
    if (turn.game.ending) break;
    if (typed) lines.prompt();
  }
  if (typed && !turn.game.ending) stdout.write('\n');
  stdin.destroy();
  return STATUS.fine;
}
