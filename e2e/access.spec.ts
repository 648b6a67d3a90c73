// Every screen, in both themes, at the smallest size that is promised, with long and non-Latin names.
import { expectAccessible } from './driver/axe';
import { Cards } from './driver/cards';
import { expect, HOUSE, test } from './driver/fixture';

const LONG = 'The Great Hall of the Mountain King, Below the Roots of the World';
const WORLD =
  `${HOUSE}lock;Hall;north;key\nregion;Hall;قصر\nnote;Hall;Later.\nexit;Hall;up;Nowhere\nitem; Hall;かぎのたば\nintro;Hello\nbury;coin\nlives;2\nalias;n;go north\nroom;Pit;\nroom;Island;\nexit;Hall;down;Pit\n`
    .replaceAll('Hall', LONG)
    .replaceAll('Kitchen', '台所');

for (const theme of ['light', 'dark']) {
  test(`axe finds nothing in the ${theme} theme`, async ({ home }) => {
    test.slow();
    const author = await home.open(WORLD);
    const { page, app } = author;
    await app.menu(`theme-${theme}`);
    await app.resize(1024, 700);
    await expect(page.locator('html')).toHaveCSS('color-scheme', theme);

    const cards = new Cards(author);
    const screens = [
      () => author.play('go east', 'take key'),
      () => author.verdict.getByRole('button').click(),
      () => author.button('Step through it').click(),
      () => author.button('From…').click(),
      () => author.press('Escape').then(() => author.play('go south')),
      () => author.button('Keep').click(),
      () => author.enter('walk'),
      () => author.select(LONG),
      () => author.overtype(author.field('Description'), 'Changed.'),
      () => author.button('walk differs').click(),
      () => author.press('Escape'),
      () => author.field('Locked with').first().click(),
      () => author.press('Escape', 'Shift+F10'),
      () => author.press('Escape', 'Alt+X'),
      () => author.press('Mod+K', 'e'),
      () => author.press('Escape', 'F1'),
      () => author.press('Escape', 'Mod+A'),
      () => author.retype(author.field('Region'), 'Keep'),
      () => app.menu('new-label').then(() => author.field('Label on the map').waitFor()),
      () => author.enter(LONG),
      () => page.getByRole('list', { name: 'Items' }).getByRole('button', { name: 'key' }).click(),
      () => author.press('Mod+F'),
      () => author.select('Study'),
      () =>
        author
          .button('Add character')
          .click()
          .then(() => author.enter('Cook')),
      () => author.button('Add challenge').click(),
      () => author.button('Add darkness').click(),
      () => cards.addRule('open door'),
      () => cards.addEffect('put the item in room', 'bell'),
      () => cards.addCondition('the player has the item', 'ghost'),
      () => author.button('Add condition').click(),
      () => author.press('Escape').then(() => author.button('Done').click()),
      () => author.button('World').click(),
      ...['Rules', 'Options', 'Aliases', 'Messages', 'Course'].map(
        (name) => () => author.inspector.getByRole('tab', { name }).click(),
      ),
      () => author.button('Export').click(),
      () => author.press('Escape', 'Mod+5'),
      () => author.press('Mod+1', 'Mod+8').then(() => author.select('Study')),
      () =>
        author
          .button('Exits')
          .click()
          .then(() => author.button('Region Keep').click()),
      () => author.press('Mod+B'),
      () => app.menu('insert-grid').then(() => author.field('Rows').waitFor()),
      () => author.press('Escape').then(() => author.button('Share').click()),
      () => author.press('Escape', ...(app.inBrowser ? ['Alt+F', 'ArrowDown'] : [])),
      () => author.press('Escape'),
    ];
    for (const show of screens) {
      await show();
      await expectAccessible(author);
    }
    await expectAccessible(await app.opens(() => app.menu('welcome')));
  });
}
