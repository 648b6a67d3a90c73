// Adding, changing and reordering the lines that have clauses.
import { lineNumbers } from '../document/difference';
import type { LineOf } from '../document/document';
import { clausesOf, printEntry, valuesOf } from '../document/entry';
import { KINDS, type Values } from '../kinds/table';
import { printClauses, type Clauses } from '../model/clauses';
import type { LineId, RuleKind, WrittenRule } from '../model/records';
import type { ClauseRecord } from '../world/clause-records';
import { commandFormer } from '../world/command-forms';
import { deadRules } from '../world/dead-rules';
import { noRoomCalled } from '../world/problem';
import { roomNamed, type World } from '../world/world';
import { add, nameRefusal, type Edit, type Step } from './edit';
import { rivalsOf } from './recipes/placing';
import { addRecord, changeRecord } from './records';
import { rewordingOf } from './rewording';

/** The line of a rule, a gate, a darkness or a changing line. */
export type ClauseLine = LineOf<ClauseRecord['kind']>;

/** Those of some lines that are in the document and have clauses. */
export function clauseLines({ document }: World, ids: readonly LineId[]): ClauseLine[] {
  const numbers = lineNumbers(document);
  return ids
    .map((id) => document.lines[(numbers[id] ?? 0) - 1])
    .filter((line): line is ClauseLine => line?.entry !== undefined && clausesOf(line.entry) !== undefined);
}

/** The first rule whose `*` always answers a command, in a room or anywhere if that is empty. */
function catchAllOf(world: World, room: string, command: string): WrittenRule | undefined {
  const formsOf = commandFormer(world);
  const wider = formsOf(command).flatMap(({ key, coveredBy }) => coveredBy.filter((each) => each !== key));
  return rivalsOf(world, { kind: 'on', room }).find(
    (rule) => rule.conditions.length === 0 && formsOf(rule.command).some(({ key }) => wider.includes(key)),
  );
}

/** Adds a rule after the others of its kind, or else before one whose `*` would always answer in its stead. */
export function addRule<K extends RuleKind>(world: World, kind: K, values: Values<K>): Edit {
  const edit = addRecord(world, kind, values);
  const { room = '', command }: Partial<Values<'on'>> = values;
  const catchAll = command === undefined ? undefined : catchAllOf(world, room, command);
  if (!catchAll || 'refused' in edit) return edit;
  return { ...edit, revisions: edit.revisions.map((each) => ({ ...each, before: catchAll.id })) };
}

/** Rewrites a line's conditions and effects. Refused if the line could not be read afterwards. */
export function setClauses(world: World, line: ClauseLine, clauses: Clauses): Edit {
  return changeRecord(world, line, { clauses: printClauses(clauses) });
}

/** Makes a rule hold in one room. With a blank name it holds anywhere. */
export function setRuleRoom(world: World, line: ClauseLine, wanted: string): Edit {
  const name = wanted.trim();
  const room = name === '' ? '' : roomNamed(world, name)?.name;
  return room === undefined ? { refused: noRoomCalled(name) } : changeRecord(world, line, { room });
}

/** Changes what sets a rule off. It keeps its place, its room and its clauses. Only an `on` rule takes the command. */
export function setTrigger(world: World, line: ClauseLine, kind: RuleKind, command: string): Edit {
  const { room, clauses } = valuesOf(line.entry);
  const text = printEntry(add(kind, { room, command: command.trim(), clauses }).add);
  const refusal = kind === 'on' ? nameRefusal('command', command) : undefined;
  const renamings = kind === 'on' ? rewordingOf(world, line.id, command) : [];
  return refusal ?? { name: 'Change trigger', revisions: [{ rewrite: line.id, text }], renamings };
}

/** Moves a line to the other side of another. All the rest keep their order. */
export function moveRule({ document }: World, line: ClauseLine, past: ClauseLine): Step {
  const name = `Move ${KINDS[line.entry.kind].noun}`;
  const numbers = lineNumbers(document);
  const [from = 0, to = 0] = [numbers[line.id], numbers[past.id]];
  const before = to < from ? past : document.lines[to];
  if (before) return { name, revisions: [{ move: line.id, before: before.id }] };
  // Nothing can be moved below a file's last line, so the lines in between come up instead.
  return { name, revisions: document.lines.slice(from).map(({ id }) => ({ move: id, before: line.id })) };
}

/** The first of the earlier rules that hide a rule, if it is hidden. */
export function hiderOf(world: World, { id }: ClauseLine): ClauseLine | undefined {
  const dead = deadRules(world).find((rule) => rule.id === id);
  const hiders = dead && 'hiddenBy' in dead ? dead.hiddenBy : [];
  const first = world.settings.rules.find((rule) => hiders.includes(rule.id));
  return first && clauseLines(world, [first.id])[0];
}

/** Puts a copy of a line above it, so that the line itself is the later of the two. */
export function duplicateRule({ id, entry }: ClauseLine): Step {
  return { name: `Duplicate ${KINDS[entry.kind].noun}`, revisions: [{ add: entry, before: id }] };
}
