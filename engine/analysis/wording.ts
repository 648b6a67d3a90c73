// The analysis in the words that the editor and the command line share. Each sentence holds what it assumes.
import { inWords } from '../base/near';
import { UNDECIDED } from '../base/step-budget';
import { counted, quoted } from '../base/text';
import type { Analysis, Outcome, Play, ProofQuestion, Trap } from './answers';

/** So many items or rooms are named in a sentence. */
const MOST_NAMED = 3;

/** Some names as prose, with a count in place of those past the first few. */
export function someOf(names: readonly string[], last: 'and' | 'or', most = MOST_NAMED): string {
  const rest = names.length - most;
  return inWords([...names.slice(0, most), ...(rest > 0 ? [`${rest.toLocaleString('en')} more`] : [])], last);
}

/** ` with seed 3`, if the seed bears on the answers. */
export function withSeed({ assumes: { seed } }: Outcome): string {
  return seed === undefined ? '' : ` with seed ${seed}`;
}

/** ` from row 1, column 2 with seed 3`, as far as the start and the seed bear on the answers. */
export function fromStart(outcome: Outcome): string {
  const { start } = outcome.assumes;
  return `${start ? ` from row ${start.row}, column ${start.column}` : ''}${withSeed(outcome)}`;
}

/** The verdict in a few words. */
export function verdictText(outcome: Outcome): string {
  const { verdict, walkthrough, shortest } = outcome;
  if (walkthrough)
    return `Winnable in ${counted(walkthrough.moves, 'move')}${shortest ? '' : ' or fewer'}${fromStart(outcome)}`;
  if (verdict === 'unwinnable') return `Cannot be won${withSeed(outcome)}`;
  return verdict === 'no-goal' ? 'No goal yet' : 'Undecided';
}

const inBrackets = (clause: string | undefined) => (clause === undefined ? '' : ` (${clause})`);

/** How long a walkthrough is, and whether a win could be shorter, as sentences. */
export function routeText(analysis: Analysis, { moves, commands }: Play): string {
  const setting = fromStart(analysis);
  const length = `${counted(moves, 'move')}${setting}`;
  const such = setting && 'such ';
  if (!analysis.mayDrop)
    return `${length}, ${analysis.shortest ? `and no ${such}win is shorter` : 'though a shorter win may exist'}.`;
  const doubt = analysis.shortest ? `and no ${such}win has fewer` : 'though a win with fewer may exist';
  const looked = analysis.shortest ? undefined : howFar(analysis, 'shortest');
  const unit = `It takes ${counted(commands.length, 'command')}, and only a change of room is a move.`;
  return `${length}, ${doubt}${inBrackets(looked)}. ${unit}`;
}

/** What a trap is, as a sentence. */
export function trapText({ command, from, to, reason, carrying }: Trap, outcome: Outcome): string {
  const items = carrying?.map((item) => `the ${item}`);
  const load = !items ? '' : `, carrying ${items.length > 0 ? `only ${someOf(items, 'and')}` : 'nothing'},`;
  return `After ${quoted(command)} ${from === to ? 'in' : 'from'} ${from}${load} the game can no longer be won${withSeed(outcome)}: ${reason}.`;
}

/** The player for whom a world without a trap has none. */
export function carefulPlayer(outcome: Outcome): string {
  const lives = outcome.assumes.lives === undefined ? '' : ' and keeps a life';
  const setting = fromStart(outcome);
  // Where rules can tell where things lie, the win that is left may itself need a drop.
  const drops = outcome.mayDrop ? 'has dropped nothing so far' : 'drops nothing';
  return `player who ${drops}${lives}${setting && `, playing${setting}`}`;
}

/** The clause that goes with "no trap" in a world that has a losing ending. */
export function lossIsNoTrap({ endings }: Analysis): string | undefined {
  const canLose = endings.some(({ ending, play }) => ending === 'lost' && play !== undefined);
  return canLose ? 'a losing ending does not count' : undefined;
}

/** What it means that there is no trap. */
export function noTrapText(analysis: Analysis): string {
  const { lives } = analysis.assumes;
  const aside = lossIsNoTrap(analysis);
  const loss =
    lives === undefined ? '' : ` ${counted(lives, 'wrong answer')} end${lives === 1 ? 's' : ''} the game.`;
  return `There is no way to get stuck for a ${carefulPlayer(analysis)}${aside === undefined ? '' : `; ${aside}`}.${loss}`;
}

/** ` without dropping an item`, if a player who drops things might enter rooms that the analysis finds no way into. */
export function withoutDrops({ dropsMayHelp }: Analysis): string {
  return dropsMayHelp ? ' without dropping an item' : '';
}

/** The clause that says which rooms are unreachable: `no play enters "Attic"`. It names at `most` so many. */
export function noPlayEnters(analysis: Analysis, rooms: readonly string[], most = MOST_NAMED): string {
  const names = someOf(rooms.map(quoted), 'or', most);
  return `no play${fromStart(analysis)} enters ${names}${withoutDrops(analysis)}`;
}

/** The clause that says that there is no perfect game. */
export function noPerfectGame(analysis: Analysis): string {
  const wins = analysis.verdict === 'no-goal' ? '' : ' and then wins';
  return `no single play${fromStart(analysis)} enters every room${wins}${withoutDrops(analysis)}`;
}

/** A clause as a sentence. */
export function asSentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}

/** What an author calls the things that no solver can judge. */
const UNSUPPORTED: Readonly<Record<string, string>> = {
  'option;aliases-only': 'the friendly parser with only aliases',
};

/** Why an answer is undecided: what no solver can judge, or else the `usual` words for a search that ran out. */
export function whyUndecided({ unsupported, obstacle }: Outcome, usual: string): string {
  if (!unsupported) return obstacle ?? usual;
  const things = new Set(unsupported.toReversed().map((each) => UNSUPPORTED[each] ?? quoted(each)));
  return `the analysis cannot judge worlds that use ${inWords([...things], 'or')}`;
}

/** A number of states, rounded down once it is in the millions: `2.3 million states`. */
export function statesText(states: number): string {
  if (states < 1e6) return counted(states, 'state');
  const millions = states < 1e7 ? Math.floor(states / 1e5) / 10 : Math.floor(states / 1e6);
  return `${millions.toLocaleString('en')} million states`;
}

/** What the search for each answer looks for, and what it means that it has found none. */
const SEARCHES: Readonly<Record<ProofQuestion, { readonly sought: string; readonly missed: string }>> = {
  verdict: { sought: 'a win', missed: 'no win' },
  shortest: { sought: 'a win with fewer moves', missed: 'none' },
  trap: { sought: 'a trap', missed: 'no trap' },
  unreachable: { sought: 'a way into each room', missed: 'no way into some rooms' },
  endings: { sought: 'a way to each ending', missed: 'not reached' },
  unused: { sought: 'a way to run each rule', missed: 'not run' },
  perfect: { sought: 'a perfect game', missed: 'no perfect game' },
};

/** What is being done about a question: `Looking for a trap`. */
export function lookingFor(question: ProofQuestion): string {
  return `Looking for ${SEARCHES[question].sought}`;
}

/** Whether a question is still being worked on. */
export function isPending({ pending }: Analysis, question: ProofQuestion): boolean {
  return pending?.includes(question) ?? false;
}

/** How far the search for an undecided answer went, if states were counted: `no trap in 2 million states; not proved`. */
export function howFar(analysis: Analysis, question: ProofQuestion): string | undefined {
  const states = isPending(analysis, question) ? undefined : analysis.looked?.[question];
  return states ? `${SEARCHES[question].missed} in ${statesText(states)}; not proved` : undefined;
}

/** The usual reason for an undecided answer. */
export const TOO_MANY_WAYS = 'there are too many ways to try';

/** What stands in place of an answer that is pending or undecided, as a clause. */
export function openAnswer(analysis: Analysis, question: ProofQuestion): string {
  if (isPending(analysis, question)) return 'still being worked out';
  return howFar(analysis, question) ?? `${UNDECIDED}: ${whyUndecided(analysis, TOO_MANY_WAYS)}`;
}

/** How many of the endings some play reaches, and how many none does, as a clause. The rest are undecided. */
export function endingsText(analysis: Analysis): string {
  const { endings } = analysis;
  const reached = endings.filter(({ play }) => typeof play === 'object').length;
  const never = endings.filter(({ play }) => play === undefined).length;
  const open = endings.length - reached - never;
  const setting = fromStart(analysis);
  const doubt = isPending(analysis, 'endings') ? 'still being worked out' : UNDECIDED;
  const parts = [
    { count: reached, state: 'can be reached' },
    { count: never, state: 'can never be reached' },
    { count: open, state: `${open === 1 ? 'is' : 'are'} ${doubt}` },
  ].filter(({ count }) => count > 0);
  const looked = inBrackets(open > 0 ? howFar(analysis, 'endings') : undefined);
  const [only, other] = parts;
  if (only && !other) {
    const all = ['the one ending', 'both endings'][only.count - 1] ?? `all ${counted(only.count, 'ending')}`;
    return `${all} ${only.state}${setting}${looked}`;
  }
  const counts = parts.map(({ count, state }) => `${count.toLocaleString('en')} ${state}`);
  return `of ${counted(endings.length, 'ending')}${setting && `, playing${setting}`}, ${inWords(counts, 'and')}${looked}`;
}

/** The clause that says how many rules are proved never to run. */
export function neverRunText(outcome: Outcome, count: number): string {
  const setting = fromStart(outcome);
  return count === 0
    ? `every rule runs in some play${setting}`
    : `${counted(count, 'rule')} never run${count === 1 ? 's' : ''} in any play${setting}`;
}

/** The clause that says how many rules are not known to run, and why. */
export function doubtfulText(analysis: Analysis, count: number): string {
  return `${counted(count, 'rule')} ${count === 1 ? 'is' : 'are'} in doubt (${openAnswer(analysis, 'unused')})`;
}

/** Each time that the author asks to look further, the effort is multiplied by this. */
export const FURTHER = 8;

/** The name of the play that is shown for a world that cannot be won. */
export const FURTHEST = 'Furthest play found';
