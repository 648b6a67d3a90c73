// No gesture destroys more than it shows.
import { gridText } from '../engine/editor';
import { expect, HOUSE, ON_DESKTOP, test } from './driver/fixture';
import { sample } from './driver/samples';

const TOWER = sample('clock-tower');

test('a room that is dropped, nudged or tidied lands clear of the others, and alone', async ({ home }) => {
  const author = await home.open(
    `${HOUSE.replace('at;Kitchen;1;0', 'at;Kitchen;1;zero')}room;Shed;\nat;Shed;-1.5;-1\n`,
  );
  await author.drag(author.at('Kitchen', 0, -20), author.at('Hall', 0, -20));
  expect(await home.saved(author, 'at')).toEqual(['Hall;0;0', 'Study;0;-1', 'Kitchen;0;0.5', 'Shed;-1.5;-1']);
  await expect(author.notice).toBeEmpty();

  await author.holding('Shift', () => author.click(author.at('Hall')));
  await author.drag(author.at('Hall'), author.at('Shed'));
  expect(await home.saved(author, 'at')).toEqual([
    'Hall;-1.5;-0.5',
    'Study;0;-1',
    'Kitchen;-1.5;0',
    'Shed;-1.5;-1',
  ]);
  await author.press('Mod+Z');

  await author.click(author.at('Kitchen', 0, -20));
  await author.press('ArrowUp');
  expect(await home.saved(author, 'at')).toContain('Kitchen;0;-0.5');
  await author.press('Alt+T');
  expect(await home.saved(author, 'at')).toEqual(['Hall;0;0', 'Study;0;-1', 'Kitchen;1;0', 'Shed;-1.5;-1']);
});

test('only the end of an exit is a handle, and what a drag replaces is told, with Undo', async ({ home }) => {
  const author = await home.open(TOWER);
  const line = await author.at('Tower Porch', 0, -76);
  await author.drag(line, author.at('Tower Porch'), {
    midway: () => expect(author.page.getByRole('contentinfo')).toContainText('drag one of its ends'),
  });
  await expect(author.button('Undo')).toBeDisabled();

  await author.drag(author.dot('Tower Porch', 'north'), author.at('Winding Room'));
  await expect(author.notice).toContainText(
    'Also removed the exit north from "Tower Porch" and the lock north from "Tower Porch".',
  );
  await author.notice.getByRole('button', { name: 'Undo' }).click();
  await expect(author.button('Undo')).toBeDisabled();
  await expect(author.notice).toBeEmpty();
});

test('rooms that are cut and pasted in one world get back their exits, locks and the start', async ({
  home,
}) => {
  const author = await home.open(TOWER);
  await author.click(author.at('Market Square'));
  await author.press('Mod+X');
  await expect(author.notice).toContainText('Also removed 7 exits. Play now starts in "Bakery".');
  await author.press('Mod+V');
  await expect(author.selected()).toHaveText(['Market Square']);
  await author.save();
  expect(home.read()).toBe(TOWER);

  await author.click(author.at('Winding Room'));
  await author.press('Mod+X');
  await expect(author.selected()).toHaveCount(0);
  await author.select('Tower Porch');
  await author.retype(author.field('Room name'), 'Steps');
  await author.press('Escape', 'Mod+V');
  await expect(author.selected()).toHaveText(['Winding Room']);
  await author.save();
  expect(home.read()).toBe(TOWER.replaceAll('Tower Porch', 'Steps'));
  await author.press('Mod+V');
  await expect(author.selected()).toHaveText(['Winding Room 2']);
});

test('a paste leaves a start that was chosen since the cut, and follows a rename', async ({ home }) => {
  const author = await home.open(TOWER);
  await author.select('Bakery');
  await author.press('Mod+X');
  await author.select('Fountain');
  await author.app.menu('set-start');
  await author.press('Mod+3');
  await expect(author.text).toBeFocused();
  await author.text.getByText('iron-key', { exact: true }).click();
  await author.press('F2');
  await author.enter('brass-key');
  await author.press('Mod+1');
  await author.select('Culvert');
  await author.press('Mod+V');
  await expect(author.selected()).toHaveText(['Bakery']);
  expect((await home.saved(author, 'room'))[0]).toMatch(/^Fountain;/);
  expect(await home.saved(author, 'item')).toContain('Bakery;brass-key');
});

test('Delete after a drag takes the copy that was dragged', async ({ home }) => {
  const author = await home.open(`${HOUSE}item;Study;key\n`);
  await author.click(author.chip('Kitchen'));
  await author.drag(author.chip('Kitchen'), author.at('Hall'));
  await author.press('Delete');
  expect(await home.saved(author, 'item')).toEqual(['Study;key']);
  expect(await home.saved(author, 'goal')).toHaveLength(1);
});

test('a way back that moves with its exit is told of', async ({ home }) => {
  const author = await home.open(`${HOUSE}lock;Study;south;key\n`);
  await author.select('Hall');
  await author.retype(
    author.page.getByRole('group', { name: 'Exit north' }).getByLabel('Leads to'),
    'Kitchen',
  );
  await expect(author.notice).toContainText(
    'The exit south now leaves from "Kitchen" and not from "Study", with the lock or challenge on it.',
  );
  expect(await home.saved(author, 'lock')).toEqual(['Kitchen;south;key']);
});

test("Delete on a card's item takes that copy, and Shift+click on it goes by the room", async ({ home }) => {
  const world = `${HOUSE}item;Study;key\nlock;Hall;north;key\n`;
  const author = await home.open(world);
  await author.click(author.at('Hall'));
  await author.holding('Shift', () => author.click(author.chip('Kitchen')));
  await expect(author.selected()).toHaveText(['Hall', 'Kitchen']);

  await author.click(author.chip('Kitchen'));
  await author.press('Delete', 'Delete');
  await author.save();
  expect(home.read()).toBe(world.replace('item;Kitchen;key\n', ''));

  await author.press('Mod+Z');
  await author.button('Delete Everywhere').click();
  await expect(author.notice).toContainText(
    'Deleted all 2 copies of "key". Also removed the lock north from "Hall" and the goal in "Study".',
  );
});

test('a sentence that is typed at the map, the outline or a button goes to the console', async ({ home }) => {
  const author = await home.open(TOWER);
  const places = [
    () => author.click(author.at('Market Square')),
    () => author.click(author.between('Market Square', 'Fountain')),
    () => author.select('Bakery'),
    () => author.button('Two-way').focus(),
  ];
  for (const [index, go] of places.entries()) {
    await go();
    await author.page.keyboard.type(`${index % 2 ? 'Read' : 'take'} oat`);
    await author.press('Backspace');
    await author.enter('r');
  }
  await expect(author.transcript).toContainText(/(take oar.*There is no oar here.*Read oar.*){2}/s);
  await expect(author.button('Undo')).toBeDisabled();
});

test('a reversed exit keeps its lock, and a way back that cannot follow is asked about', async ({ home }) => {
  const author = await home.open(TOWER);
  await author.select('Tower Porch');
  await author.press('Alt+X', 'Alt+X', 'Alt+S');
  await expect(author.notice).toContainText(
    'runs only south from "Winding Room", and the lock bars that way.',
  );
  expect(await home.saved(author, 'lock')).toEqual(['Winding Room;south;iron-key']);

  await author.select("Keeper's Nook");
  await author.press('Alt+X', 'Alt+D');
  await expect(author.page.getByRole('dialog')).toContainText(
    '"Winding Room" already has an exit up, to "Clockwork".',
  );
  await author.button('Keep the way back west').click();
  expect(await home.saved(author, 'exit')).toEqual(
    expect.arrayContaining([
      "Keeper's Nook;down;Winding Room",
      "Winding Room;west;Keeper's Nook",
      'Winding Room;up;Clockwork',
    ]),
  );
});

test('in a world of up, down, left and right, a chord follows the exit drawn there, and digs in those words', async ({
  home,
}) => {
  const world = gridText({ rows: 2, columns: 2, exits: 'screen' });
  const author = await home.open(world);
  await author.select('Room 1-1');
  await author.press('Mod+ArrowRight', 'Mod+ArrowDown');
  await expect(author.selected()).toHaveText(['Room 2-2']);
  await expect(author.button('Undo')).toBeDisabled();
  await author.press('Mod+ArrowDown');
  await author.enter('Cellar');
  const exits = await home.saved(author, 'exit');
  expect(exits.filter((exit) => !world.includes(exit))).toEqual([
    'Room 2-2;down;Cellar',
    'Cellar;up;Room 2-2',
  ]);
  expect(await home.saved(author, 'at')).toContain('Cellar;2;3');
});

test('a pan with the middle button pastes nothing', ON_DESKTOP, async ({ home }) => {
  test.skip(process.platform !== 'linux', 'Only Linux pastes with the middle button.');
  const author = await home.open(HOUSE);
  await author.app.inMain(({ clipboard }) => clipboard.writeText('room;Cave;', 'selection'));
  await author.drag(author.at('Hall'), author.at('Study'), { button: 'middle' });
  await author.click(author.at('Hall'), { button: 'middle' });
  await author.select('Hall');
  await expect(author.button('Undo')).toBeDisabled();

  await author.field('Description').click({ button: 'middle' });
  await expect(author.field('Description')).toHaveValue(/room;Cave/);
});

test('an answer outlasts a change of its kind, and a mistyped one is kept until it is right', async ({
  home,
}) => {
  const author = await home.open(`${HOUSE}riddle;Kitchen;key;text;echo;Who answers?\n`);
  const kind = author.page.getByLabel('Kind of answer');
  await author.select('Kitchen');
  await kind.focus();
  await author.press('ArrowDown', 'ArrowDown', 'ArrowDown');
  await expect(kind).toHaveValue('json');
  await expect(author.inspector.getByRole('alert')).toContainText('the game still takes "echo", as Text');
  await expect(author.button('Undo')).toBeDisabled();

  await author.overtype(author.field('Answer'), '{"a": [1, 2}');
  await author.select('Hall');
  await author.select('Kitchen');
  await expect(author.field('Answer')).toHaveValue('{"a": [1, 2}');
  await author.field('Answer').click();
  await author.press('End', 'ArrowLeft', ']', 'Enter');
  expect(await home.saved(author, 'riddle')).toEqual(['Kitchen;key;json;{"a": [1, 2]};Who answers?']);
  await expect(author.inspector.getByRole('alert')).toHaveCount(0);

  await author.retype(author.field('Answer'), '[');
  await author.press('Mod+Z');
  await expect(author.field('Answer')).toHaveValue('{"a": [1, 2]}');
});
