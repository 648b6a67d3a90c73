// Why a turn came out as it did, in words for the author.
import { wordsOf } from '../base/text';
import { conditionInWords, conditionsInWords } from '../model/clause-wording';
import type { Condition } from '../model/clauses';
import { alternativesOf, type LineId } from '../model/records';
import { clauseRecordsById, labelOf, type ClauseRecord } from '../world/clause-records';
import { findRoom, type World } from '../world/world';
import { isDark } from './conditions';
import { continues } from './effects';
import type { RuleTrace, Turn } from './game';
import type { PlayedTurn } from './playthrough';
import { phrasingKey } from './rephrasing';

/** What came of one line with clauses. Its label and its outcome read on as a sentence. */
export interface Reason {
  readonly line: LineId;
  readonly label: string;
  readonly outcome: string;
  /** False if a condition failed. */
  readonly held: boolean;
  /** It is unlikely to be what the author is looking for, such as a rule for every turn that did not run. */
  readonly minor: boolean;
}

/** With more rules of other rooms than this that know a command, none of them stands out. */
const MOST_ELSEWHERE = 3;

/** What was the case in place of a condition. */
function factAgainst(failed: Condition, value: number | undefined): string {
  const not = failed.unless ? '' : ' not';
  switch (failed.test) {
    case 'has':
      return `they did${not}`;
    case 'here':
    case 'lies':
      return `it did${not}`;
    case 'near':
      return failed.unless ? 'it was at hand' : 'it was neither';
    case 'in':
      return failed.unless ? 'they were' : 'they were elsewhere';
    case 'flag':
      return failed.unless ? 'it was set' : 'it was 0';
    case '=':
    case '<':
    case '>':
      return `it was ${value ?? 0}`;
  }
}

function outcomeOf({ kind, effects }: ClauseRecord, { failed, value }: RuleTrace): string {
  if (failed)
    return `${kind === 'gate' ? 'opens' : 'runs'} only if ${conditionInWords(failed)}, but ${factAgainst(failed, value)}.`;
  if (kind !== 'on') return 'ran.';
  return continues(effects) ? 'ran, and let the command go on.' : 'answered.';
}

/** A rule by the wording of its command that is most like what was typed. */
function labelFor(record: ClauseRecord, input: string): string {
  const typed = phrasingKey(input);
  const wordings = record.kind === 'on' ? alternativesOf(record.subject) : [];
  return (
    wordings.find((each) => phrasingKey(each) === typed) ??
    wordings.find((each) => wordsOf(phrasingKey(each))[0] === wordsOf(typed)[0]) ??
    labelOf(record)
  );
}

/** The darkness of the player's room, if the turn told of it. */
function darknessIn(world: World, { game, output }: Turn): Reason[] {
  const room = findRoom(world, game.room);
  if (!room?.dark || !output.some(({ key }) => key === 'dark') || !isDark({ world, game, room })) return [];
  const { id, conditions } = room.dark;
  const outcome = conditions.length > 0 ? `lasts while ${conditionsInWords(conditions)}.` : 'never lifts.';
  return [{ line: id, label: labelOf({ kind: 'dark', subject: '' }), outcome, held: true, minor: false }];
}

/** The rules and gates that a turn tried, in order, and then the darkness if it hid anything. */
export function reasonsFor(world: World, turn: PlayedTurn): Reason[] {
  const records = clauseRecordsById(world);
  const tried = (turn.trace ?? []).flatMap((trace) => {
    const record = records.get(trace.line);
    const isElsewhere = record?.room !== undefined && trace.failed?.test === 'in';
    return record ? { trace, record, isElsewhere } : [];
  });
  const elsewhereIsMinor =
    tried.some(({ trace, record }) => record.kind === 'on' && !trace.failed && !continues(record.effects)) ||
    tried.filter(({ isElsewhere }) => isElsewhere).length > MOST_ELSEWHERE;
  const reasons = tried.map(({ trace, record, isElsewhere }) => ({
    line: trace.line,
    label: labelFor(record, turn.input ?? ''),
    outcome: outcomeOf(record, trace),
    held: !trace.failed,
    minor:
      trace.failed !== undefined &&
      (record.kind === 'on' ? isElsewhere && elsewhereIsMinor : record.kind !== 'gate'),
  }));
  return [...reasons, ...darknessIn(world, turn)];
}
