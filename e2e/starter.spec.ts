// The Python starter, from the editor and from the command line.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { pythonPath, without } from '../engine/testing/machine';
import { roomwright } from './driver/command';
import { expect, HOUSE, test, WITHOUT_EDITOR } from './driver/fixture';

test('the Export menu writes a starter that plays, says what it lacks, and asks before replacing its data', async ({
  home,
}) => {
  test.skip(...without('python'));
  const author = await home.open(`${HOUSE}option;score\nnpc;Hall;Cook;Hello.\n`);
  const exportStarter = async () => {
    await author.button('Export').click();
    await author.page.getByRole('menuitem', { name: 'Python Starter…' }).click();
  };
  // A download replaces no file.
  if (!author.app.inBrowser) {
    home.write('mine.json', 'mine');
    await author.app.answer({ path: home.path('mine.py') });
    await exportStarter();
    await expect.poll(() => author.app.asked()).toEqual([expect.stringContaining('Replace "mine.json"?')]);
    expect([home.read('mine.json'), existsSync(home.path('mine.py'))]).toEqual(['mine', false]);
  }

  await author.app.answer({ path: home.path('game.py') });
  await exportStarter();
  const dialog = author.page.getByRole('dialog');
  await author.app.exported(author.page, 'game.py and game.json');
  await expect(dialog).toContainText('Left out 1 character');
  await expect(dialog).toContainText('The full Python export plays all of it.');
  const printed = execFileSync(pythonPath(), [home.path('game.py')], { input: 'go east\nquit\n' });
  expect(String(printed)).toMatch(/== Kitchen ==[^]*Goodbye!\s+Score: 2 of 3\.\s+$/);
});

test(
  "a starter and a full program replace each other's data, but no other file",
  WITHOUT_EDITOR,
  ({ home }) => {
    const convert = (out: string, ...options: string[]) =>
      roomwright(['convert', home.path('world.txt'), home.path(out), ...options]);
    const written = () => [
      home.read('game.py').includes('class Game'),
      JSON.parse(home.read('game.json')).start,
    ];
    home.write('world.txt', HOUSE);
    home.write('mine.json', '{"scores": [3]}');
    expect(convert('mine.py', '--to', 'starter')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('would replace mine.json'),
    });
    expect([home.read('mine.json'), existsSync(home.path('mine.py'))]).toEqual(['{"scores": [3]}', false]);

    convert('game.py');
    expect(written()).toEqual([true, 'Hall']);
    home.write('world.txt', 'room;Cave;\n');
    convert('game.py', '--to', 'starter');
    expect(written()).toEqual([false, 'Cave']);
    home.write('world.txt', 'room;Pit;\n');
    convert('game.py');
    expect(written()).toEqual([true, 'Pit']);
  },
);

test('convert says when it has replaced a starter that was extended', WITHOUT_EDITOR, ({ home }) => {
  const world = home.write('world.txt', 'room;Cave;\noption;score\n');
  const convert = () => roomwright(['convert', world, home.path('game.py'), '--to', 'starter']);
  expect([convert().stderr, convert().stderr]).toEqual(['', '']);
  home.write('game.py', `${home.read('game.py')}print("Mine")\n`);
  expect(convert()).toMatchObject({ status: 0, stderr: expect.stringContaining('had been changed') });
});
