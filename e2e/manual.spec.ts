// Runs the manual's examples, page by page, in a folder where the package is as good as installed.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pythonPath, without } from '../engine/testing/machine';
import { PROJECT } from './driver/app';
import { expect, test } from './driver/fixture';
import { blocksOf, PAGES } from './driver/manual';

/** For each language, the file to put an example in, and the command that must accept it. */
const RUNNERS: Record<string, [file: string, command?: string]> = {
  python: ['example.py', 'python3'],
  js: ['example.mjs', 'node'],
  json: ['example.json', 'npx roomwright check'],
  text: ['example.txt', 'npx roomwright check'],
  input: ['input.txt'],
};

/** Runs a line in this system's own shell, sh or cmd, and gives what it printed. It must succeed without a warning. */
function run(line: string, cwd: string): string {
  const command = line
    .replaceAll('npx roomwright', 'node node_modules/roomwright/out/main/bin.js')
    .replaceAll('python3', () => `"${pythonPath()}"`);
  const env = { ...process.env, FORCE_COLOR: '0' };
  const { status, stdout, stderr } = spawnSync(command, {
    shell: true,
    cwd,
    env,
    encoding: 'utf8',
    input: '',
  });
  expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
  expect(stdout + stderr).not.toContain(': warning:');
  return stdout.replaceAll('\r\n', '\n');
}

const linesOf = (code: string) => code.split('\n').filter(Boolean);

for (const page of PAGES.filter((each) => blocksOf(each).length > 0)) {
  test(`the examples of ${page} run`, ({ home }) => {
    const blocks = blocksOf(page);
    if (blocks.some(({ language, code }) => language === 'python' || code.includes('python3')))
      test.skip(...without('python'));
    cpSync(join(PROJECT, 'worlds'), home.path('worlds'), { recursive: true });
    mkdirSync(home.path('node_modules'));
    symlinkSync(PROJECT, home.path('node_modules/roomwright'), 'junction');
    const { scripts } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
    let printed = '';
    for (const { language, mark, code } of blocks) {
      if (mark === 'output') {
        expect(printed).toBe(code);
      } else if (mark === 'setup') {
        // Building and installing have tests of their own.
        for (const [, script = ''] of code.matchAll(/npm (?:run )?(?!install|pack\b|run)([\w:]+)/g))
          expect(scripts).toHaveProperty([script]);
      } else if (language === 'sh') {
        printed = linesOf(code)
          .map((line) => run(line, home.path()))
          .join('');
      } else {
        expect(RUNNERS).toHaveProperty([language]);
        const [usual = '', command] = RUNNERS[language] ?? [];
        home.write(mark ?? usual, code);
        if (command) printed = run(`${command} ${mark ?? usual}`, home.path());
      }
    }
  });
}

test('every command in the manual means the same to sh, zsh and cmd', () => {
  // At a prompt, zsh and cmd pass a comment on as arguments. cmd has no single quotes, printf or $.
  const unportable = /[#'`$%^;~\\]|^\w+=|\b(printf|cat|ls|export)\s/;
  const lines = PAGES.flatMap(blocksOf).flatMap(({ language, code }) =>
    language === 'sh' ? linesOf(code) : [],
  );
  expect(lines).toContain('npm install && npm test');
  expect(lines.filter((line) => unportable.test(line))).toEqual([]);
});

test('every link in the manual leads to a file, and to a heading in it', () => {
  const broken = PAGES.flatMap((page) =>
    [
      ...readFileSync(join(PROJECT, page), 'utf8').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g),
    ].flatMap(([link, file, anchor]) => {
      const path = join(PROJECT, file ? join(dirname(page), file) : page);
      const headings = existsSync(path)
        ? Array.from(readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm), ([, title = '']) =>
            title
              .toLowerCase()
              .replace(/[^\w -]/g, '')
              .replaceAll(' ', '-'),
          )
        : undefined;
      return headings && (!anchor || headings.includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
