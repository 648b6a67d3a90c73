// The rules that a course sets for a data-driven world.
import { UNDECIDED } from '../base/step-budget';
import { commandKey, counted, keyOf, quoted } from '../base/text';
import { alternativesOf, type LineId } from '../model/records';
import { isShadowed } from '../model/verbs';
import { deadRules } from '../world/dead-rules';
import type { Finding, Problem } from '../world/problem';
import type { Room, World } from '../world/world';
import type { Analysis } from './answers';
import { numbered } from './cautions';
import { howFar, noPerfectGame, noPlayEnters, whyUndecided, withSeed } from './wording';

export const COURSE = { rooms: 10, commands: 6 } as const;

/** By the `keyOf` a room's name, the first command of each of its rules that can run. */
function ruleCommands(world: World): Map<string, string[]> {
  const dead = new Set(deadRules(world).map(({ id }) => id));
  const commands = new Map<string, string[]>();
  for (const { id, kind, room, command } of world.settings.rules) {
    if (kind !== 'on' || room === undefined || dead.has(id)) continue;
    const [first = ''] = alternativesOf(command);
    if (!commands.get(keyOf(room))?.push(first)) commands.set(keyOf(room), [first]);
  }
  return commands;
}

/** The rooms with too few commands of their own: exits, distinct items and scenery, characters, and actions and rules that can run. */
export function thinRooms(world: World): { room: Room; commands: number }[] {
  const { rooms, settings } = world;
  const ofRules = ruleCommands(world);
  const scenery = new Map<string, string[]>();
  for (const { room = '', item } of settings.scenery)
    if (!scenery.get(keyOf(room))?.push(item)) scenery.set(keyOf(room), [item]);
  return rooms.flatMap((room) => {
    const items = new Set([...room.items, ...(scenery.get(keyOf(room.name)) ?? [])].map(keyOf));
    // A rule about one of the room's exits or characters adds no command.
    const own = [
      ...room.actions.map(({ command }) => command),
      ...(ofRules.get(keyOf(room.name)) ?? []),
    ].filter((command) => !isShadowed(settings, room, command));
    const commands =
      room.exits.length + items.size + room.characters.length + new Set(own.map(commandKey)).size;
    return commands < COURSE.commands ? { room, commands } : [];
  });
}

/** Why there is no perfect game to show, if there is none. */
export function whyImperfect(analysis: Analysis): string | undefined {
  const { perfect, verdict, unreachable } = analysis;
  if (typeof perfect === 'object') return undefined;
  if (perfect === UNDECIDED) {
    const looked = howFar(analysis, 'perfect');
    return looked === undefined
      ? whyUndecided(analysis, 'the search for one ran out of budget')
      : `the search found ${looked}`;
  }
  if (unreachable !== UNDECIDED && unreachable.length > 0) return noPlayEnters(analysis, unreachable, 10);
  return verdict === 'unwinnable' ? `the world cannot be won${withSeed(analysis)}` : noPerfectGame(analysis);
}

/** An error for each way in which a world falls short of the course rules. */
export function courseProblems(world: World, analysis: Analysis): Problem[] {
  const findings: [LineId, Finding][] = [];
  const report = (message: string, id = world.document.lines[0]?.id ?? 0) =>
    findings.push([id, { severity: 'error', code: 'course', message }]);
  const { length } = world.rooms;
  if (length < COURSE.rooms)
    report(`The course asks for ${COURSE.rooms} rooms, and this world has ${length}.`);
  if (!world.settings.options.has('score')) report('The course asks for a score. Add the line option;score.');
  const flaw = whyImperfect(analysis);
  if (flaw !== undefined) report(`The course asks for a perfect game, but ${flaw}.`);
  for (const { room, commands } of thinRooms(world)) {
    const advice = 'Add exits, items, characters or actions.';
    report(
      `${quoted(room.name)} has ${counted(commands, 'command')} of its own, and the course asks for ${COURSE.commands}. ${advice}`,
      room.id,
    );
  }
  return numbered(world, findings);
}
