// Worlds with rules on the exported page, and what every page has: undo and recall.
import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from './driver/app';
import { roomwright } from './driver/command';
import { expect, HOUSE } from './driver/fixture';
import { enter, linesOn, tap, tapWord, test } from './driver/phone';

const sample = (name: string) => readFileSync(join(PROJECT, 'worlds', name, 'world.txt'), 'utf8');
const labelsOn = (page: Page) => page.locator('footer button:visible').allTextContents();
const fieldOf = (page: Page) => page.getByLabel('Command', { exact: true });
const typedOn = async (page: Page) => (await linesOn(page)).filter((line) => line.startsWith('> '));

/** Taps buttons, and the story's words that are in quotes, and gives every label that was shown on the way. */
async function tapAll(page: Page, taps: string): Promise<Set<string>> {
  const labels = new Set(await labelsOn(page));
  for (const name of taps.trim().split(/\s*[,\n]\s*/)) {
    await (name.startsWith('"') ? tapWord(page, name.slice(1, -1)) : tap(page, name));
    for (const label of await labelsOn(page)) labels.add(label);
  }
  return labels;
}

/** The labels that are a command of one of the world's rules. The digits are those of any number pad. */
function givenAway(world: string, labels: ReadonlySet<string>): string[] {
  const commands = [...world.matchAll(/^on;[^;]*;([^;]*)/gm)].flatMap(([, each = '']) => each.split('|'));
  expect(commands.length).toBeGreaterThan(0);
  return [...labels].filter((label) => commands.includes(label.toLowerCase()));
}

const WINS = {
  'velvet-cloak': `west, hang…, velvet cloak, on, brass hook, Enter
    east, south, examine…, message`,
  'signal-box': `examine…, logbook
    search…, greatcoat, unscrew…, vent, with, penny, Enter
    dial…, 123, 1, 8, 7, 4, Enter
    take…, oil can, oil…, red lever, Enter, pull…, red lever, Enter
    take…, iron key, unlock…, oak door, Enter, go…, out, Enter`,
  'hollow-hill': `take…, brass lamp, east, north, shake…, trees, south, east, north, search…, rubble
    take…, plank, south, south, down, light…, brass lamp, east, east, examine…, word, east, north
    take…, pickaxe, north, dig…, Enter, north, take…, emerald, south, south, south, east
    put…, plank, across, chasm, Enter, east, east, take…, silver chalice, west, west, west, down, west
    give…, apple, to, badger, Enter, west, take…, gold crown, east, east, up, south, east, south, east, south
    take…, string of pearls, north, north, west, north, west, "ombravel", Enter
    put…, emerald, in, glass cabinet, Enter, put…, silver chalice, in, glass cabinet, Enter
    put…, gold crown, in, glass cabinet, Enter, put…, string of pearls, in, glass cabinet, Enter`,
};

for (const [name, taps] of Object.entries(WINS))
  test(`${name} is won by taps alone, and no button is a rule's command`, async ({ home, phone }) => {
    const page = await phone(sample(name));
    const labels = await tapAll(page, taps);
    await expect(page.getByText(/^You won/)).toBeInViewport();
    expect(givenAway(sample(name), labels)).toEqual([]);
    expect([...labels].filter((label) => /ombravel|1874|maze/i.test(label))).toEqual([]);
    const input = (await typedOn(page)).map((line) => `${line.slice(2)}\n`).join('');
    const { stdout } = roomwright(['play', home.path('world.txt')], input);
    expect(await linesOn(page)).toEqual(stdout.trimEnd().split('\n'));
  });

const VAULT = `room;Shed;Tools hang from nails. Someone has chalked HOCUS POCUS.
room;Secret Cellar;Damp steps end at a well.
shown;Secret Cellar;Cellar
exit;Shed;hatch;Secret Cellar
exit;Secret Cellar;up;Shed
gate;Shed;hatch;if open
carry;oil-lamp
item;Secret Cellar;bucket
npc;Secret Cellar;Old Rat;Squeak.
dark;Secret Cellar;unless lit
on;Shed;hocus pocus;set open;say A hatch opens.
on;;turn on the lamp;set lit;say It catches.
on;;search well;if lit;set found;say There is a safe in it.
on;;press 4-7-1;if found;set unlocked;say Click.
on;;press *;say Buzz.
on;;pray;if unlocked;win It swings open.
`;

test('without the friendly parser, a spell, a code and words that are no items are tapped, and nothing leaks', async ({
  phone,
}) => {
  const page = await phone(VAULT);
  const early = await tapAll(page, 'go…, Take back a word, "hocus", "pocus"');
  expect([...early].filter((label) => /hatch|hocus|pocus|well/i.test(label))).toEqual([]);
  const dark = await tapAll(page, 'Enter, hatch, turn…, on, oil-lamp');
  expect([...dark].filter((label) => /bucket|rat|well/i.test(label))).toEqual([]);
  await page.evaluate(axe.source);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await page.evaluate('axe.run().then(({ violations }) => violations.map(({ id }) => id))')).toEqual(
      [],
    );
  }
  const late = await tapAll(
    page,
    `Enter, look, search…, "well", Enter, press…, 123, 4, 7, 2, Take back a word, 1, Enter, More, pray…, Enter`,
  );
  expect(late).toContain('Old Rat');
  expect(await typedOn(page)).toEqual(
    ['HOCUS POCUS', 'go hatch', 'turn on the lamp', 'look', 'search well', 'press 4-7-1', 'pray'].map(
      (line) => `> ${line}`,
    ),
  );
  await expect(page.getByText(/^You won/)).toBeVisible();
  expect(givenAway(VAULT, new Set([...early, ...dark, ...late]))).toEqual([]);
  expect(await page.locator('body').innerText()).not.toContain('Secret');
});

test('any world has undo, also after its ending, and recalls earlier commands', async ({ phone }) => {
  const page = await phone(HOUSE);
  for (const line of ['go east', 'take key', 'go west', 'go north']) await enter(page, line);
  await tap(page, 'Undo', 2);
  await expect(page.getByRole('status')).toHaveText('Took back "go west".');
  await fieldOf(page).pressSequentially('inv');
  for (const [key, value] of [
    ['ArrowUp', 'go north'],
    ['ArrowUp', 'go west'],
    ['ArrowDown', 'go north'],
    ['ArrowDown', 'inv'],
  ] as const) {
    await page.keyboard.press(key);
    await expect(fieldOf(page)).toHaveValue(value);
  }
  await page.reload();
  await tap(page, 'Recall an earlier command', 2);
  await tap(page, 'Enter');
  expect(await typedOn(page)).toEqual(['> go east', '> take key', '> go east']);
});

test('undo and restart can be typed after an ending, which may come in the opening', async ({ phone }) => {
  const page = await phone('room;Cliff;\noption;friendly\non;;jump;points 2;lose Down you go.\n');
  for (const line of ['wait', 'jump', 'look']) await enter(page, line);
  await expect(page.getByRole('status')).toHaveText('The game is over. Type undo or restart.');
  await expect(page.getByRole('banner')).toContainText('Score 2/2');
  await fieldOf(page).clear();
  await enter(page, 'Undo.');
  expect(await typedOn(page)).toEqual(['> wait']);
  for (const line of ['jump', 'restart']) await enter(page, line);
  expect(await linesOn(page)).toEqual(['== Cliff ==', '']);

  const over = await phone('room;Pit;Deep.\nonenter;Pit;lose You fall.\n');
  await tap(over, 'Undo');
  await expect(over.getByRole('status')).toHaveText('There is nothing to undo.');
  await tap(over, 'Play again');
  expect(await linesOn(over)).toEqual(['== Pit ==', 'Deep.', 'You fall.', 'Game over.']);
  expect(await labelsOn(over)).toEqual(['Play again']);
});

test('a new game starts without the half-built command of the last', async ({ phone }) => {
  const page = await phone(sample('velvet-cloak'));
  await tapAll(page, 'hang…, velvet cloak, Restart');
  await expect(fieldOf(page)).toHaveValue('');
  expect(await labelsOn(page)).toContain('hang…');
});
