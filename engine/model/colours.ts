// The colours that an author can give a region.

/** The colours that have names, in the order that the editor offers them. */
export const COLOURS = {
  red: '#d9534a',
  orange: '#e08a3c',
  yellow: '#d9c23a',
  green: '#5fb356',
  teal: '#40b5a6',
  blue: '#4d8fdb',
  purple: '#9466d6',
  pink: '#db66ad',
  brown: '#97785a',
  grey: '#8c8c8c',
} as const;

const BY_NAME = new Map<string, string>([...Object.entries(COLOURS), ['gray', COLOURS.grey]]);

/** A colour as `#rrggbb` in small letters, from its name or from three or six hex digits. */
export function readColour(text: string): string | undefined {
  const word = text.toLowerCase();
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(word)?.[1];
  if (digits === undefined) return BY_NAME.get(word);
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}
