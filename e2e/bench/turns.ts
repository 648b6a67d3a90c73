// One turn of a game with 2,000 rules, for rules that are typical and for those that cost the most.
import { start, step } from '../../engine/play/step';
import { gridWorld, worldOf } from '../../engine/testing/worlds';
import { percentile } from './measures';

const RULES = 2000;
const TURNS = 2000;
const roomOf = (index: number) => `Room ${1 + (index % 10)}-${1 + (Math.floor(index / 10) % 10)}`;
const itemOf = (index: number) => `thing-${index % 300}`;
const VERBS = ['push', 'pull', 'rub', 'open', 'light'];

const SORTS: Readonly<Record<string, (index: number) => string>> = {
  mixed(index) {
    const [room, item] = [roomOf(index), itemOf(index)];
    if (index % 10 === 0)
      return `onturn;;if clock${index % 7} < 500;unless has ${item};add clock${index % 7} 1`;
    if (index % 10 === 1) return `onenter;${room};unless seen${index};set seen${index};points 1;say New.`;
    return `on;${room};${VERBS[index % 5]} ${item}|use ${item};if near ${item};add count${index % 50} 1;put ${item};say Done.`;
  },
  'all know the command, and fail': (index) => `on;;*;unless flag${index};if has missing-${index};say No.`,
  'all run on every turn': (index) => `onturn;;unless has missing-${index};add flag${index} 1`,
};

/** A row for each sort of world, with each parser. */
export function benchTurns(): Record<string, unknown> {
  const items = Array.from({ length: 300 }, (_, index) =>
    index < 20 ? `carry;${itemOf(index)}` : `item;${roomOf(index)};${itemOf(index)}`,
  );
  const inputs = [
    'go east',
    'push thing-5',
    'look',
    'go south',
    'drop thing-3',
    'take thing-3',
    'use thing-8',
    'go west',
    'go north',
    'dance',
  ];
  const rows = Object.entries(SORTS).flatMap(([sort, rule]) =>
    ['plain', 'friendly'].map((parser) => {
      const rules = Array.from({ length: RULES }, (_, index) => rule(index));
      const world = worldOf(
        gridWorld(10, 10),
        ...items,
        ...rules,
        parser === 'friendly' ? 'option;friendly' : '',
      );
      if (world.settings.rules.length !== RULES) throw new Error(`Some rules of "${sort}" cannot be used.`);
      let { game } = start(world);
      const times = Array.from({ length: TURNS }, (_, turn) => {
        const before = performance.now();
        ({ game } = step(world, game, inputs[turn % inputs.length]));
        return performance.now() - before;
      });
      const [median, slow] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(2));
      return [
        `${sort}, ${parser}`,
        { 'turn, ms': `${median} / ${slow}`, 'first turn, ms': times[0].toFixed(0) },
      ];
    }),
  );
  return Object.fromEntries(rows);
}
