import { expect, test } from 'vitest';
import { beginsWord, commandOn, isMenuClick } from './key-presses';

const NONE = { altKey: false, ctrlKey: false, metaKey: false, shiftKey: false, isComposing: false };
const press = (key: string, code: string, held = {}) => ({ ...NONE, key, code, ...held });

test('no key that types a character is a command, with or without Shift, on any system', () => {
  const typed = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));
  const presses = [
    ...typed.flatMap((key) => [press(key, 'KeyA'), press(key, 'KeyA', { shiftKey: true })]),
    press('ф', 'KeyA'),
    press('Dead', 'KeyE'),
    press('€', 'KeyE', { ctrlKey: true, altKey: true }),
  ];
  expect(
    presses.flatMap((each) => [commandOn(each, false) ?? [], commandOn(each, true) ?? []].flat()),
  ).toEqual([]);
  expect(presses.filter((each) => !beginsWord(each))).toEqual([]);
});

test("a letter with Alt is found whatever a Mac's Option or the layout makes of it", () => {
  const alt = { altKey: true };
  expect(commandOn(press('r', 'KeyR', alt), false)).toBe('new-room');
  expect(commandOn(press('к', 'KeyR', alt), false)).toBe('new-room');
  expect(commandOn(press('®', 'KeyR', alt), true)).toBe('new-room');
  expect(commandOn(press('Dead', 'KeyU', alt), true)).toBe('exit-up');
});

test('Ctrl+click opens a menu on a Mac alone', () => {
  const click = { ...NONE, button: 0, ctrlKey: true };
  expect([isMenuClick(click, true), isMenuClick(click, false)]).toEqual([true, false]);
  expect(isMenuClick({ ...click, ctrlKey: false, metaKey: true }, true)).toBe(false);
});
