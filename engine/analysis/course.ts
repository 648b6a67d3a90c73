// The rules that a course sets for a data-driven world.
import { UNDECIDED } from '../base/step-budget';
import { counted, keyOf, quoted } from '../base/text';
import type { LineId } from '../model/records';
import { isShadowed } from '../model/verbs';
import type { Finding, Problem } from '../world/problem';
import type { Room, World } from '../world/world';
import type { Analysis } from './answers';
import { numbered } from './cautions';
import { noPerfectGame, noPlayEnters, whyUndecided, withSeed } from './wording';

export const COURSE = { rooms: 10, commands: 6 } as const;

/** The rooms with too few commands of their own: exits, distinct items, characters, and actions that can run. */
export function thinRooms({ rooms, settings }: World): { room: Room; commands: number }[] {
  return rooms.flatMap((room) => {
    const actions = room.actions.filter(({ command }) => !isShadowed(settings, room, command));
    const commands =
      room.exits.length + new Set(room.items.map(keyOf)).size + room.characters.length + actions.length;
    return commands < COURSE.commands ? { room, commands } : [];
  });
}

/** Why there is no perfect game to show, if there is none. */
export function whyImperfect(analysis: Analysis): string | undefined {
  const { perfect, verdict, unreachable } = analysis;
  if (typeof perfect === 'object') return undefined;
  if (perfect === UNDECIDED) return whyUndecided(analysis, 'the search for one ran out of budget');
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
