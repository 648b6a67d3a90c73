import { roomwright } from './driver/command';
import { expect, test, WITHOUT_EDITOR } from './driver/fixture';

const PROGRAM = `def main():
    rooms = {
        'Boathouse': {'East': 'Jetty', 'item': 'Spare Oar'},
        'Jetty': {'West': 'Boathouse', 'North': 'Cliff Path', 'South': 'Exit', 'item': None},
        'Cliff Path': {'South': 'Jetty', 'item': 'Lantern', 'villain': 'Gull'},
    }
    current_room = 'Jetty'
    open('ran.txt', 'w')

main()
`;

test("a student's program opens untitled with its notes, plays, and is never saved over", async ({
  home,
}) => {
  const author = await home.start(home.write('game.py', PROGRAM));
  const dialog = author.page.getByRole('dialog');
  for (const note of [
    '"North" as "north"',
    '"Spare Oar" as "Spare-Oar"',
    'to "Exit"',
    '"villain"',
    '"current_room"',
  ])
    await expect(dialog).toContainText(note);
  await author.button('OK').click();
  await author.play('go west');
  await author.play('take Spare-Oar');
  await expect(author.transcript).toContainText('You take the Spare-Oar.');

  await author.app.answer({ path: home.path('game.py') });
  await author.press('Mod+S');
  await expect(author.page.getByRole('alert')).toContainText('would overwrite game.py');
  await author.app.answer({ path: home.path('world.txt') });
  expect(await home.saved(author, 'room')).toEqual(['Jetty;', 'Boathouse;', 'Cliff Path;']);
  expect(home.read('game.py')).toBe(PROGRAM);
});

test(
  'check reads Python, YAML and JSON under any name, and tells its guesses on standard error',
  WITHOUT_EDITOR,
  ({ home }) => {
    const json = '[{"name": "Pit", "exits": {"Up": 1}}, {"name": "Loft"}]';
    const files = { 'game.py': PROGRAM, 'game.yml': json, 'game.map': json, game: json };
    for (const [name, text] of Object.entries(files)) {
      const { status, stdout, stderr } = roomwright(['check', '--json', home.write(name, text)]);
      expect([status, JSON.parse(stdout)]).toMatchObject([0, { verdict: 'no-goal', unreachable: [] }]);
      expect(stderr).toContain(`${name}: note: Respelt directions`);
    }
  },
);
