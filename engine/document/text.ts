// Tab is left out: it is white space. The last two are line ends to some programs.
// eslint-disable-next-line no-control-regex
const CONTROL = /[\0-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029]/g;

/** The text with U+FFFD in place of control characters, so that it cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(CONTROL, '\ufffd');
}

/** The text without its control characters. */
export function withoutControls(text: string): string {
  return text.replace(CONTROL, '');
}

/** The form in which names and typed words are compared. */
export function keyOf(name: string): string {
  return name.normalize('NFC');
}

/** Whether two spellings are one name. */
export function sameName(a: string, b: string): boolean {
  return a === b || keyOf(a) === keyOf(b);
}

/** `1 room`, `2,000 rooms`. */
export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;
}
