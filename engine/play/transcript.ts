// Saved transcripts: what `roomwright play` printed, played again to see whether it still holds.
import { structuredPatch } from 'diff';
import { readDocument } from '../document/document';
import { keyOf } from '../document/text';
import type { World } from '../world/world';
import { say } from './messages';
import { transcriptOf, type PlayedTurn } from './playthrough';
import { start, step } from './step';

/** Working out a neat diff gives up after this many changed lines. */
const MOST_CHANGES = 2000;

export interface Rerun {
  /** The saved commands, including any after the point where the game now ends. */
  readonly commands: readonly string[];
  /** What the file should hold for the world as it is now. */
  readonly text: string;
  readonly wins: boolean;
  /** From the saved lines to the new, in the unified form. Empty if it passes. */
  readonly diff: readonly string[];
}

/** Lines as they are compared. Editors change line ends and trim spaces unasked, so those do not count. */
function comparable(lines: readonly string[]): string[] {
  const trimmed = lines.map((line) => keyOf(line.trimEnd()));
  return trimmed.slice(0, trimmed.findLastIndex((line) => line !== '') + 1);
}

function diffOf(saved: readonly string[], now: readonly string[], skipped: number): string[] {
  const [before, after] = [saved, now].map((lines) => `${lines.join('\n')}\n`) as [string, string];
  const patch = structuredPatch('', '', before, after, '', '', { context: 2, maxEditLength: MOST_CHANGES });
  if (patch)
    return patch.hunks.flatMap(({ oldStart, lines }) => [`@@ line ${oldStart + skipped} @@`, ...lines]);
  const first = now.findIndex((line, index) => line !== saved[index]);
  const at = first < 0 ? now.length : first;
  return [
    `@@ line ${at + skipped + 1}, and thousands after it @@`,
    `-${saved[at] ?? ''}`,
    `+${now[at] ?? ''}`,
  ];
}

/** Plays a saved transcript's commands in a world that has a room, and compares. */
export function rerun(world: World, saved: string): Rerun {
  const all = readDocument(saved).lines.map(({ text }) => text);
  const header = /^\s*#\s*seed\s+-?\d+\s*$/i.test(all[0] ?? '') ? all.slice(0, 1) : [];
  const lines = all.slice(header.length);
  const expected = comparable(lines);
  const prompt = say('prompt').text;
  const isPrompt = (line: string) => `${line} `.startsWith(prompt);

  let turn: PlayedTurn = { ...start(world), input: undefined };
  const turns = [turn];
  const commands: string[] = [];
  // The author's prose may itself start with the prompt, so output that matches is passed over unread.
  let unmatched = turn.output;
  lines.forEach((line, index) => {
    const said = unmatched.findIndex(({ text }) => keyOf(text.trimEnd()) === expected[index]);
    if (said >= 0 || !isPrompt(line)) {
      unmatched = unmatched.slice(said + 1);
      return;
    }
    const input = line.slice(prompt.length);
    commands.push(input);
    if (turn.game.ending) return;
    turns.push((turn = { ...step(world, turn.game, input), input }));
    unmatched = turn.output;
  });

  const text = transcriptOf(turns);
  return {
    commands,
    text: [...header, text].join('\n'),
    wins: turn.game.ending === 'won',
    diff: diffOf(expected, comparable(text.split('\n')), header.length),
  };
}
