import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import { usesChance } from '../model/records';
import { transcriptOf } from '../play/playthrough';
import { promptOf } from '../play/say';
import { start, step } from '../play/step';
import { playableWorld, printError, STATUS } from './report';

/** Plays a world on standard input and output, and gives the exit status. */
export async function play(file: string, chosenSeed?: number): Promise<number> {
  const world = await playableWorld(file);
  if (typeof world === 'number') return world;

  const { stdin, stdout } = process;
  // A terminal shows the prompt and what is typed by itself.
  const typed = stdin.isTTY;
  const lines = createInterface({
    input: stdin,
    crlfDelay: Infinity,
    ...(typed && { output: stdout, prompt: promptOf(world) }),
  });
  const seed = chosenSeed ?? randomInt(1_000_000_000);
  let turn = start(world, { seed });
  stdout.write(transcriptOf(world, [{ ...turn, input: undefined }]));
  if (turn.game.ending) lines.close();
  else if (typed) lines.prompt();
  for await (const input of turn.game.ending ? [] : lines) {
    turn = step(world, turn.game, input);
    // This does nothing unless the output is a screen.
    if (turn.clears) console.clear();
    stdout.write(transcriptOf(world, [{ ...turn, input: typed ? undefined : input }]));
    if (turn.game.ending) break;
    if (typed) lines.prompt();
  }
  if (typed && !turn.game.ending) stdout.write('\n');
  if (typed && chosenSeed === undefined && usesChance(world.settings))
    printError(`To play this same game again, add --seed ${seed}`);
  stdin.destroy();
  return STATUS.fine;
}
