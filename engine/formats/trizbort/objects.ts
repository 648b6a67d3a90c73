// Trizbort's objects are free text, and an item is one word.

/** Trizbort's own marks for scenery, containers, people and the like, such as `[s]` and `[m!]`. */
const FLAGS = /\[[scufmwh!12p]*\]/gi;
/** Each stops at the next opening bracket, so that a run of those is not read again and again. */
const REMARK = /\([^()]*\)|\[[^[\]]*\]|\s[-–—]\s.*|:\s.*/g;

/** The items that an object's text names, and whether it says more than their names. */
export function itemsIn(object: string): { items: string[]; saysMore: boolean } {
  const text = object.replace(FLAGS, ' ');
  const names = text.replace(REMARK, ' ');
  const items = names.split(/,(?!\d)|;/).flatMap((name) => {
    const written = name.trim().toLowerCase();
    // A single word is an item as it stands, whatever it is made of.
    if (!/\s/.test(written)) return written.replace(/(?<=[\p{L}\d])[.:]$/u, '') || [];
    const words = written.replace(/['’]/g, '').match(/[\p{L}\p{M}\p{N}\p{Extended_Pictographic}]+/gu) ?? [];
    return words.join('-') || [];
  });
  return { items, saysMore: names !== text || (items.length === 0 && text.trim() !== '') };
}
