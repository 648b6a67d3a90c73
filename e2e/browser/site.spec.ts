// The site as a school would serve it: its size, its requests, its policy, and its life offline.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from '../driver/app';
import type { Author } from '../driver/author';
import { firstVisit } from '../driver/first-visit';
import { expect, HOUSE, test } from '../driver/fixture';
import { killTree } from '../driver/processes';
import { serveSite } from '../driver/site';
import { describeHall, fragmentFor, header, startBrowser, whereabouts } from './visitor';

const isKept = ({ page }: Author) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('a first visit shows the sample within 600 KB, and asks for nothing outside its folder', async ({
  home,
}) => {
  const { app, site } = await startBrowser(home);
  const asked: string[] = [];
  app.context.on('request', (request) => asked.push(request.url()));
  const { author, bytes } = await firstVisit(app, await home.site());
  await expect(author.page).toHaveTitle('The Clock Tower - Roomwright');
  await expect(author.verdict).toContainText('Winnable');
  await expect(whereabouts(author)).toHaveText('Not saved anywhere yet');
  await isKept(author);
  expect(bytes).toBeGreaterThan(300_000);
  expect(bytes).toBeLessThan(600_000);
  expect(asked.filter((address) => !address.startsWith(site))).toEqual([]);
});

test('after one visit it can be installed, and does everything with the server gone', async ({ home }) => {
  const first = await startBrowser(home);
  const visit = await first.app.visit(first.site);
  await isKept(visit);
  const devTools = await first.app.context.newCDPSession(visit.page);
  expect((await devTools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  await first.app.quit();
  (await home.site()).close();

  const { app, site } = await startBrowser(home);
  const author = await app.visit(`${site}?from=classroom`);
  await author.button('The Hollow Hill A cave with a maze, a magic word and treasures').click();
  await expect(author.verdict).toContainText('Winnable');
  await author.press('Mod+2');
  await expect(author.text).toContainText('room;');
  await app.answer({ path: home.path('map.pdf') });
  await app.menu('export-pdf');
  await author.button('A4').click();
  await app.exported(author.page);
  expect(home.read('map.pdf')).toMatch(/^%PDF/);

  const player = await app.newTab(`${site}play.html${fragmentFor(HOUSE)}`);
  await expect(player.page.getByRole('log')).toContainText('A draughty hall.');
});

test('an update waits for the last tab to close, and reloads nothing', async ({ home }) => {
  const root = home.path('site');
  cpSync(join(PROJECT, 'out/web'), root, { recursive: true });
  const server = await serveSite(root);
  const { app } = await startBrowser(home);
  const author = await app.visit(server.address, home.write('world.txt', HOUSE));
  await isKept(author);
  await describeHall(author);
  await author.page.evaluate(() => Object.assign(globalThis, { isSamePage: true }));

  appendFileSync(join(root, 'index.html'), '<meta name="later" />');
  const worker = readFileSync(join(root, 'sw.js'), 'utf8');
  writeFileSync(join(root, 'sw.js'), worker.replace(/(?<=index\.html.,revision:.)/, 'later'));
  await author.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(
    author.page.getByText('A new version starts once you close every Roomwright tab'),
  ).toBeVisible();
  await author.page.keyboard.type(' Still.');
  await expect(author.field('Description')).toHaveValue('Mine. Still.');
  expect(await author.page.evaluate(() => 'isSamePage' in globalThis)).toBe(true);

  await author.page.goto('about:blank');
  await expect(async () => {
    await author.page.goto('about:blank');
    await author.page.waitForTimeout(300);
    await author.page.goto(server.address);
    expect(await author.page.locator('meta[name="later"]').count()).toBe(1);
  }).toPass({ timeout: 20_000 });
  await expect(header(author)).toContainText('world.txt · edited');
  await expect(author.transcript).toContainText('Mine. Still.');
  server.close();
});

for (const page of ['', 'play.html']) {
  test(`${page || 'the editor'} runs no inline script or style, and fetches nothing`, async ({ home }) => {
    const { app, site } = await startBrowser(home);
    const author = await app.visit(site + page + fragmentFor(HOUSE));
    const outcome = await author.page.evaluate(async (address) => {
      const add = (tag: string, textContent: string) =>
        document.head.append(Object.assign(document.createElement(tag), { textContent }));
      add('script', 'globalThis.ran = true');
      add('style', 'body { opacity: 0 }');
      const fetched = await fetch(address).then(Boolean, () => false);
      return { ran: 'ran' in globalThis, opacity: getComputedStyle(document.body).opacity, fetched };
    }, site);
    expect(outcome).toEqual({ ran: false, opacity: '1', fetched: false });
    expect(app.errors.splice(0).join('\n')).toContain('Content Security Policy');
  });
}

test('the server of `npm run web` listens on this machine only', async ({ home }) => {
  const { scripts } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
  const [build, serve] = scripts.web.split(' && ');
  expect(build).toBe('npm run build:web');
  const server = spawn(`npx ${serve} --port 0`, {
    cwd: PROJECT,
    shell: true,
    detached: true,
    env: { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined },
  });
  try {
    let printed = '';
    while (!/http:\S+\s/.test(printed)) printed += String(await once(server.stdout, 'data'));
    const { app } = await startBrowser(home);
    const author = await app.newTab(/http:\S+/.exec(printed)?.[0] ?? '');
    await expect(author.rooms.getByRole('listitem')).toHaveCount(8);
    const answer = await author.page.reload();
    // Vite lists every address that it listens on.
    expect(printed.match(/http:\/\/[^:]+/g)).toEqual(['http://localhost']);
    expect(answer?.ok()).toBe(true);
  } finally {
    await killTree(server);
  }
});
