import { createInterface } from 'node:readline';
import { say } from '../play/messages';
import { transcriptOf } from '../play/playthrough';
import { start, step } from '../play/step';
import { playableWorld, STATUS } from './report';

/** Plays a world on standard input and output, and gives the exit status. */
export async function play(file: string): Promise<number> {
  const world = await playableWorld(file);
  if (typeof world === 'number') return world;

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
