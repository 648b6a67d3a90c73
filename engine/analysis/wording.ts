// The analysis in the words that the editor and the command line share. Each sentence holds what it assumes.
import { inWords } from '../base/near';
import { counted, quoted } from '../base/text';
import type { Analysis, Outcome, Trap } from './answers';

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
  return `player who drops nothing${lives}${setting && `, playing${setting}`}`;
}

/** What it means that there is no trap. */
export function noTrapText(outcome: Outcome): string {
  const { lives } = outcome.assumes;
  const loss =
    lives === undefined ? '' : ` ${counted(lives, 'wrong answer')} end${lives === 1 ? 's' : ''} the game.`;
  return `There is no way to get stuck for a ${carefulPlayer(outcome)}.${loss}`;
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
  ...{ on: 'rules', onenter: 'rules', onturn: 'rules', gate: 'gates', dark: 'darkness', scenery: 'scenery' },
  carry: 'items carried from the start',
  'option;aliases-only': 'the friendly parser with only aliases',
};

/** Why an answer is undecided: what no solver can judge, or else the `usual` words for a search that ran out. */
export function whyUndecided({ unsupported, obstacle }: Outcome, usual: string): string {
  if (!unsupported) return obstacle ?? usual;
  const things = new Set(unsupported.toReversed().map((each) => UNSUPPORTED[each] ?? quoted(each)));
  return `the analysis cannot judge worlds that use ${inWords([...things], 'or')}`;
}
