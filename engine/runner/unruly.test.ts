// Programs that do more, or less, than print wrong lines.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { firstFailed } from '../grading/grade';
import { ownPlan } from '../grading/plan';
import { RULES } from '../grading/rules';
import { graded } from '../testing/grading';
import { without } from '../testing/machine';
import { isRunning, javascriptWith, planted, RIGHT_JAVASCRIPT, RIGHT_PYTHON } from '../testing/students';

beforeEach(({ skip }) => skip(...without('python')));

const failureOf = async (program: string, options: Parameters<typeof graded>[1] = { plan: ownPlan(1) }) =>
  firstFailed(await graded({ 'game.py': program }, options))?.failure;

/** A file that programs add lines to: its path as a Python string, and its lines. */
function log() {
  const folder = mkdtempSync(join(tmpdir(), 'roomwright-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'log');
  const add = (value: string) => `print(${value}, file=open(${JSON.stringify(path)}, "a"), flush=True)`;
  return { add, lines: () => readFileSync(path, 'utf8').trim().split(/\r?\n/) };
}

const READS_ALL = javascriptWith(
  `for (const line of fs.readFileSync(0, 'utf8').split('\\n')) { process.stdout.write('> '); if (!play(line)) break; }`,
);

test.for([
  ['awaits each line, and would lose those typed ahead', 'game.js', RIGHT_JAVASCRIPT],
  ['reads all of its input first', 'game.js', READS_ALL],
  [
    'stops only when its input ends',
    'game.js',
    javascriptWith(
      `let on = process.stdout.write('> ') || true; require('readline').createInterface(process.stdin).on('line', (line) => on && (on = play(line)) && process.stdout.write('> '));`,
    ),
  ],
  [
    'repeats each command, as a transcript does',
    'game.py',
    planted('input("> ").split()', 'input("> "); print(words); words = words.split()'),
  ],
  [
    'ends its lines with spaces and CRLF',
    'game.py',
    `import sys\nprint = lambda text: sys.stdout.buffer.write((text + "  \\r\\n").encode())\n${planted('"> "', '">  "')}`,
  ],
  [
    'exits with status 3',
    'game.py',
    planted('show()\nwhile', 'import atexit, os\natexit.register(os._exit, 3)\nshow()\nwhile'),
  ],
])('a right program passes if it %s', async ([, name, program]) => {
  expect(firstFailed(await graded({ [name]: program }))).toBeUndefined();
});

test('a bug is found in a program that reads all of its input first', async () => {
  const grade = await graded({ 'game.js': planted('moves === 1', 'false', READS_ALL) });
  expect(firstFailed(grade).failure).toMatchObject({
    commands: ['take oar', 'go down'],
    rule: RULES['one-move'].text,
  });
});

test('a right program passes if it opens /dev/stdin', async ({ skip }) => {
  skip(...without('posix'));
  const program = planted('readFileSync(0', "readFileSync('/dev/stdin'", READS_ALL);
  expect((await graded({ 'game.js': program }, { plan: ownPlan(2) })).passed).toBe(true);
});

test('a game that goes on after its end without a prompt is caught', async () => {
  const loop = `process.stdout.write('> '); require('readline').createInterface(process.stdin).on('line', (line) => play(line) && process.stdout.write('> '));`;
  const grade = await graded({ 'game.js': javascriptWith(loop) }, { plan: ownPlan(1) });
  expect(firstFailed(grade).failure).toMatchObject({ commands: ['quit'], rule: RULES.end.text });
});

test('a program without a prompt is told that, and not of a command that it was never shown', async () => {
  expect(await failureOf(planted('input("> ")', 'input()'), { plan: ownPlan(1), timeout: 3 })).toMatchObject({
    summary: 'At the opening, it did not print the prompt "> ".',
    rule: RULES.prompt.text,
  });
});

test('a crash that loses unflushed output is still traced to its command', async ({ skip }) => {
  skip(...without('posix'));
  const holdsBack =
    'import atexit, io, os, sys\nsys.stdout = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(sys.stdout.getvalue()))\n';
  const failure = await failureOf(holdsBack + planted('bag.remove(item)', 'os.kill(os.getpid(), 9)'), {
    plan: ownPlan(3),
  });
  expect(failure).toMatchObject({ fault: 'crash', commands: ['take Map', 'drop Map'], smallest: true });
  expect(failure.summary).toMatch(/^After "drop Map", .*SIGKILL.*does not flush/);
});

test("a line end after the prompt is told as the prompt's fault", async () => {
  expect((await failureOf(planted('input("> ")', '(print("> ") or input())'))).rule).toBe(RULES.prompt.text);
});

test("a crash comes with its traceback, which names the student's file", async () => {
  const failure = await failureOf(planted('words == ["quit"]', 'words[0] == "quit" and len(words) == 1'));
  expect(failure).toMatchObject({ fault: 'crash', commands: [''] });
  expect(failure.summary).toBe(
    'After an empty line, it stopped with the error "IndexError: list index out of range".',
  );
  expect(failure.traceback).toMatch(/^Traceback[^]*File "game\.py", line \d+/);
});

test('a crash after the last line, and death by a signal, are crashes too', async ({ skip }) => {
  skip(...without('posix'));
  expect(await failureOf(`${RIGHT_PYTHON}\n1 / 0`)).toMatchObject({
    fault: 'crash',
    commands: ['quit'],
    line: null,
  });
  expect((await failureOf('import os\nos.kill(os.getpid(), 9)')).summary).toContain('signal SIGKILL');
});

test('a hang is ended and shrunk, and the later milestones are not run', async () => {
  const { add, lines } = log();
  const program = planted('bag.remove(item)', `import os, time; ${add('os.getpid()')}; time.sleep(600)`);
  const { milestones } = await graded({ 'game.py': program }, { timeout: 4 });
  expect(milestones.map(({ run, passed }) => [run, passed])).toEqual([
    [true, true],
    [true, true],
    [true, false],
    [false, false],
    [false, false],
  ]);
  expect(milestones[2].failure).toMatchObject({ fault: 'hang', commands: ['take Map', 'drop Map'] });
  expect(lines().map(Number).filter(isRunning)).toEqual([]);
});

test('a program that never starts its game is run once, and one that never stops is told so', async () => {
  const { add, lines } = log();
  const options = { timeout: 2, plan: ownPlan(1) };
  expect(await failureOf(`import time\n${add('1')}\ntime.sleep(600)`, options)).toMatchObject({
    fault: 'hang',
    commands: [],
  });
  expect(lines()).toHaveLength(1);
  const { summary } = await failureOf(`${RIGHT_PYTHON}\nimport time; time.sleep(600)`, options);
  expect(summary).toBe('After "quit", it did not stop within 2 seconds, so it was ended.');
});

test.for(['stdout', 'stderr'])('a flood on %s is ended, and little of it is kept', async (stream) => {
  const failure = await failureOf(`import sys\nwhile True: sys.${stream}.write("spam " * 50000)`);
  expect(failure.fault).toBe('flood');
  expect(JSON.stringify(failure).length).toBeLessThan(6000);
});

test.for(['False', 'True'])(
  'a child that is left running is ended and reported, with start_new_session=%s',
  async (away, { skip }) => {
    skip(...without('posix'));
    skip(
      away === 'True' && process.platform !== 'linux',
      'Only Linux can find a process that has left its group.',
    );
    const { add, lines } = log();
    const child = `subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"], start_new_session=${away})`;
    const failure = await failureOf(`import subprocess, sys\n${add(`${child}.pid`)}\n${RIGHT_PYTHON}`);
    expect(failure).toMatchObject({ fault: 'children', commands: ['quit'] });
    await expect.poll(() => lines().map(Number).filter(isRunning)).toEqual([]);
  },
);

test('a child that has finished is no fault', async () => {
  expect(
    await failureOf(`import subprocess, sys\nsubprocess.run([sys.executable, "-c", ""])\n${RIGHT_PYTHON}`),
  ).toBeUndefined();
});

test('each run has a fresh folder, which is removed afterwards', async () => {
  const { add, lines } = log();
  const program = `import os\nassert sorted(os.listdir()) == ["game.py", "world.txt"]\nopen("saved", "w")\n${add('os.getcwd()')}\n${RIGHT_PYTHON}`;
  expect(await failureOf(program)).toBeUndefined();
  expect(new Set(lines()).size).toBe(lines().length);
  expect(lines().filter(existsSync)).toEqual([]);
});
