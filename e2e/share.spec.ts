// Making links, which a reader that shares no code with the editor takes apart.
import { gunzipSync } from 'node:zlib';
import { gridWorld } from '../engine/testing/worlds';
import { expect, HOUSE, test } from './driver/fixture';

function partsOf(link: string): { page: string; content: string } {
  const [, page = '', length, data = ''] = /^(.*)#world=1\.(\d+)\.([\w-]+)$/.exec(link) ?? [];
  expect(data).toHaveLength(Number(length));
  return { page, content: gunzipSync(Buffer.from(data, 'base64url')).toString() };
}

test('Share copies links for the site that was set, which is remembered', async ({ home }) => {
  const text = `${HOUSE}note;Hall;The answer is 42.\r\n# Café 🍵\n`;
  const author = await home.start(home.write('house.txt', text));
  const dialog = author.page.getByRole('dialog');
  await author.app.menu('share');
  await author.overtype(author.field('Site address'), 'javascript:alert(1)');
  await expect(dialog).toContainText('That is not a web address');
  await expect(author.button('Copy the link to play')).toBeDisabled();
  await author.overtype(author.field('Site address'), 'school.example/rooms/index.html');
  await author.press('Escape');

  await author.select('Hall');
  await author.overtype(author.field('Room name'), 'Porch');
  await author.button('Share').click();
  await expect(author.field('Link to edit a copy')).toHaveValue(/^https:/);
  await author.button('Copy the link to edit a copy').click();
  await expect(dialog).toContainText('Copied.');
  expect(partsOf(await author.app.clipboard())).toEqual({
    page: 'https://school.example/rooms/',
    content: `house\n${text.replaceAll('Hall', 'Porch')}`,
  });

  await author.button('Copy the link to play').click();
  await expect.poll(() => author.app.clipboard()).toContain('play.html');
  const { page, content } = partsOf(await author.app.clipboard());
  expect(page).toBe('https://school.example/rooms/play.html');
  expect(content).toContain('goal;Study;key;Home at last.');
  expect(content).not.toMatch(/42|Café/);
});

test('a world with errors gets no link to play, and one too big for a link is told what to do', async ({
  home,
}) => {
  const author = await home.open(`${gridWorld(60, 60)}exit;Room 1-1;up;Loft\n`);
  await author.app.menu('share');
  await expect(author.page.getByRole('dialog').getByRole('alert')).toHaveText([
    /The world has 1 error/,
    /over 32,000 characters, too long to send. Save it, and send the file./,
  ]);
});
