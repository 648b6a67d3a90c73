// Runs the manual's examples, page by page, in a folder where the package is as good as installed.
import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { PROJECT } from './driver/app';
import { expect, test } from './driver/fixture';
import { blocksOf, PAGES } from './driver/manual';

/** For each language, the file to put an example in, and the command that must accept it. */
const RUNNERS: Record<string, [file: string, ...command: string[]]> = {
  sh: ['example.sh', 'sh', '-e'],
  python: ['example.py', 'python3'],
  js: ['example.mjs', 'node'],
  json: ['example.json', 'npx', 'roomwright', 'check'],
  text: ['example.txt', 'npx', 'roomwright', 'check'],
};

for (const page of PAGES.filter((each) => blocksOf(each).length > 0)) {
  test(`the examples of ${page} run`, ({ home }) => {
    cpSync(join(PROJECT, 'worlds'), home.path('worlds'), { recursive: true });
    mkdirSync(home.path('node_modules'));
    symlinkSync(PROJECT, home.path('node_modules/roomwright'));
    chmodSync(
      home.write('bin/npx', '#!/bin/sh\nshift\nexec node node_modules/roomwright/out/main/bin.js "$@"\n'),
      0o755,
    );
    const env = {
      ...process.env,
      FORCE_COLOR: '0',
      PATH: `${home.path('bin')}${delimiter}${process.env.PATH}`,
    };
    const { scripts } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
    let printed = '';
    for (const { language, mark, code } of blocksOf(page)) {
      if (mark === 'output') {
        expect(printed).toBe(code);
      } else if (mark === 'setup') {
        // Building and installing have tests of their own.
        for (const [, script = ''] of code.matchAll(/npm (?:run )?(?!install|pack\b|run)([\w:]+)/g))
          expect(scripts).toHaveProperty([script]);
      } else {
        const [usual, program = '', ...words] = RUNNERS[language] ?? [''];
        home.write(mark ?? usual, code);
        const { status, stdout, stderr } = spawnSync(program, [...words, mark ?? usual], {
          cwd: home.path(),
          env,
          encoding: 'utf8',
          input: '',
        });
        expect(status, code + stdout + stderr).toBe(0);
        expect(stdout + stderr).not.toContain(': warning:');
        printed = stdout;
      }
    }
  });
}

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
