// The game's only source of chance. Saved transcripts depend on every bit of it, so it must never change.

/** Each use of chance has draws of its own, so that adding a hint does not move the treasure. */
const STREAMS = { bury: 1, hint: 2, layout: 3, grade: 4 } as const;

/** MurmurHash3's 32-bit finaliser. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

const mix = (state: number, part: number) => scramble((state + 0x9e3779b9) ^ part);

/** A whole number below `limit`, decided by the seed and by which draw of its stream this is. */
export function draw(seed: number, stream: keyof typeof STREAMS, index: number, limit: number): number {
  const bits = mix(mix(mix(mix(0, seed), Math.floor(seed / 2 ** 32)), STREAMS[stream]), index);
  return Math.floor((bits / 2 ** 32) * limit);
}

/** The seed that a text gives, if it is a whole number that can be one. */
export function seedFrom(text: string): number | undefined {
  return /^-?\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : undefined;
}
