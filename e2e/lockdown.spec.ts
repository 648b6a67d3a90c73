import { createServer } from 'node:http';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { expect, HOUSE, ON_DESKTOP, test } from './driver/fixture';

test(
  'the page has no Node, network, new windows, permissions or inline script',
  ON_DESKTOP,
  async ({ home }) => {
    const { page, app } = await home.open(HOUSE);
    let visits = 0;
    const server = createServer((_request, response) => response.end(String(++visits))).listen(
      0,
      '127.0.0.1',
    );
    await once(server, 'listening');
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

    const outcome = await page.evaluate(async (url) => {
      document.head.append(
        Object.assign(document.createElement('script'), { text: 'globalThis.ran = true' }),
      );
      const result = {
        node: ['require', 'process'].some((name) => name in globalThis),
        fetched: await fetch(url).then(Boolean, () => false),
        opened: open(url) !== null,
        notifications: await Notification.requestPermission(),
        ran: 'ran' in globalThis,
      };
      location.href = url;
      await new Promise((resolve) => setTimeout(resolve, 300));
      return { ...result, origin: location.origin };
    }, address);
    server.close();
    expect(outcome).toEqual({
      node: false,
      fetched: false,
      opened: false,
      notifications: 'denied',
      ran: false,
      origin: 'roomwright://app',
    });
    expect(visits).toBe(0);
    expect(app.errors.splice(0).join('\n')).toContain('Content Security Policy');
  },
);

test('the host refuses what its declaration does not allow', ON_DESKTOP, async ({ home }) => {
  const { page, app } = await home.open(HOUSE);
  await app.answer({ path: home.path('out.py') });
  const answers = await page.evaluate(async () => {
    const host = globalThis.roomwright;
    const requests = [
      () => host.save(7, 'save'),
      () => host.save('', 'save', 'elsewhere.txt'),
      () => host.clipboard('reload'),
      () => host.writeExport('unasked', undefined),
      () => host.chooseExport('../python'),
      () => host.chooseExport('python'),
      () => host.writeExport('', { extension: 'sh', text: '' }),
      () => host.writeExport('asked', undefined),
      () => host.writeExport('again', undefined),
    ];
    const outcomes = [];
    for (const request of requests)
      outcomes.push(
        await request().then(
          (answer) => answer.outcome ?? answer,
          () => 'refused',
        ),
      );
    return outcomes;
  });
  expect(answers).toEqual([
    ...['refused', 'refused', 'refused', 'cancelled'],
    ...['refused', true, 'refused', 'exported', 'cancelled'],
  ]);
  expect([home.read(), home.read('out.py')]).toEqual([HOUSE, 'asked']);
});

test("markup in a world's text stays text", async ({ home }) => {
  const markup = '<img src=x onerror=alert(1)><b>';
  const author = await home.open(`room;${markup};${markup}\nexit;${markup};up;<i>\n`);
  await author.select(markup);
  await expect(author.transcript).toContainText(`== ${markup} ==`);
  await expect(author.page.locator('img, i')).toHaveCount(0);
});
