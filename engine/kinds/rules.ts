// The lines that have clauses: rules, and what holds only under conditions.
import { quoted } from '../base/text';
import { isCondition, isSpeech, type Effect } from '../model/clauses';
import { readClauses } from '../model/read-clauses';
import type { Conditional, LineId, RuleKind, settingsDraft } from '../model/records';
import { anchor, roomKind, worldKind, type Fault } from './define';
import { exit, extendExit } from './exits';

function readFault({ clauses }: { readonly clauses: string }): Fault | undefined {
  const { fault } = readClauses(clauses);
  return fault === undefined ? undefined : ['bad-clause', fault];
}

/** Why a line that only tests cannot be used. It may have the effects that are `allowed`. */
function effectFault(clauses: string, allowed: readonly Effect['do'][], advice: string): Fault | undefined {
  const stray = readClauses(clauses).written.find(
    ({ clause }) => clause && !isCondition(clause) && !allowed.includes(clause.do),
  );
  return (
    readFault({ clauses }) ?? (stray && ['bad-clause', `${quoted(stray.text)} cannot stand here. ${advice}`])
  );
}

function conditional(id: LineId, clauses: string): Conditional {
  const { conditions, effects } = readClauses(clauses);
  return { id, conditions, text: effects.find(isSpeech)?.text };
}

const readRule =
  (kind: RuleKind) =>
  (
    { room, command = '', clauses }: { room: string; command?: string; clauses: string },
    settings: ReturnType<typeof settingsDraft>,
    id: LineId,
  ) => {
    const { conditions, effects } = readClauses(clauses);
    settings.rules.push({ id, kind, room: room || undefined, command, conditions, effects });
    for (const effect of effects)
      if (effect.do === 'points') settings.points = (settings.points ?? 0) + effect.number;
  };

// Rules run in the order of the file, whatever their rooms, so they belong to the world.
export const on = worldKind({
  fields: { room: 'room', command: 'command', clauses: 'clauses' },
  noun: 'command rule',
  audience: 'game',
  json: ['on', 'The rules that answer typed commands, in the order that they are tried.'],
  fault: readFault,
  read: readRule('on'),
});

export const onenter = worldKind({
  fields: { room: 'room', clauses: 'clauses' },
  noun: 'arrival rule',
  audience: 'game',
  json: ['on_enter', 'The rules that run when the player arrives in a room, in order.'],
  fault: readFault,
  read: readRule('onenter'),
});

export const onturn = worldKind({
  fields: { room: 'room', clauses: 'clauses' },
  noun: 'turn rule',
  audience: 'game',
  json: ['on_turn', 'The rules that run at the end of a turn, in order.'],
  fault: readFault,
  read: readRule('onturn'),
});

export const gate = roomKind({
  fields: { room: 'room', direction: 'direction', clauses: 'clauses' },
  identity: ['room', 'direction'],
  noun: 'gate',
  audience: 'game',
  json: ['gates', 'The conditions under which each direction can be taken.'],
  hangsOn: { anchors: [anchor(exit, 'room', 'direction')], warning: ['gate-without-exit', 'exit', 'gate'] },
  fault: ({ clauses }) =>
    effectFault(clauses, ['say'], 'A gate has conditions, and may end with "say TEXT".'),
  read: ({ direction, clauses }, draft, { id }) =>
    extendExit(draft, direction, () => ({ gate: conditional(id, clauses) })),
  // Showing the room goes by it, as well as leaving.
  compile: null,
});

const WHILE_SHAPE = 'A "while" line has conditions, and ends with "say TEXT".';

export const whileLine = roomKind({
  fields: { room: 'room', clauses: 'clauses' },
  noun: 'changing line',
  audience: 'game',
  json: ['while', 'Further lines of the description, each shown while its conditions hold.'],
  fault: ({ clauses }) =>
    effectFault(clauses, ['say'], WHILE_SHAPE) ??
    (readClauses(clauses).effects.length === 0
      ? ['bad-clause', `There is no text. ${WHILE_SHAPE}`]
      : undefined),
  read: ({ clauses }, draft, { id }) => (draft.whiles ??= []).push(conditional(id, clauses)),
  compile: null,
});

export const dark = roomKind({
  fields: { room: 'room', clauses: 'clauses' },
  identity: ['room'],
  noun: 'darkness',
  unit: 'darkness line',
  audience: 'game',
  json: ['dark', 'The conditions under which the room is dark. With none it always is.'],
  fault: ({ clauses }) => effectFault(clauses, [], 'A "dark" line has only conditions.'),
  read: ({ clauses }, draft, { id }) => (draft.dark = conditional(id, clauses)),
  compile: null,
});
