// How large a PNG is made, by the editor and the terminal alike.

/** What a canvas can be relied on to hold. */
const MOST = { side: 16_000, pixels: 50_000_000 };

/** The scale of a PNG of a picture: twice its size, for print, or as near to that as will fit. A note says if it shrinks. */
export function pngScale(
  width: number,
  height: number,
  what: 'map' | 'chart',
): { scale: number; notes: string[] } {
  const scale = Math.min(2, MOST.side / Math.max(width, height), Math.sqrt(MOST.pixels / (width * height)));
  const shrunk = `Shrank the ${what} to ${Math.ceil(100 * scale)}% to fit one picture. An SVG keeps every detail.`;
  return { scale, notes: scale < 1 ? [shrunk] : [] };
}
