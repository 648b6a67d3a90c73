// What is drawn on and around each card.
import {
  boxAt,
  CARD,
  cardAround,
  COMPASS,
  EVERYONE,
  keyOf,
  portOf,
  type Card,
  type Goal,
  type Point,
  type Room,
  type World,
} from '../../engine/editor';
import { faceOf, SECOND_ROW } from './face';
import type { MapState } from './map-state.svelte';
import { clipped, font, slab, trace, underline, widthOf, write, type Pen } from './pen';

/** Writes the name, items and badges on the cards. */
export function paintCards(pen: Pen, map: MapState, cards: readonly Card[]): void {
  const named = new Set<string | undefined>();
  for (const { room, centre } of cards) {
    pen.translate(centre.x, centre.y);
    paintFace(pen, map, room);
    // A region is named once, on the first of its cards in view.
    paintBadges(pen, map, room, !named.has(room.region));
    named.add(room.region);
    pen.translate(-centre.x, -centre.y);
  }
}

const goalWords = ({ item, needs }: Goal) => (needs.length > 0 ? `${item} +${needs.length}` : item);

function paintFace(pen: Pen, map: MapState, room: Room): void {
  const { palette, workspace } = map;
  const { nameFont, nameLines, chips } = faceOf(room, palette);
  const small = font(palette, 12);
  if (workspace.playtest.visited.has(room.id)) {
    slab(pen, cardAround({ x: 0, y: 0 }), CARD.radius, palette.visited);
    const tick = [
      [0, 3],
      [2.5, 5.5],
      [7, 0],
    ].map(([x = 0, y = 0]) => ({ x: x + 8 - CARD.width / 2, y: y + 12 - CARD.height / 2 }));
    trace(pen, tick, palette.player, 1.4);
  }
  for (const { text, y } of nameLines) write(pen, text, { x: 0, y }, nameFont, palette.ink);
  for (const { text, box, index } of chips) {
    const item = room.items[index ?? -1];
    const isKey = item !== undefined && Boolean(workspace.editor.items.get(keyOf(item))?.locks.length);
    const edge = item !== undefined && map.isHighlighted(item) ? palette.key : undefined;
    slab(pen, box, 9, isKey ? palette['key-wash'] : palette.chip, edge, 1.5);
    write(
      pen,
      text,
      { x: (box.left + box.right) / 2, y: SECOND_ROW },
      small,
      isKey ? palette.key : palette.ink,
    );
    if (item !== undefined && workspace.editor.structure.settings.about.has(keyOf(item)))
      underline(pen, box.left + 6, box.right - 6, SECOND_ROW, palette.muted);
  }
  if (room.goal && chips.length === 0) {
    write(
      pen,
      clipped(`bring the ${goalWords(room.goal)}`, small, CARD.width - 16),
      { x: 0, y: SECOND_ROW },
      small,
      palette.good,
    );
  }
  if (room.notes.length > 0) {
    pen.fillStyle = palette.muted;
    for (const [line, width] of [9, 9, 5].entries())
      pen.fillRect(CARD.width / 2 - 17, 10 + 3 * line - CARD.height / 2, width, 1.25);
  }
}

/** The first character's name and how many more there are, with `…` if any has hints to give. */
function castOf({ settings: { hints } }: World, { characters: [first, ...others] }: Room): string {
  const hinting = [EVERYONE, first?.name ?? '', ...others.map(({ name }) => name)].some((name) =>
    hints.has(keyOf(name)),
  );
  return `${hinting ? '“…” ' : ''}${first?.name ?? ''}${others.length > 0 ? ` +${others.length}` : ''}`;
}

function paintBadges(pen: Pen, map: MapState, room: Room, namesRegion: boolean): void {
  const { palette, workspace } = map;
  const { editor, playtest, proof } = workspace;
  const typeface = font(palette, 10, 700);
  /** Draws badges along the top or bottom edge: the first from the left corner, and the last from the right. */
  const row = (y: number, ...slots: (readonly [label: string, colour: string] | false | undefined)[]) => {
    let [left, space] = [9 - CARD.width / 2, CARD.width - 18];
    slots.forEach((slot, index) => {
      if (!slot) return;
      const others = slots
        .slice(index + 1)
        .reduce((sum, each) => sum + (each ? Math.min(40, widthOf(each[0], typeface) + 16) : 0), 0);
      const text = clipped(slot[0], typeface, space - 14 - others);
      const width = widthOf(text, typeface) + 14;
      const x = index === slots.length - 1 ? CARD.width / 2 - 9 - width / 2 : left + width / 2;
      slab(pen, boxAt({ x, y }, width, 17), 9, slot[1]);
      write(pen, text, { x, y: y + 0.5 }, typeface, palette['on-solid']);
      [left, space] = [left + width + 2, space - width - 2];
    });
  };
  const isStart = room === editor.structure.rooms[0];
  // With items on it, the card has no room to say what to bring, so the badge does, where it has more space.
  const goalBelow = isStart || room.items.length > 0;
  row(
    -CARD.height / 2,
    isStart ? ['START', palette.ink] : room.goal && !goalBelow && ['GOAL', palette.good],
    room.characters.length > 0 && [castOf(editor.structure, room), palette.character],
    room.id === playtest.here && ['YOU', palette.player],
  );
  row(
    CARD.height / 2,
    proof.unreachable.has(room.id)
      ? ['UNREACHABLE', palette.warn]
      : room.id === proof.trapRoom && ['TRAP', palette.warn],
    room.goal &&
      goalBelow && [room.items.length > 0 ? `GOAL: ${goalWords(room.goal)}` : 'GOAL', palette.good],
    room.actions.length > 0 && [`> ${room.actions.length}`, palette.line],
    namesRegion && room.region !== undefined && [room.region, map.tintOf(room)?.ink ?? palette.muted],
  );
}

/** Draws a handle that can be dragged. It keeps its size on screen. */
export function paintHandle(pen: Pen, { palette, workspace }: MapState, at: Point, filled: boolean): void {
  const unit = 1 / Math.max(workspace.camera.zoom, 0.7);
  const size = (filled ? 12 : 10) * unit;
  slab(pen, boxAt(at, size, size), size, filled ? palette.accent : palette.card, palette.accent, 1.5 * unit);
}

/** Draws the eight dots of the selected room and of the one under the pointer. */
export function paintDots(pen: Pen, map: MapState, cards: readonly Card[]): void {
  const { hover, preview, workspace } = map;
  for (const { room, centre } of cards) {
    const hovered = hover && 'room' in hover && hover.room.id === room.id;
    const targeted = preview?.targets?.has(room.id);
    if (targeted) slab(pen, cardAround(centre), CARD.radius, undefined, map.palette.accent, 3);
    if (
      preview
        ? !(targeted && preview.line && workspace.editor.link)
        : !hovered && !(workspace.editor.roomIds.size === 1 && workspace.editor.roomIds.has(room.id))
    )
      continue;
    for (const point of COMPASS) {
      paintHandle(
        pen,
        map,
        portOf(centre, point),
        Boolean(hovered && hover.kind === 'dot' && hover.point === point),
      );
    }
  }
}
