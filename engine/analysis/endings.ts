// The endings of a world: each `goal` line, and each rule with `win` or `lose`.
import { lineNumbers } from '../document/difference';
import { linesOfKind } from '../document/document';
import type { LineId } from '../model/records';
import type { World } from '../world/world';
import type { EndingAnswer } from './answers';

/** A world's endings in file order, each with the play that is given for its line. A goal that a later line replaces has none. */
export function endingsOf(world: World, playOf: (id: LineId) => EndingAnswer['play']): EndingAnswer[] {
  const goals = world.rooms.flatMap(({ goal, lines }) =>
    (goal ? linesOfKind(lines, 'goal') : []).map(({ id }) => ({
      id,
      ending: 'won' as const,
      play: id === goal?.id ? playOf(id) : undefined,
    })),
  );
  const rules = world.settings.rules.flatMap(({ id, effects }): EndingAnswer[] => {
    const last = effects.at(-1)?.do;
    return last === 'win' || last === 'lose'
      ? [{ id, ending: last === 'win' ? 'won' : 'lost', play: playOf(id) }]
      : [];
  });
  const all = [...goals, ...rules];
  const numbers = all.length > 1 ? lineNumbers(world.document) : [];
  return all.sort((a, b) => (numbers[a.id] ?? 0) - (numbers[b.id] ?? 0));
}
