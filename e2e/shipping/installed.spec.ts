// The npm package, installed in an empty folder.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROJECT } from '../driver/app';
import { expect, HOUSE, test, type Home } from '../driver/fixture';
import { flagsFor, opensPlaysAndSaves } from './outside';

const PROGRAM = `import { analyse, play, readWorld, type Game } from 'roomwright';
const world = readWorld(${JSON.stringify(HOUSE)});
const end: Game = (analyse(world).walkthrough ?? []).reduce((game, command) => game.step(command), play(world));
// @ts-expect-error The types are real ones.
const wrong: number = end.ending;
console.log(wrong);
`;

const SOURCES: Record<string, (home: Home) => string> = {
  'a tarball'(home) {
    const said = execFileSync('npm', ['pack', '--silent', '--pack-destination', home.path()], {
      cwd: PROJECT,
      encoding: 'utf8',
    });
    return home.path(said.trim().split('\n').at(-1) ?? '');
  },
  // This installs the last commit.
  'a git URL': () => `git+${pathToFileURL(PROJECT).href}`,
};

for (const [name, sourceFor] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the editor, the commands and the typed engine all work`, async ({ home }) => {
    test.skip(process.platform !== 'linux', 'It starts Electron through a shell script.');
    const run = (program: string, ...words: string[]) => {
      const { status, stdout, stderr } = spawnSync(program, words, {
        cwd: home.path(),
        encoding: 'utf8',
        input: 'look\n',
      });
      expect(status, stdout + stderr).toBe(0);
      return stdout;
    };
    home.write('package.json', '{}');
    run('npm', 'install', '--no-audit', '--no-fund', sourceFor(home));
    const command = home.path('node_modules/.bin/roomwright');

    run(command, 'new', 'grid.txt', '--grid', '2x2');
    expect(run(command, 'check', 'grid.txt')).toContain('Unreachable rooms: none');
    home.write('look.transcript', run(command, 'play', 'grid.txt'));
    expect(run(command, 'test', 'grid.txt', 'look.transcript')).toContain('passes (1 command)');
    expect(run(command, 'convert', 'grid.txt', 'grid.html')).toBe('grid.html: 4 rooms.\n');
    expect(run(command, 'convert', 'grid.txt', 'grid.pdf')).toBe('grid.pdf: 4 rooms.\n');

    home.write('program.mts', PROGRAM);
    run(join(PROJECT, 'node_modules/.bin/tsc'), 'program.mts', '--strict', '--module', 'nodenext');
    expect(run('node', 'program.mjs')).toBe('won\n');
    expect(run('node', '-p', "require('roomwright/world.schema.json').title")).toBe('Roomwright world\n');
    // Where the command looks for Electron when nothing overrides it.
    run(
      'node',
      '-p',
      "require('module').createRequire(require.resolve('roomwright')).resolve('electron/install.js')",
    );

    const flags = flagsFor(home).join(' ');
    chmodSync(home.write('runtime/electron', `#!/bin/sh\nexec "$ELECTRON_EXEC_PATH" ${flags} "$@"\n`), 0o755);
    await opensPlaysAndSaves(home, [command], { ELECTRON_OVERRIDE_DIST_PATH: home.path('runtime') });
  });
}
