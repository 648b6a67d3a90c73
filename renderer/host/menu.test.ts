import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sampleWorlds } from '../../engine/testing/rich-worlds';
import { withSampleText } from '../editor/samples';
import { COMMANDS } from './commands';
import { menuBar, withMnemonic, type MenuEntry } from './menu';

const leavesOf = (entry: MenuEntry): MenuEntry[] =>
  entry.entries ? entry.entries.flatMap(leavesOf) : [entry];
const leaves = menuBar({ undo: 'Add room', redo: '' }).flatMap(leavesOf);
const commands = leaves.flatMap((entry) =>
  entry === '-' ? [] : (entry.command ?? (typeof entry === 'string' ? entry : [])),
);

test('the menus have each command at most once, every export, and the name of the step to undo', () => {
  expect(new Set(commands).size).toBe(commands.length);
  expect(commands.filter((id) => id.startsWith('export-'))).toEqual(
    ['classic', 'json', 'csv', 'html', 'python', 'trizbort', 'trizbort-io', 'svg', 'png'].map(
      (format) => `export-${format}`,
    ),
  );
  expect(leaves).toContainEqual({ command: 'undo', label: 'Undo Add room' });
  expect(leaves).toContainEqual({ command: 'redo', label: 'Redo' });
});

test('every world in worlds/ is offered as a sample, and opens with its text', () => {
  const samples = leaves.flatMap((entry) => entry.sample ?? []);
  expect(samples.toSorted()).toEqual(readdirSync(new URL('../../worlds', import.meta.url)));
  const texts = samples.map((sample) => withSampleText({ sample, text: '' }).text);
  expect(texts.toSorted()).toEqual(
    sampleWorlds()
      .map(({ text }) => text)
      .toSorted(),
  );
});

test("no menu opens with another menu's key, or with a command's", () => {
  const opening = menuBar({ undo: '', redo: '' }).flatMap(
    ({ label }) => /&(.)/.exec(withMnemonic(label))?.[1] ?? [],
  );
  const keys = [
    ...opening.map((letter) => `Alt+${letter.toUpperCase()}`),
    ...Object.values(COMMANDS).flatMap(({ keys = [] }) => keys),
  ];
  expect(opening).toEqual(expect.arrayContaining(['M', 'P', 'H']));
  expect(keys.filter((each, index) => keys.indexOf(each) !== index)).toEqual([]);
});
