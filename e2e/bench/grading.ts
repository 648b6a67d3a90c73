// Thirty students' programs through the built command, Node's start included.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUGS, planted, RIGHT_JAVASCRIPT, RIGHT_PYTHON } from '../../engine/testing/students';
import { roomwright } from '../driver/command';

const CLASS_SIZE = 30;

const buggy = (index: number) => {
  const [, , , from, to] = BUGS[Math.floor((index * BUGS.length) / CLASS_SIZE)];
  return planted(from, to);
};

const UNRULY = [
  'while True: pass',
  'while True: print("spam")',
  planted('bag.remove(item)', 'while True: pass'),
  `${RIGHT_PYTHON}\nimport time; time.sleep(600)`,
  `import subprocess, sys\nsubprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])\n${RIGHT_PYTHON}`,
];

const JAVASCRIPT_BUGS = [
  ['Goodbye!', 'Bye!'],
  ['keys()].join', 'keys()].sort().join'],
  ['to.push', 'to.unshift'],
  ['locks.delete', 'locks.has'],
  ['if (next !== here) ', ''],
] as const;

const CLASSES: Readonly<Record<string, [extension: string, source: (index: number) => string]>> = {
  'Python, all right': ['py', () => RIGHT_PYTHON],
  'Python, a bug in each': ['py', buggy],
  'Python, five of them unruly': ['py', (index) => UNRULY[index / 6] ?? buggy(index)],
  'JavaScript, all right': ['js', () => RIGHT_JAVASCRIPT],
  'JavaScript, a bug in each': ['js', (index) => planted(...JAVASCRIPT_BUGS[index % 5], RIGHT_JAVASCRIPT)],
};

/** A row for each class. */
export function benchGrading(): Record<string, unknown> {
  const rows = Object.entries(CLASSES).map(([name, [extension, source]]) => {
    const folder = mkdtempSync(join(tmpdir(), 'roomwright-'));
    for (let index = 0; index < CLASS_SIZE; index++)
      writeFileSync(join(folder, `student-${index + 10}.${extension}`), source(index));
    const began = performance.now();
    const { stdout } = roomwright(['grade', join(folder, '*'), '--json']);
    const seconds = Math.round((performance.now() - began) / 1000);
    rmSync(folder, { recursive: true });
    const grades = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    return [name, { seconds, graded: grades.length, passed: grades.filter(({ passed }) => passed).length }];
  });
  return Object.fromEntries(rows);
}
