// When a change to a rule's command is a rename, which playthroughs follow.
import { commandKey, keyOf } from '../base/text';
import { alternativesOf, type LineId } from '../model/records';
import { parseCommand } from '../model/verbs';
import type { Renaming } from '../play/renaming';
import { phrasingKey } from '../play/rephrasing';
import type { World } from '../world/world';

/**
 * The rename, if exactly one alternative of a rule's command gives way to one new one. It is none while the old wording still
 * means something: to the game itself, or to another rule that can run in the same room. A last `*` takes in what other
 * rules answer, so that is none either.
 */
export function rewordingOf({ settings, idByName }: World, line: LineId, command: string): Renaming[] {
  const rule = settings.rules.find(({ id }) => id === line);
  if (!rule) return [];
  const keyFor = settings.options.has('friendly') ? phrasingKey : commandKey;
  const has = (field: string, wording: string) => alternativesOf(field).map(keyFor).includes(keyFor(wording));
  const [from, ...alsoGone] = alternativesOf(rule.command).filter((each) => !has(command, each));
  const [to, ...alsoNew] = alternativesOf(command).filter((each) => !has(rule.command, each));
  if (from === undefined || to === undefined || alsoGone.length + alsoNew.length > 0) return [];

  const roomOf = (name: string | undefined) => (name === undefined ? undefined : idByName.get(keyOf(name)));
  const room = roomOf(rule.room);
  const isShared = settings.rules.some(
    (other) =>
      other !== rule &&
      (room === undefined || (roomOf(other.room) ?? room) === room) &&
      has(other.command, from),
  );
  if (isShared || from.endsWith('*') || to.endsWith('*') || parseCommand(settings, keyFor(from))) return [];
  return [{ role: 'command', from, to, ...(room !== undefined && { room }) }];
}
