// Saved transcripts: what `roomwright play` printed, played again to see whether it still holds.
import { structuredPatch } from 'diff';
import { seedFrom } from '../base/chance';
import { caseless, counted, quoted, wordsOf } from '../base/text';
import { printDocument, readDocument } from '../document/document';
import type { MessageKey } from '../model/messages';
import { usesChance } from '../model/records';
import type { World } from '../world/world';
import type { Game } from './game';
import { transcriptOf, type PlayedTurn } from './playthrough';
import { afterRenames, type Renaming } from './renaming';
import { spaced } from './rephrasing';
import type { OutputLine } from './say';
import { comparable, isMessage, readTranscript, trimmed, type Reword } from './transcript-lines';

/** Working out a neat diff gives up after this many changed lines. */
const MOST_CHANGES = 2000;

/** The replies to a command that did nothing. */
const FAILURES: MessageKey[] = [
  'unknown',
  'no-exit',
  'no-item',
  'not-carried',
  'nobody',
  'locked',
  'wrong',
  'dark',
  'scenery',
  'nothing-happens',
  'unknown-word',
  'which',
  'no-it',
  'no-object',
  'no-direction',
  'no-again',
  'no-undo',
  'already-carried',
  'nothing-to-take',
  'not-locked',
];

export interface Rerun {
  /** The saved commands, including any after the point where the game now ends. */
  readonly commands: readonly string[];
  readonly seed: number;
  /** What the file should hold for the world as it is now. */
  readonly text: string;
  readonly wins: boolean;
  /** From the saved lines to the new, in the unified form. Empty if it passes. */
  readonly diff: readonly string[];
  /** How the saved game ended, if the game no longer ends that way. */
  readonly lostEnding: Game['ending'];
  /** The commands after the point where the game now ends, which `text` lacks. */
  readonly dropped: readonly string[];
  /** The commands that did something when they were saved, and fail now. */
  readonly failing: readonly string[];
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

/** Plays a saved transcript, under the seed in its first line if that gives one. */
function play(world: World, saved: string, usualSeed: number, reword?: Reword) {
  const document = readDocument(saved);
  const all = document.lines.map(({ text }) => text);
  const ownSeed = seedFrom(/^\s*#\s*seed\s+(\S+)\s*$/i.exec(all[0] ?? '')?.[1] ?? '');
  const header = ownSeed === undefined ? [] : all.slice(0, 1);
  const [seed, lines] = [ownSeed ?? usualSeed, all.slice(header.length)];
  return { document, header, seed, lines, ...readTranscript(world, lines, seed, reword) };
}

/** The ending that the last reply of a transcript tells of. */
function endingIn(world: World, reply: readonly string[], lastInput = ''): Game['ending'] {
  const has = (...keys: MessageKey[]) => reply.some((line) => isMessage(world, line, ...keys));
  const isGoal = (line: string) =>
    line !== '' && world.rooms.some(({ goal }) => goal && comparable(goal.message) === line);
  if (has('won', 'won-one') || reply.slice(-3).some(isGoal)) return 'won';
  if (has('game-over', 'lost')) return 'lost';
  return has('quit') || lastInput.trim() === 'quit' ? 'quit' : undefined;
}

/** Plays a saved transcript's commands in a world that has a room, and compares. Its own seed outranks `usualSeed`. */
export function rerun(world: World, saved: string, usualSeed = 0): Rerun {
  const { header, seed, lines, opening, commands } = play(world, saved, usualSeed);
  const expected = trimmed(lines);
  const turns = [opening, ...commands.flatMap(({ turn }) => turn ?? [])];
  const text = transcriptOf(world, turns);
  const diff = diffOf(expected, trimmed(text.split('\n')), header.length);
  const { ending } = turns.at(-1)?.game ?? {};
  const last = commands.at(-1);
  const savedEnding =
    diff.length > 0 ? endingIn(world, expected.slice((last?.at ?? -1) + 1), last?.input) : ending;
  const fails = (turn: PlayedTurn | undefined) => FAILURES.some((key) => key === turn?.output[0]?.key);
  return {
    commands: commands.map(({ input }) => input),
    seed,
    text: [...header, text].join('\n'),
    wins: ending === 'won',
    diff,
    lostEnding: savedEnding === ending ? undefined : savedEnding,
    dropped: commands.flatMap(({ input, turn }) => (turn ? [] : input)),
    failing: commands.flatMap(({ at, input, turn, agrees }) =>
      !agrees && fails(turn) && !isMessage(world, expected[at + 1], ...FAILURES) ? input : [],
    ),
  };
}

const LOST_ENDINGS = {
  won: 'It was kept as a win, and no longer wins.',
  lost: 'It was kept as a lost game, and no longer ends that way.',
  quit: 'It was kept ending in "quit", and no longer ends that way.',
};

/** What replacing a transcript by its rerun would lose, a sentence each. */
export function lossesOf({ lostEnding, dropped, failing }: Rerun): string[] {
  const listed = (inputs: readonly string[]) =>
    inputs.slice(0, 3).map(quoted).join(', ') + (inputs.length > 3 ? ` and ${inputs.length - 3} more` : '');
  const losses = lostEnding ? [LOST_ENDINGS[lostEnding]] : [];
  if (dropped.length > 0)
    losses.push(
      `The game now ends sooner, so accepting drops ${counted(dropped.length, 'command')}: ${listed(dropped)}.`,
    );
  if (failing.length > 0)
    losses.push(
      `It has ${counted(failing.length, 'command')} that worked before and not now: ${listed(failing)}.`,
    );
  return losses;
}

/** Whether a saved line and one that is printed now differ in nothing but renamed names. */
function renamedOnly(
  world: World,
  renamings: readonly Renaming[],
): (saved: string, now: OutputLine) => boolean {
  const names = renamings
    .filter(({ role }) => role !== 'command' && role !== 'flag')
    .flatMap(({ role, from, to }) => [
      from,
      to,
      ...(role === 'character' ? wordsOf(from) : []),
      ...(role === 'item' && world.settings.options.has('friendly') ? [from, to].map(spaced) : []),
    ])
    .map(caseless);
  const longestFirst = [...new Set(names)].sort((a, b) => b.length - a.length);
  const masked = (line: string) =>
    longestFirst.reduce((text, name) => text.replaceAll(name, '\0'), caseless(comparable(line)));
  // The map cuts names short and centres them.
  const drawing = (line: string) => line.replace(/[^+|@<>^\\/-]/g, '');
  const onMap = renamings.some(({ role }) => role === 'room');
  return (saved, { text, key }) =>
    key === 'picture' && onMap
      ? drawing(saved) === drawing(text)
      : masked(saved) === masked(text) && (masked(text).includes('\0') || comparable(text) === saved);
}

/**
 * A transcript from before some renames, for the world after them, which has a room. Its commands have the new names, and so has each line
 * that differs in nothing else. Every other byte stays, so whatever else has changed still shows as a difference.
 */
export function followRenames(world: World, saved: string, renamings: readonly Renaming[]): string {
  const reword: Reword = (input, game) => afterRenames(world, game, input, renamings);
  const { document, header, lines, prompt, opening, commands } = play(world, saved, 0, reword);
  const explains = renamedOnly(world, renamings);
  const fresh = [...lines];
  const turns = [{ at: -1, input: '', turn: opening }, ...commands];
  turns.forEach(({ at, input, turn }, index) => {
    if (at >= 0 && comparable(prompt + input) !== comparable(lines[at] ?? '')) fresh[at] = prompt + input;
    let awaited = turn?.output ?? [];
    for (let place = at + 1; place < (turns[index + 1]?.at ?? lines.length); place++) {
      const line = comparable(lines[place] ?? '');
      const found = awaited.findIndex((said) => explains(line, said));
      const { text = line } = awaited[found] ?? {};
      if (comparable(text) !== line) fresh[place] = text;
      if (found >= 0) awaited = awaited.slice(found + 1);
    }
  });
  return printDocument({
    ...document,
    lines: document.lines.map((line, index) => ({
      ...line,
      text: fresh[index - header.length] ?? line.text,
    })),
  });
}
