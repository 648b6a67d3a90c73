// The steps by which the map sheds detail as it is zoomed out. Each is the least zoom at which something is shown.

export const SHOWN_FROM = {
  /** Cards as they are at actual size. Below it their names are lettered larger, in place of the name that players see. */
  usualLettering: 0.75,
  /** Items, badges, and the words on locks and gates. Below it a card is a plate with its name. */
  cards: 0.6,
  /** The dots for a plate's items, and the directions beside lines. */
  directions: 0.3,
  /** The signs for locks and gates. */
  locks: 0.14,
  /** The names of all rooms that have space. Below it the regions' names stand for their rooms'. */
  rooms: 0.09,
} as const;

/** The least size of a name on screen, in pixels. */
export const LEAST_NAME = 9;

/** The size on screen of the names on plates. */
export function nameSizeAt(zoom: number): number {
  return zoom >= 0.38 ? 10.5 : zoom >= 0.26 ? 10 : LEAST_NAME;
}

/** How much thicker lines are drawn, so that they stay about a pixel wide. Where Cytoscape draws them, it changes by steps. */
export function lineScaleAt(zoom: number): number {
  if (zoom >= SHOWN_FROM.cards) return 1;
  return zoom >= 0.42 ? 1.35 : zoom >= 0.32 ? 1.75 : Math.max(2.1, 0.52 / zoom);
}
