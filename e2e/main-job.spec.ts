// The whole job, end to end.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { playPlainly } from '../engine/testing/plain-front-end';
import { PROJECT } from './driver/app';
import { expect, HOUSE, test } from './driver/fixture';

test('a world is drawn by mouse, won in the console, saved, and played by a plain front end', async ({
  home,
}) => {
  const author = await home.start();
  await author.startNew();
  await expect(author.rooms.getByRole('listitem')).toHaveCount(0);

  await author.click(author.middleOf(author.map), { clickCount: 2 });
  await author.enter('Hall');
  const rooms = [
    ['Hall', 'west', -1, 0, 'Pantry'],
    ['Hall', 'east', 1, 0, 'Garden'],
    ['Hall', 'north', 0, -1, 'Stairs'],
    ['Stairs', 'east', 1, 0, 'Attic'],
  ] as const;
  for (const [from, direction, columns, rows, name] of rooms) {
    await author.drag(author.dot(from, direction), author.beside(from, columns, rows));
    await author.enter(name);
  }

  for (const [room, item] of [
    ['Garden', 'key'],
    ['Stairs', 'crown'],
  ] as const) {
    await author.click(author.at(room));
    await author.button('Add item').click();
    await author.enter(item);
  }
  await author.drag(author.chip('Garden'), author.at('Pantry'));
  await author.drag(author.chip('Stairs'), author.at('Garden'));
  await author.drag(author.chip('Pantry'), author.between('Hall', 'Stairs'));

  await author.click(author.at('Attic'));
  await author.field('Description').click();
  await author.page.keyboard.type('An empty throne.');
  await author.button('Add goal').click();
  await author.enter('crown');
  await author.page.keyboard.type('Long may you reign.');

  const commands = [
    'go north',
    'go west',
    'take key',
    'go east',
    'go east',
    'take crown',
    'go west',
    'go north',
    'go east',
  ];
  await author.play(...commands);
  await expect(author.transcript).toContainText('The way north is locked.');
  await expect(author.transcript).toContainText('You unlock the way north with the key.');
  await expect(author.transcript).toContainText(
    'An empty throne. Exits: west Long may you reign. You won in 6 moves.',
  );

  await author.app.answer({ path: home.path('world.txt') });
  await author.save();
  expect(playPlainly(home.read(), commands)).toBe(await author.transcript.textContent());
});

const reference = join(PROJECT, '../shared/transcripts/5-goal');

test('a reference world gives its transcript in the console', async ({ home }) => {
  test.skip(!existsSync(reference), 'The reference runs are not part of the project.');
  const author = await home.start(join(reference, 'world.txt'));
  const expected = readFileSync(join(reference, 'expected.transcript'), 'utf8');
  await author.play(...[...expected.matchAll(/^> (.*)$/gm)].map(([, command = '']) => command));
  expect(await author.transcript.textContent()).toBe(expected);
});

test('the first start shows the sample, and later ones the welcome screen', async ({ home }) => {
  const first = await home.start();
  await expect(first.page.getByRole('heading', { level: 1 })).toHaveText('The Clock Tower');
  expect(Object.keys((await first.drawn()).rooms)).toHaveLength(8);
  await first.app.quit();

  const second = await home.start();
  await second.page
    .getByRole('list', { name: 'Samples' })
    .getByRole('button', { name: 'The Clock Tower' })
    .click();
  await expect(second.rooms.getByRole('listitem')).toHaveCount(8);
});

test('a file without positions is laid out with north up', async ({ home }) => {
  const author = await home.open(HOUSE.replace(/^at;.*\n/gm, ''));
  const [hall, study, kitchen] = [
    await author.at('Hall'),
    await author.at('Study'),
    await author.at('Kitchen'),
  ];
  expect(study).toEqual({ x: hall.x, y: hall.y - 160 });
  expect(kitchen).toEqual({ x: hall.x + 264, y: hall.y });
});
