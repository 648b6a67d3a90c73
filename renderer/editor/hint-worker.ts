// Works out one hint, away from the page's thread.
import { hintFor, readWorld, type HeadStart } from '../../engine/editor';
import { documentAfter, NO_LINES, type SentLines } from './sent-lines';

export interface HintJob {
  readonly lines: SentLines;
  readonly commands: readonly string[];
  readonly seed: number;
  readonly headStart: HeadStart | undefined;
}

onmessage = ({ data: { lines, commands, seed, headStart } }: MessageEvent<HintJob>) =>
  postMessage(hintFor(readWorld(documentAfter(NO_LINES, lines)), commands, { seed, headStart }));
