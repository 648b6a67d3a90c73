// What the verdict, the list of problems and the status bar say, and that they agree.
import { roomwright } from './driver/command';
import { expect, HOUSE, test, WITHOUT_EDITOR } from './driver/fixture';

test('each mistake is listed once, counted in the status bar, and mended by its button', async ({ home }) => {
  const author = await home.open(
    `${HOUSE.replace('goal;Study;key', 'goal;Study;kye').replace('exit;', 'room;Pit;\nexit;')}` +
      'option;scroe\nexit;Kitchen;down;Pit\nat;Pit;1.25;0\n',
  );
  const expectEntries = async (...entries: RegExp[]) => {
    await expect(author.problems.getByRole('listitem')).toHaveText(entries);
    await expect(author.page.getByRole('contentinfo')).toContainText(`${entries.length} warning`);
  };
  const [option, overlap] = [/line 14 "scroe" is no OPTION/, /line 16 "Pit" overlaps "Kitchen"/];
  await expectEntries(
    /line 10 .* no kye exists\. Did you mean "key"\?/,
    /"Pit" has no way out/,
    option,
    overlap,
  );

  await author.button('Change to "key"').click();
  await expectEntries(/Trap .* Pit has no way out/, option, overlap);
  await author.button('Move them apart').press('Enter');
  await author.button('Change to "score"').press('Enter');
  await expectEntries(/Trap/);
  expect(await home.saved(author, 'at')).toContain('Pit;2;0');
  expect(home.read()).toContain('goal;Study;key;Home at last.');
});

test('the verdict names the seed, the starting cell, the drops and the lives', async ({ home }) => {
  const lines = 'option;choose-start\nlives;3\nchallenge;Hall;north;number;1;One?\n';
  const author = await home.open(`${HOUSE.replace('item;Kitchen;key', 'bury;key')}${lines}`);
  await expect(author.verdict).toHaveText(/^Winnable in \d moves? from row 0, column 0 with seed 0$/);
  await author.verdict.getByRole('button').click();
  await expect(author.page.getByRole('dialog')).toContainText(
    'There is no way to get stuck for a player who drops nothing and keeps a life, playing from row 0, column 0 with seed 0. 3 wrong answers end the game.',
  );
});

test(
  'check passes a world that another cell wins, and names a seed that loses',
  WITHOUT_EDITOR,
  ({ home }) => {
    const oneWay = HOUSE.replace('exit;Hall;east;Kitchen\n', '');
    expect(roomwright(['check', home.write('cell.txt', `${oneWay}option;choose-start\n`)])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Winnable in 2 moves from row 0, column 1.'),
    });

    const file = home.write('bury.txt', HOUSE.replace('item;Kitchen;key', 'lock;Hall;north;key\nbury;key'));
    const checks = ['0', '1', '2', '3', '4', '5'].map((seed) => roomwright(['check', '--seed', seed, file]));
    const won = checks.find(({ status }) => status === 0);
    const seed = Number(/warning: Seed (\d) buries the key in "Study"/.exec(won?.stdout ?? '')?.[1]);
    expect(checks[seed]).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(`Cannot be won with seed ${seed}.`),
    });
  },
);

test('check gives every one of many problems, as text and as JSON', WITHOUT_EDITOR, ({ home }) => {
  const faulty = Array.from({ length: 1200 }, (_, line) => `item;Nowhere;thing${line}\n`);
  const file = home.write('world.txt', `room;Hall;\n${faulty.join('')}`);
  const { stdout } = roomwright(['check', file]);
  expect(stdout.match(/: error: .*\n/g)).toHaveLength(1200);
  expect(stdout).toContain('No goal yet, leaving out the lines with errors.');
  expect(JSON.parse(roomwright(['check', '--json', file]).stdout).problems).toHaveLength(1200);
});
