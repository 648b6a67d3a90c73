import { roomwright } from './driver/command';
import { expect, test, WITHOUT_EDITOR } from './driver/fixture';

const MAZE = `<trizbort><map>
<room id="1" name="Maze" isStartRoom="yes"/><room id="2" name="Maze" x="160" description="All alike."/>
<line><dock index="0" id="1" port="e"/><dock index="1" id="2" port="w"/></line>
</map></trizbort>`;

test("an imported maze shows players its rooms' shared name", async ({ home }) => {
  const author = await home.start(home.write('maze.trizbort', MAZE));
  await expect(author.page.getByRole('dialog')).toContainText('Turned on the friendly parser');
  await author.button('OK').click();
  await author.play('e');
  await expect(author.transcript).toContainText(/== Maze ==\s*All alike\./);
  await author.app.answer({ path: home.path('world.txt') });
  expect(await home.saved(author, 'shown')).toEqual(['Maze 2;Maze']);
});

test('convert keeps the shared name only when asked to', WITHOUT_EDITOR, ({ home }) => {
  const converted = (...flags: string[]) => {
    roomwright(['convert', home.write('maze.trizbort', MAZE), home.path('world.txt'), ...flags]);
    return home.read();
  };
  expect(converted()).not.toMatch(/^(option|shown);/m);
  expect(converted('--friendly')).toMatch(/^option;friendly\nshown;Maze 2;Maze$/m);
});
