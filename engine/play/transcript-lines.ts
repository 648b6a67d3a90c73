// Telling the commands of a saved transcript from what the game printed, when the world may have changed since.
import { keyOf } from '../base/text';
import { clausesOf } from '../document/entry';
import { isSpeech } from '../model/clauses';
import { MESSAGES, type MessageKey } from '../model/messages';
import type { World } from '../world/world';
import type { Game } from './game';
import { knowing } from './known-commands';
import type { PlayedTurn } from './playthrough';
import { promptOf, type OutputLine } from './say';
import { start, step } from './step';

/** A saved command, and what comes of it now. */
interface SavedCommand {
  /** The index of its line. */
  readonly at: number;
  readonly input: string;
  /** Absent if the game now ends before it. */
  readonly turn: PlayedTurn | undefined;
  /** Its reply starts as the saved one does. */
  readonly agrees: boolean;
}

/** A saved transcript, played in the world as it is now. */
export interface Reading {
  readonly prompt: string;
  readonly opening: PlayedTurn;
  readonly commands: readonly SavedCommand[];
}

/** What to play in place of a saved command, given the game so far. */
export type Reword = (input: string, game: Game) => string;

/** The messages that come after the author's prose, and start no reply. */
const CLOSING: MessageKey[] = ['exits', 'items', 'characters', 'won', 'won-one', 'lost'];
/** Messages that only a reply starts with. */
const REPLIES: MessageKey[] = ['unknown', 'unknown-word', 'nothing-happens', 'right', 'wrong'];
/** How far to look for one of them. */
const MOST_PROSE_LINES = 100;

/** A line as it is compared. Editors trim spaces unasked, so those do not count. */
export function comparable(line: string): string {
  return keyOf(line.trimEnd());
}

/** Lines as they are compared, without the blank ones at the end. */
export function trimmed(lines: readonly string[]): string[] {
  const all = lines.map(comparable);
  return all.slice(0, all.findLastIndex((line) => line !== '') + 1);
}

const hasPrompt = (line: string, prompt: string) => `${line} `.startsWith(keyOf(prompt));

/** Whether a line has the wording of one of these messages, the world's own or the usual. One that is all placeholder has none. */
export function isMessage(world: World, line: string | undefined, ...keys: MessageKey[]): boolean {
  const fits = (wording: string) => {
    const parts = comparable(wording).split(/\{\w+\}/);
    const [head = '', tail = ''] = [parts[0], parts.at(-1)];
    if (line === undefined || parts.join('').trim() === '') return false;
    if (parts.length === 1) return line === head;
    return line.startsWith(head) && line.endsWith(tail) && parts.every((part) => line.includes(part));
  };
  return keys.some((key) => fits(world.settings.messages.get(key) ?? '') || fits(MESSAGES[key]));
}

/**
 * Judges whether a line that starts with the prompt is the author's prose, when the game neither prints it there any more
 * nor replies to it as it did. In doubt it is a command, since losing one is the greater harm.
 */
function proseTest(world: World, lines: readonly string[], prompt: string) {
  const isPrompt = (line: string) => hasPrompt(line, prompt);
  const knows = knowing(world);
  const isHeading = (line: string | undefined) => isMessage(world, line, 'room');
  const { options, rules } = world.settings;
  // A rule may print nothing. A friendly world is likely to have had some, even if it has none now.
  const mayBeSilent = rules.length > 0 || options.has('friendly');
  // Someone may write down just the commands, and have Accept fill in the rest.
  const hasReplies = lines.some((line) => line !== '' && !isPrompt(line));
  let firstHeading: number | undefined;
  let written: Set<string> | undefined;
  const isWritten = (line = '') => {
    written ??= new Set(
      world.document.lines
        .map(({ entry }) => entry && (clausesOf(entry)?.effects.find(isSpeech)?.text ?? entry.fields.at(-1)))
        .map((text = '') => comparable(text))
        .filter(isPrompt),
    );
    return written.has(line);
  };

  const isCommand = (line: string) => isPrompt(line) && knows(line.slice(prompt.length));
  /** Whether the lines from here on end as a room's text does, before any other reply starts. */
  const closesRoom = (from: number) => {
    for (const line of lines.slice(from, from + MOST_PROSE_LINES)) {
      if (isMessage(world, line, ...CLOSING)) return true;
      if (isCommand(line) || isMessage(world, line, 'room', ...REPLIES)) break;
    }
    return false;
  };

  return (at: number, input: string, game: Game, awaited: readonly OutputLine[], lastAt: number): boolean => {
    if (!hasReplies) return false;
    const next = lines[at + 1];
    if (!options.has('choose-start') && at < (firstHeading ??= lines.findIndex(isHeading))) return true;
    if (!options.has('field') && isHeading(lines[at - 1])) return true;
    if (isMessage(world, next, ...CLOSING)) return true;
    if (input.trim() === '' || knows(input)) return false;
    if (isWritten(lines[at])) return true;
    if (mayBeSilent) return !game.asking && closesRoom(at + 1);
    // Without rules every command has a reply, so a line right after one is that, and a line without one is no command.
    if (at === lastAt + 1 && awaited.length > 0) return true;
    if (game.asking) return false;
    if (next === undefined || isCommand(next) || closesRoom(at + 1)) return true;
    return next !== '' && awaited.some(({ text }) => comparable(text) === next);
  };
}

function readWith(
  world: World,
  saved: readonly string[],
  seed: number,
  prompt: string,
  reword: Reword,
): Reading {
  const lines = trimmed(saved);
  const isProse = proseTest(world, lines, prompt);
  const opening: PlayedTurn = { ...start(world, { seed }), input: undefined };
  const commands: SavedCommand[] = [];
  let { game, output: awaited } = opening;
  lines.forEach((line, at) => {
    // The author's prose may itself start with the prompt, so output that matches is passed over unread.
    const said = awaited.findIndex(({ text }) => comparable(text) === line);
    if (said >= 0 || !hasPrompt(line, prompt)) {
      if (said >= 0) awaited = awaited.slice(said + 1);
      return;
    }
    const whole = saved[at] ?? '';
    const typed = whole.startsWith(prompt) ? whole.slice(prompt.length) : line.slice(keyOf(prompt).length);
    const input = reword(typed, game);
    const turn = game.ending ? undefined : { ...step(world, game, input), input };
    const first = turn?.output[0];
    const agrees = turn !== undefined && (!first || comparable(first.text) === (lines[at + 1] ?? ''));
    if (!agrees && isProse(at, input, game, awaited, commands.at(-1)?.at ?? -1)) return;
    commands.push({ at, input, turn, agrees });
    game = turn?.game ?? game;
    awaited = turn?.output ?? [];
  });
  return { prompt, opening, commands };
}

/** Guessing looks at this many lines, at commands of up to this many words, and tries this many prompts. */
const GUESSING = { lines: 2000, words: 6, prompts: 4 };

/** What stands before something that looks like a command, the most frequent first. */
function likelyPrompts(world: World, lines: readonly string[]): string[] {
  const knows = knowing(world);
  const votes = new Map<string, number>();
  lines.slice(0, GUESSING.lines).forEach((line, at) => {
    // The end of "Exits: north" can be a command.
    if (isMessage(world, line, ...CLOSING, 'inventory', 'room')) return;
    const ends = line.length > 300 ? [] : [...line.matchAll(/ (?=\S)/g)].map(({ index }) => index + 1);
    const answered = isMessage(world, lines[at + 1], ...REPLIES);
    const end = ends.slice(-GUESSING.words).find((index) => knows(line.slice(index)));
    for (const each of end !== undefined ? [end] : answered ? ends.toReversed() : [])
      votes.set(line.slice(0, each), (votes.get(line.slice(0, each)) ?? 0) + 1);
  });
  return [...votes]
    .sort(([, a], [, b]) => b - a)
    .slice(0, GUESSING.prompts)
    .map(([prompt]) => prompt);
}

/**
 * Plays a transcript's lines, its seed line aside, in a world that has a room. The author may have reworded the prompt since,
 * so unless every reply agrees, the prompt is whichever makes the most sense of the lines.
 */
export function readTranscript(
  world: World,
  lines: readonly string[],
  seed: number,
  reword: Reword = (input) => input,
): Reading {
  const read = (prompt: string) => readWith(world, lines, seed, prompt, reword);
  const own = read(promptOf(world));
  const knows = knowing(world);
  const sense = ({ commands }: Reading) =>
    commands.reduce((sum, { input, agrees }) => sum + Number(agrees) + Number(knows(input)), 0);
  const last = own.commands.at(-1);
  const { length } = trimmed(lines);
  const whole = (last ? last.at + 1 + (last.turn?.output.length ?? 0) : own.opening.output.length) >= length;
  if (whole && own.commands.every(({ agrees }) => agrees)) return own;

  const others = new Set([`${MESSAGES.prompt} `, ...likelyPrompts(world, trimmed(lines))]);
  others.delete(own.prompt);
  return [...others].map(read).reduce((best, each) => (sense(each) > sense(best) ? each : best), own);
}
