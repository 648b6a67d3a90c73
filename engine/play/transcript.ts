// Saved transcripts: what `roomwright play` printed, played again to see whether it still holds.
import { structuredPatch } from 'diff';
import { seedFrom } from '../base/chance';
import { keyOf } from '../base/text';
import { readDocument } from '../document/document';
import { MESSAGES } from '../model/messages';
import { usesChance } from '../model/records';
import { understand } from '../model/verbs';
import type { World } from '../world/world';
import { transcriptOf, type PlayedTurn } from './playthrough';
import { promptOf } from './say';
import { start, step } from './step';

/** Working out a neat diff gives up after this many changed lines. */
const MOST_CHANGES = 2000;

export interface Rerun {
  /** The saved commands, including any after the point where the game now ends. */
  readonly commands: readonly string[];
  readonly seed: number;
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

/** A game as a file to keep: its transcript, under its seed if that matters. */
export function transcriptFileText(world: World, turns: readonly PlayedTurn[]): string {
  return (
    (usesChance(world.settings) ? `# seed ${turns[0]?.game.seed ?? 0}\n` : '') + transcriptOf(world, turns)
  );
}

/** The prompt that some lines were saved with. The author may have reworded it since, which must not lose the commands. */
function promptIn(world: World, lines: readonly string[]): string {
  const known = [promptOf(world), `${MESSAGES.prompt} `].find((prompt) =>
    lines.some((line) => `${line} `.startsWith(prompt)),
  );
  if (known !== undefined) return known;
  for (const line of lines) {
    const space = [...line.slice(0, 200).matchAll(/ /g)].find(({ index }) =>
      understand(world.settings, line.slice(index)),
    );
    if (space) return line.slice(0, space.index + 1);
  }
  return promptOf(world);
}

/** Plays a saved transcript's commands in a world that has a room, and compares. Its own seed outranks `usualSeed`. */
export function rerun(world: World, saved: string, usualSeed = 0): Rerun {
  const all = readDocument(saved).lines.map(({ text }) => text);
  const ownSeed = seedFrom(/^\s*#\s*seed\s+(\S+)\s*$/i.exec(all[0] ?? '')?.[1] ?? '');
  const header = ownSeed === undefined ? [] : all.slice(0, 1);
  const seed = ownSeed ?? usualSeed;
  const lines = all.slice(header.length);
  const expected = comparable(lines);

  let turn: PlayedTurn = { ...start(world, { seed }), input: undefined };
  const opening = new Set(turn.output.map(({ text }) => keyOf(text.trimEnd())));
  const prompt = promptIn(
    world,
    expected.filter((line) => !opening.has(line)),
  );
  const isPrompt = (line: string) => `${line} `.startsWith(prompt);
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

  const text = transcriptOf(world, turns);
  return {
    commands,
    seed,
    text: [...header, text].join('\n'),
    wins: turn.game.ending === 'won',
    diff: diffOf(expected, comparable(text.split('\n')), header.length),
  };
}
