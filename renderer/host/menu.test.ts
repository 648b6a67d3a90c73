import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sampleWorlds } from '../../engine/testing/rich-worlds';
import { COMMANDS } from './commands';
import { EXPORT_GROUPS, menuBar, type MenuEntry } from './menu';
import { sampleText } from './sample-texts';

const leavesOf = (entry: MenuEntry): MenuEntry[] =>
  entry.entries ? entry.entries.flatMap(leavesOf) : [entry];
const leaves = menuBar({ undo: 'Add room', redo: '' }).flatMap(leavesOf);
const commands = leaves.flatMap((entry) =>
  entry === '-' ? [] : (entry.command ?? (typeof entry === 'string' ? entry : [])),
);

test('the menus have each command at most once, every export, and the name of the step to undo', () => {
  expect(new Set(commands).size).toBe(commands.length);
  expect(commands.filter((id) => id.startsWith('export-'))).toEqual(
    [
      'classic',
      'json',
      'csv',
      'html',
      'python',
      'starter',
      'trizbort',
      'trizbort-io',
      'pdf',
      'svg',
      'png',
      'player-pdf',
      'player-svg',
      'player-png',
      'chart-svg',
      'chart-png',
    ].map((format) => `export-${format}`),
  );
  expect(leaves).toContainEqual({ command: 'undo', label: 'Undo Add room' });
  expect(leaves).toContainEqual({ command: 'redo', label: 'Redo' });
});

test('the exports come in four groups', () => {
  expect(EXPORT_GROUPS.map(({ formats }) => formats.join(' '))).toEqual([
    'classic json csv html python starter trizbort trizbort-io',
    'pdf svg png',
    'player-pdf player-svg player-png',
    'chart-svg chart-png',
  ]);
});

test('every world in worlds/ is offered as a sample, and opens with its text', async () => {
  const samples = leaves.flatMap((entry) => entry.sample ?? []);
  expect(samples.toSorted()).toEqual(readdirSync(new URL('../../worlds', import.meta.url)));
  const texts = await Promise.all(samples.map(sampleText));
  expect(texts.toSorted()).toEqual(
    sampleWorlds()
      .map(({ text }) => text)
      .toSorted(),
  );
});

test("Alt with a menu's first letter is the key of no other menu, and of no command", () => {
  const opening = menuBar({ undo: '', redo: '' }).map(({ label }) => label.charAt(0));
  const keys = [
    ...opening.map((letter) => `Alt+${letter}`),
    ...Object.values(COMMANDS).flatMap(({ keys = [] }) => keys),
  ];
  expect(keys.filter((each, index) => keys.indexOf(each) !== index)).toEqual([]);
});
