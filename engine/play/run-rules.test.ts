import { expect, test } from 'vitest';
import { applyChange } from '../document/change';
import { retypeAll } from '../document/retype';
import { EVERY_KIND, worldOf } from '../testing/worlds';
import { updateWorld } from '../world/read';
import { rulesOf } from '../world/room';
import { replay } from './playthrough';
import { runRules } from './run-rules';
import { start } from './step';

const world = worldOf(EVERY_KIND);
const [hall] = world.rooms;

test("a room's locks, actions and questions compile to rules, with the lock before the challenge", () => {
  const outline = (room) =>
    rulesOf(room).map(
      ({ trigger, effects }) =>
        `${Object.values(trigger).join(' ')}: ${effects.map((each) => each.do).join()}`,
    );
  expect(outline(hall)).toEqual([
    'go north: message',
    'go north: pass,message,continue',
    'refusal sing: say',
    'take key: ask',
    'go north: ask',
  ]);
  expect(outline(world.rooms[1])).toEqual(['goal: win']);
});

test('a rule with continue hands on to the next, and one without has answered', () => {
  const run = (inventory: string[], subject: string) => {
    const { turn, answered } = runRules(
      { world, room: hall, game: { ...start(world).game, inventory } },
      'go',
      subject,
    );
    return [answered, turn.game.passed.size, ...turn.output.map(({ text }) => text)];
  };
  expect(run([], 'north')).toEqual([true, 0, 'It is bolted.']);
  expect(run(['key'], 'north')).toEqual([true, 1, 'You unlock the way north with the key.', 'Sure?']);
  expect(run(['key'], 'south')).toEqual([false, 0]);
});

test('an edit compiles only the rooms that it touches', () => {
  const text = EVERY_KIND.replace('Home.', 'Away.');
  const edited = updateWorld(world, applyChange(world.document, retypeAll(world.document, text)));
  expect(rulesOf(edited.rooms[0])).toBe(rulesOf(hall));
  expect(rulesOf(edited.rooms[1])[0].effects).toEqual([{ do: 'win', text: 'Away.' }]);
});

test('an action takes the place of a refusal, and not of an answer that reads like one', () => {
  const lines = ['room;A;', 'exit;A;in;A', 'lock;A;in;key', 'action;A;go in;Mine.', 'action;A;go out;Mine.'];
  const own = worldOf(...lines, "locktext;A;in;closed;You can't go in from here.");
  const turns = replay(own, ['go in', 'go out']).slice(1);
  expect(turns.map(({ output }) => output[0].text)).toEqual(["You can't go in from here.", 'Mine.']);
});
