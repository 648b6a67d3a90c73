import { beforeEach, expect, test } from 'vitest';
import { ownPlan } from '../grading/plan';
import { graded } from '../testing/grading';
import { pythonPath, without } from '../testing/machine';
import { planted, RIGHT_JAVASCRIPT, RIGHT_PYTHON } from '../testing/students';

beforeEach(({ skip }) => skip(...without('python')));

const plan = ownPlan(1);
const OWN_WORLD = 'room;Mine;Not the one to be played.\n';
const WRONG = 'print("not this one")';

test.for([
  [
    'the world beside it',
    { 'g.py': planted('"world.txt"', '__file__.replace("g.py", "world.txt")'), 'world.txt': OWN_WORLD },
  ],
  [
    'a module, which uses another',
    { 'g.py': 'import rules', 'rules.py': 'from parts.loop import *', 'parts/loop.py': RIGHT_PYTHON },
  ],
  ['a file of its own', { 'g.py': planted('"Goodbye!"', 'open("bye.txt").read()'), 'bye.txt': 'Goodbye!' }],
  [
    'a folder that it names',
    { 'g.py': 'import sys\nsys.path.append("lib")\nimport loop', 'lib/loop.py': RIGHT_PYTHON },
  ],
  [
    'a world in a folder',
    { 'g.py': planted('"world.txt"', '"data/world.txt"'), 'data/world.txt': OWN_WORLD },
  ],
  [
    'a JavaScript module',
    {
      'g.js': 'import "./lib/play.cjs";',
      'lib/play.cjs': RIGHT_JAVASCRIPT,
      'package.json': '{"type":"module"}',
    },
  ],
  ['a package', { 'g.js': 'require("play");', 'node_modules/play/index.js': RIGHT_JAVASCRIPT }],
] as const)('a file finds %s', async ([, files]) => {
  expect(await graded(files, { plan })).toMatchObject({ passed: true, main: null });
});

test("a file does not get its classmates' files", async () => {
  const program = `import os\nassert len(os.listdir()) == 2\n${RIGHT_PYTHON}`;
  expect((await graded({ 'ada.py': program, 'bo.py': WRONG, 'marks.csv': '' }, { plan })).passed).toBe(true);
});

test.for([
  ['quest.py', { 'quest.py': RIGHT_PYTHON, 'notes.txt': '', 'test_quest.py': WRONG, '.hidden.py': WRONG }],
  ['run.py', { 'game.py': RIGHT_PYTHON, 'run.py': 'import game' }],
  ['main.py', { 'main.py': RIGHT_PYTHON, 'game.py': WRONG }],
  ['Game.PY', { 'Game.PY': RIGHT_PYTHON, 'old.py': WRONG }],
  [
    'zip (2)/src/a.py',
    { 'zip (2)/src/a.py': RIGHT_PYTHON, '__MACOSX/a.py': WRONG, 'env/pyvenv.cfg': '', 'env/b.py': WRONG },
  ],
] as const)('a folder is started by its %s', async ([main, files]) => {
  expect(await graded(files, { plan, given: '.' })).toMatchObject({ passed: true, main });
});

test.for([
  [
    '.',
    { 'a.py': '', 'b.js': '' },
    'Any of these could be the program: a.py, b.js. Name the file, or call it main.',
  ],
  ['.', { 'Game.java': '' }, 'The folder holds no .py or .js file.'],
  ['Game.java', { 'Game.java': '' }, 'It is neither a .py nor a .js file.'],
  ['gone.py', {}, 'There is no such file or folder.'],
] as const)('%s in %j is not started, with the cause', async ([given, files, error]) => {
  const grade = await graded(files, { plan, given });
  expect(grade).toMatchObject({ passed: false, error, milestones: [{ passed: false, run: false }] });
});

test.for([
  ['a b; $(x).game', ['{}']],
  ['a.game', ['-B', '{program}']],
  ['a.game', []],
  ['a.game', ['a.game']],
] as const)('a command starts %s with %j', async ([name, words]) => {
  const program = `import sys\nassert len(sys.argv) == 1\n${RIGHT_PYTHON}`;
  expect((await graded({ [name]: program }, { plan, template: [pythonPath(), ...words] })).passed).toBe(true);
});

test('a command runs in the copy of a folder, and one that does not exist is named', async () => {
  const files = { 'src/start': RIGHT_PYTHON };
  expect((await graded(files, { plan, given: '.', template: [pythonPath(), 'src/start'] })).passed).toBe(
    true,
  );
  expect((await graded(files, { plan, template: ['no-such-runner'] })).error).toBe(
    'Could not start no-such-runner. There is no such command.',
  );
});
