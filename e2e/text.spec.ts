import { expect, HOUSE, test } from './driver/fixture';

test('the text and the map share their changes, selection and history', async ({ home }) => {
  const original = HOUSE.replaceAll('\n', '\r\n');
  const author = await home.open(original);
  await author.button('Split').click();
  await author.select('Kitchen');
  await expect(author.text.locator('.chosen')).toHaveCount(4);
  await author.retype(author.field('Room name'), 'Scullery');
  await expect(author.text).toContainText('exit;Hall;east;Scullery');

  await author.text.getByText('Books to the ceiling.').click();
  await expect(author.selected()).toHaveText(['Study']);
  await author.press('End');
  await author.page.keyboard.type(' Dust too.\nroom;Attic;Low.');
  await expect(author.selected()).toHaveText(['Attic']);
  await author.save();
  expect(home.read()).toBe(
    original.replaceAll('Kitchen', 'Scullery').replace('ceiling.', 'ceiling. Dust too.\r\nroom;Attic;Low.'),
  );

  while (await author.button('Undo').isEnabled()) await author.press('Mod+Z');
  await expect(author.text.locator('.cm-line')).toHaveText(HOUSE.split('\n'));
  await author.save();
  expect(home.read()).toBe(original);
});

test('a half-typed line moves no room', async ({ home }) => {
  const author = await home.open(HOUSE.replace(/^at;.*\n/gm, ''));
  await author.press('Mod+2');
  await author.text.getByText('A draughty hall.').click();
  const before = await author.drawn();
  const rooms = async () => (await author.drawn()).rooms;
  await author.press('Home', 'Delete');
  // The map follows the text by a frame.
  await expect.poll(rooms).toEqual({ Study: before.rooms.Study, Kitchen: before.rooms.Kitchen });
  await author.page.keyboard.type('r');
  await expect.poll(rooms).toEqual(before.rooms);
});

test('the text view completes names, renames by F2, and replaces', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.press('Mod+3');
  await expect(author.text).toBeFocused();
  await author.press('Mod+End');
  for (const [typed, offered] of [
    ['lo', 'lock'],
    ['Ha', 'Hall'],
    ['n', 'north'],
    ['k', 'key'],
  ] as const) {
    await author.page.keyboard.type(typed);
    await expect(author.page.getByRole('option').first()).toContainText(offered);
    await author.page.getByRole('option').first().click();
  }
  await author.press('F2');
  await author.enter('pin');
  await expect(author.text).toBeFocused();
  expect(await home.saved(author, 'lock')).toEqual(['Hall;north;pin']);
  expect(await home.saved(author, 'item')).toEqual(['Kitchen;pin']);

  await author.press('Mod+F');
  await author.retype(author.field('Find'), 'Study');
  await author.field('Replace').pressSequentially('Den');
  await author.button('replace all').click();
  await expect(author.rooms.getByRole('listitem')).toHaveText(['Hall', 'Den', 'Kitchen']);
});

test('a world with errors opens, shows them, saves as it is, and mends with a click', async ({ home }) => {
  const faulty = HOUSE.replace('east;Kitchen', 'east;Kitchn').replace('item;Kitchen;key', 'Item;Kitchen;key');
  const author = await home.open(faulty);
  const problems = author.problems.getByRole('listitem');
  await expect(problems).toHaveText([
    /line 6.*Did you mean "Kitchen"/s,
    /line 9.*nothing leads to Kitchen/s,
    /line 8.*small letters/s,
    /No play enters "Kitchen"/,
  ]);
  await author.app.answer({ path: home.path('copy.txt') });
  await author.app.menu('save-as');
  await expect(author.page.getByRole('banner')).toContainText('copy.txt');
  expect(home.read('copy.txt')).toBe(faulty);

  await problems.first().getByRole('button').first().click();
  await expect(author.text).toBeFocused();
  await expect(author.text.locator('.cm-lintRange-error')).toHaveText('exit;Hall;east;Kitchn');
  await author.button('Change to "Kitchen"').click();
  await expect(problems).toHaveText([/line 8.*small letters/s]);
  await author.button('Tidy the line').click();
  await expect(problems).toHaveCount(0);
  await author.save();
  expect(home.read('copy.txt')).toBe(HOUSE);
});

test('Enter takes a suggestion only once the author has moved to it, and Tab takes the first', async ({
  home,
}) => {
  const author = await home.open(HOUSE);
  const typeUntilOffered = async (typed: string, offer: string) => {
    await author.page.keyboard.type(typed);
    await expect(author.page.getByRole('option').first()).toHaveText(offer);
  };
  await author.press('Mod+3');
  await expect(author.text).toBeFocused();
  await author.press('Mod+End');
  await author.enter('item;Hall;pincard');
  for (const keys of [['Enter'], ['ArrowDown', 'Enter', 'Enter'], ['Tab', 'Enter']]) {
    await typeUntilOffered(keys[0] === 'Enter' ? 'item;Hall;pin' : 'item;Hall;pinc', 'pincard');
    await author.press(...keys);
  }
  await author.save();
  expect(home.read()).toBe(`${HOUSE}item;Hall;pincard\nitem;Hall;pin\n${'item;Hall;pincard\n'.repeat(2)}`);
});

test('F2 renames the name at the cursor, and nothing where there is none', async ({ home }) => {
  const added = (
    sailor: string,
    sing: string,
    word: string,
    region: string,
    way: string,
  ) => `exit;Study;${way};Kitchen
npc;Hall;${sailor};Ahoy.
hint;${sailor};Look east.
action;Hall;give coin to ${sailor};Thanks.
action;Study;${sing};La la.
alias;t;talk to ${sailor}
alias;${word};${sing}
alias;climb;go ${way}
region;Hall;${region}
region;Study;${region}
`;
  const author = await home.open(HOUSE + added('Old Sailor', 'sing', 'sg', 'Upstairs', 'ladder'));
  await author.press('Mod+3');
  for (const [name, to] of [
    ['Old Sailor', 'Ann'],
    ['sing', 'hum'],
    ['sg', 'h'],
    ['Upstairs', 'Front'],
    ['ladder', 'rope'],
  ] as const) {
    await author.text.getByText(name, { exact: true }).first().click();
    await author.press('F2');
    await author.enter(to);
    await expect(author.text).toBeFocused();
  }
  await author.text.getByText('Ahoy.').click();
  await author.press('F2');
  await expect(author.page.getByText('F2 renames the name at the cursor')).toBeVisible();
  await expect(author.text).toBeFocused();
  await author.save();
  expect(home.read()).toBe(HOUSE + added('Ann', 'hum', 'h', 'Front', 'rope'));
});

test('typing and composing over a selection, and joining lines, keep to the content policy', async ({
  home,
}) => {
  const author = await home.open(HOUSE);
  const input = await author.page.context().newCDPSession(author.page);
  await author.press('Mod+3');
  await expect(author.text).toBeFocused();
  await author.press('Mod+End');
  await author.page.keyboard.type('note;Hall;a\nnote;Hall;b\nnote;Hall;c\nnote;Hall;d');
  await author.press('Shift+Home');
  await input.send('Input.imeSetComposition', { text: 'yao', selectionStart: 3, selectionEnd: 3 });
  await input.send('Input.insertText', { text: '钥' });
  await author.press('Home', 'Shift+ArrowLeft');
  await author.page.keyboard.type('+');
  await author.press('Home', 'Shift+ArrowLeft', 'Mod+Shift+Backspace', 'Home', 'Mod+Shift+Backspace');
  await author.save();
  expect(home.read()).toBe(`${HOUSE}note;Hall;anote;Hall;bnote;Hall;c+钥`);
  expect(author.app.errors).toEqual([]);
});

test('after F2 the keys are back in the text, where they were', async ({ home }) => {
  const author = await home.open(HOUSE);
  await author.press('Mod+2');
  await author.text.click();
  await author.press('Mod+End');
  for (const [line, to] of [
    ['item;Hall;key', 'fob'],
    ['exit;Hall;up;Study', 'Loft'],
  ] as const) {
    await author.page.keyboard.type(line);
    await author.press('F2');
    await author.enter(to);
    await expect(author.text).toBeFocused();
    await author.press('Enter');
  }
  await author.save();
  expect(home.read()).toBe(
    `${HOUSE}item;Hall;key\nexit;Hall;up;Study\n`.replaceAll('key', 'fob').replaceAll('Study', 'Loft'),
  );
});

test('Find in the text steps from match to match across rooms, and Replace takes the one shown', async ({
  home,
}) => {
  const author = await home.open(HOUSE);
  await author.press('Mod+3');
  await expect(author.text).toBeFocused();
  await author.press('Mod+F');
  await author.field('Find').pressSequentially('exit');
  for (const line of ['exit;Hall;north;Study', 'exit;Study;south;Hall', 'exit;Hall;east;Kitchen']) {
    await author.press('Enter');
    // The text follows a selection once that is painted.
    await author.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))),
    );
    await expect(author.text.locator('.cm-line:has(.cm-searchMatch-selected)')).toHaveText(line);
  }
  await author.field('Replace').pressSequentially('# exit');
  await author.press('Enter');
  await author.save();
  expect(home.read()).toBe(HOUSE.replace('exit;Hall;east', '# exit;Hall;east'));
});
