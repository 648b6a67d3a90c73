// The inspector follows an edit on the map a frame later. Here that frame never comes, so every input finds it waiting.
import { expect, test } from './driver/fixture';

const WORLD =
  'room;Hall;Cold.\nroom;Study;\nexit;Hall;north;Study\nexit;Study;south;Hall\nat;Hall;0;1\nat;Study;0;0\n';

test('a form that is on its way out does nothing, and no key is lost to the one on its way in', async ({
  home,
}) => {
  const author = await home.open(WORLD);
  const { app, page, inspector } = author;
  const picture = inspector.locator('.content[aria-hidden]');
  await author.click(author.at('Study'));
  const remover = await author.middleOf(author.button('Remove exit'));
  await page.evaluate(() => void (window.requestAnimationFrame = () => 0));

  await author.press('Delete');
  await expect(picture.getByLabel('Room name')).toHaveValue('Study');
  await expect(inspector.getByRole('textbox')).toHaveCount(0);
  await author.click(remover);
  await expect(author.field('Title')).toBeVisible();
  await expect(picture).toHaveCount(0);

  await author.map.focus();
  await author.press('Mod+Z');
  await expect(picture).toContainText('World');
  await author.press('Mod+E');
  await page.keyboard.type('Dusty.');
  await author.press('Escape', 'Delete', 'Mod+Z');

  // A menu's command comes without a key.
  await expect(picture).toHaveCount(1);
  await app.menu('describe');
  await expect(author.field('Description')).toBeFocused();
  await author.press('Escape', 'Delete', 'Mod+Z');
  await expect(picture).toHaveCount(1);
  await app.menu('add-item');
  await expect(author.field('New item')).toBeFocused();
  await author.enter('lamp');

  await author.press('Delete', 'Mod+Z', 'F2');
  await author.enter('Den');
  await author.save();
  expect(home.read().split('\n')).toEqual(
    expect.arrayContaining([
      'room;Den;Dusty.',
      'item;Den;lamp',
      'exit;Hall;north;Den',
      'exit;Den;south;Hall',
    ]),
  );
});
