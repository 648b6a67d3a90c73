// Tab is left out: it is white space. The last two are line ends to some programs.
// eslint-disable-next-line no-control-regex
const CONTROL = /[\0-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029]/g;

/** Whether a text has no control character. Asking is quicker than replacing none. */
export function isPrintable(text: string): boolean {
  return text.search(CONTROL) < 0;
}

/** The text with U+FFFD in place of control characters, so that it cannot steer a terminal. */
export function printable(text: string): string {
  return isPrintable(text) ? text : text.replace(CONTROL, '\ufffd');
}

/** The text without its control characters. */
export function withoutControls(text: string): string {
  return text.replace(CONTROL, '');
}

/** The form in which names and typed words are compared. */
export function keyOf(name: string): string {
  // Nothing below the combining marks changes, and looking is several times quicker than normalising.
  return /[\u0300-\uffff]/.test(name) ? name.normalize('NFC') : name;
}

/** The form in which words are compared where letter case does not count. */
export function caseless(text: string): string {
  // By way of capitals, so that "straße" meets "STRASSE".
  return keyOf(text.toUpperCase().toLowerCase());
}

/** The text with plain quotation marks and apostrophes in place of the curly ones that phones and word processors type. */
export function withPlainQuotes(text: string): string {
  return text.replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"');
}

/** The form in which words are compared where neither letter case nor the shape of a quotation mark counts. */
export function wordingKey(text: string): string {
  return caseless(withPlainQuotes(text));
}

/** The words of a text, split at white space. A blank text has one, which is empty. */
export function wordsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** The form in which commands are compared: letter case, spacing and the shape of quotation marks do not count. */
export function commandKey(command: string): string {
  return wordingKey(wordsOf(command).join(' '));
}

/** Whether two spellings are one name. */
export function sameName(a: string, b: string): boolean {
  return a === b || keyOf(a) === keyOf(b);
}

/** `1 room`, `2,000 rooms`. */
export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : noun.endsWith('s') ? 'es' : 's'}`;
}

/** A name in quotation marks, cut short if it would swamp the message. */
export function quoted(name: string): string {
  return `"${name.length > 60 ? `${name.slice(0, 57)}...` : name}"`;
}
