import { counted } from '../base/text';
import { rerun } from '../play/transcript';
import { playableWorld, print, readOrReport, STATUS } from './report';

/** Replays transcripts in a world, prints how each differs, and gives the exit status. */
export async function retest(file: string, transcripts: readonly string[], seed?: number): Promise<number> {
  const world = await playableWorld(file);
  if (typeof world === 'number') return world;
  let status: number = STATUS.fine;
  for (const path of transcripts) {
    const saved = await readOrReport(path);
    if (saved === undefined) {
      status = STATUS.unusable;
      continue;
    }
    const { commands, diff } = rerun(world, saved, seed);
    if (diff.length === 0) {
      print([`${path}: passes (${counted(commands.length, 'command')})`]);
      continue;
    }
    print([`${path}: fails (- saved, + now)`, ...diff]);
    status = Math.max(status, STATUS.faulty);
  }
  return status;
}
