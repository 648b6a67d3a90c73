// All that is written on the map at a size of its own, whatever the zoom.
import {
  cardsIn,
  contains,
  grown,
  meets,
  type Box,
  type Centres,
  type Point,
  type RoomId,
  type Scene,
} from '../../../engine/editor';
import type { Workspace } from '../../editor/workspace';
import { SHOWN_FROM } from '../detail';
import type { Screen } from '../draw/screen';
import { wordsOnLines } from '../draw/words-on-lines';
import type { ShownLabels } from '../shown-labels.svelte';
import { placeLabels, type SmallLabel } from './labels';
import { placePlates, tagBoxesOf, type Plate, type Plates, type Tag } from './plates';
import { namesAcross, namesBeside, type RegionName } from './region-names';

/** No more of the selected rooms, or of the goals, come before the junctions. */
const MOST_IMPORTANT = 30;
/** Screen pixels along the view's edges that a region's name keeps out of, since controls float there. */
const RIM = { x: 4, y: 34 };

/** Screen pixels by which a label may stand out from the map, and still be in view at Fit. */
const BEYOND_EXTENT = 28;

/** A box with all its measures multiplied. */
export function scaled({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left * by, top: top * by, right: right * by, bottom: bottom * by };
}

/** What the names need of the map's state. */
interface Source extends Screen {
  readonly workspace: Workspace;
  readonly centres: Centres;
  readonly scene: Scene;
  readonly goals: readonly RoomId[];
  readonly labels: ShownLabels;
  readonly box: Box;
  readonly nearView: Box;
  readonly extent: Box;
  readonly showsCards: boolean;
  readonly showsRegions: boolean;
}

export class Names {
  readonly #map: Source;

  constructor(map: Source) {
    this.#map = map;
  }

  /** The player's room, the start and the goals, with their tags. */
  readonly #tagged = $derived.by(() => {
    const { world, player, goals } = this.#map;
    const tags = new Map<RoomId, Tag[]>();
    const tag = (id: RoomId | undefined, word: Tag) =>
      id !== undefined && tags.set(id, [...(tags.get(id) ?? []), word]);
    tag(world.rooms[0]?.id, 'START');
    tag(player.here, 'YOU');
    for (const id of goals.slice(0, MOST_IMPORTANT)) tag(id, 'GOAL');
    return tags;
  });

  readonly #cards = $derived.by(() => cardsIn(this.#map.world, this.#map.centres, this.#map.box));

  #placed(important: ReadonlyMap<RoomId, readonly Tag[]>): Plates & { across: readonly RegionName[] } {
    const { theme, showsRegions } = this.#map;
    const { zoom } = this.#map.workspace.camera;
    const cards = this.#cards;
    let across: RegionName[] = [];
    const plates = placePlates({
      ...{ theme, zoom, cards, important },
      afterImportant(written) {
        if (showsRegions && zoom < SHOWN_FROM.rooms) across = namesAcross(theme, zoom, cards, written);
        return new Set(across.map(({ region }) => region));
      },
    });
    return { ...plates, across };
  }

  readonly #unselected = $derived.by(() => (this.#map.showsCards ? undefined : this.#placed(this.#tagged)));

  /** The plates, while cards are too small to read. Selecting a region, or a room that has one, moves none. */
  readonly plates = $derived.by(() => {
    const plates = this.#unselected;
    const { selectedRooms, workspace } = this.#map;
    if (!plates || selectedRooms.size > MOST_IMPORTANT || workspace.editor.selection.asRegion) return plates;
    const selected = [...selectedRooms];
    if (selected.every((id) => plates.byRoom.has(id))) return plates;
    return this.#placed(new Map([...selected.map((id): [RoomId, Tag[]] => [id, []]), ...this.#tagged]));
  });

  /** The labels, while there are plates. */
  readonly labels: readonly SmallLabel[] = $derived.by(() => {
    const { theme, labels, nearView, workspace } = this.#map;
    const near = labels.all.filter((label) => meets(label.box, nearView));
    if (!this.plates || near.length === 0) return [];
    const { zoom } = workspace.camera;
    return placeLabels(theme, zoom, near, this.plates, grown(scaled(this.#map.extent, zoom), BEYOND_EXTENT));
  });

  /** The view, in the measures of the names. */
  readonly view: Box = $derived.by(() => {
    const { x, y, width, height } = this.#map.workspace.camera;
    return { left: -x, top: -y, right: width - x, bottom: height - y };
  });

  readonly #wordsOnLines = $derived.by(() => wordsOnLines(this.#map, this.#map.scene));

  readonly regions: readonly RegionName[] = $derived.by(() => {
    const { theme, showsRegions, workspace } = this.#map;
    if (!showsRegions) return [];
    const { zoom, view } = workspace.camera;
    if (zoom < SHOWN_FROM.rooms) return this.plates?.across ?? [];
    const inView = this.#cards.filter(({ centre }) => contains(view, centre));
    const onScreen = (boxes: readonly Box[]) =>
      boxes.filter((box) => meets(box, view)).map((box) => scaled(box, zoom));
    const labels = this.plates
      ? this.labels.map(({ box }) => box)
      : onScreen(this.#map.labels.all.map(({ box }) => box));
    return namesBeside(theme, zoom, inView, grown(this.view, -RIM.x, -RIM.y), {
      plates: this.plates,
      labels,
      words: this.plates ? [] : onScreen(this.#wordsOnLines),
    });
  });

  /** The plate that is at a point of the map, or whose tag is. */
  plateAt(point: Point): Plate | undefined {
    const { byRoom } = this.plates ?? {};
    const tagged = [...this.#tagged.keys()].flatMap((id) => byRoom?.get(id) ?? []);
    const tags = tagged.flatMap((plate) => tagBoxesOf(plate).map((box) => ({ box, plate })));
    return this.at(point, byRoom?.values()) ?? this.at(point, tags)?.plate;
  }

  /** The first of some plates, labels or regions' names that is at a point of the map. */
  at<Name extends { readonly box: Box }>({ x, y }: Point, names: Iterable<Name> = []): Name | undefined {
    const { zoom } = this.#map.workspace.camera;
    return [...names].find(({ box }) => contains(box, { x: x * zoom, y: y * zoom }));
  }
}
