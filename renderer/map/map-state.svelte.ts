import {
  countJoinedPairs,
  destinationOf,
  encloses,
  exitsTo,
  extrasOf,
  findLink,
  findRoom,
  grown,
  keyOf,
  regionAreas,
  regionHues,
  roomOfRule,
  sceneIn,
  type Box,
  type Card,
  type Centres,
  type GoLink,
  type Point,
  type RoomId,
  type RoomStructure,
  type Scene,
  type WorldStructure,
} from '../../engine/editor';
import { concernsOf } from '../editor/selection';
import { afterMap } from '../editor/after-map.svelte';
import { isFarOut, SMALL_WORLD } from '../editor/far-out';
import { extentOf, type Workspace } from '../editor/workspace';
import { scheme } from '../ui/scheme.svelte';
import { STROKE_MS } from '../ui/wheel';
import type { Area } from './areas';
import { readTheme } from './canvas';
import { lineScaleAt, SHOWN_FROM } from './detail';
import type { Screen } from './draw/screen';
import { tintOf } from './draw/theme';
import { Names } from './names/names.svelte';
import type { Hit, Preview } from './pointer-state';
import { ShownLabels } from './shown-labels.svelte';
import { StraightLines } from './straight-lines.svelte';

/** Up to this size a world's lines are routed at every zoom. Far out, a larger one has the overview's straight lines. */
const ALWAYS_ROUTED = { rooms: 200, pairs: 320 };
/** A selected room with more exits than this is a crowd in itself. */
const MOST_ALWAYS_ROUTED = 30;
/** Screen pixels of the map that are held ready beyond each edge of the view. */
const SPARE = 150;
const EVERYWHERE: Box = { left: -1e9, top: -1e9, right: 1e9, bottom: 1e9 };
const NO_AREAS: readonly Area[] = [];
const NO_SCENE: Scene<never> = { cards: [], routes: [], goRoutes: [], longLines: [] };

/** What the map is showing: the part of the world in view, and what the pointer is doing to it. */
export class MapState implements Screen {
  preview = $state.raw<Preview>();
  hover = $state.raw<Hit>();
  /** A drag or a stroke of the wheel is under way. Cytoscape sits that out, and catches up afterwards. */
  moving = $state(false);
  readonly workspace: Workspace;
  readonly names: Names = new Names(this);
  readonly labels: ShownLabels = new ShownLabels(this);
  readonly straightLines: StraightLines = new StraightLines(this);
  /** Where the map's top left corner is in the window. Its input sets this. */
  origin: () => Point = () => ({ x: 0, y: 0 });
  #stopTimer: ReturnType<typeof setTimeout> | undefined;
  #fontsLoaded = $state(0);
  readonly #areasAfterPaint: () => readonly Area[];
  #held = EVERYWHERE;
  #longLines: Scene['longLines'] = NO_SCENE.longLines;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    this.#areasAfterPaint = afterMap(workspace.view, () => this.#areas);
  }

  /** A new object whenever text must be measured again. */
  readonly theme = $derived.by(() => ({
    ...readTheme(),
    dark: scheme.isDark,
    fonts: this.#fontsLoaded,
  }));

  readonly #small = $derived.by(() => this.workspace.editor.world.rooms.length <= SMALL_WORLD);
  readonly far = $derived.by(() => isFarOut(this.workspace));

  readonly #affordsRoutes = $derived.by(
    () =>
      this.world.rooms.length <= ALWAYS_ROUTED.rooms && countJoinedPairs(this.world) <= ALWAYS_ROUTED.pairs,
  );
  /** There is no scene, and the overview stands in for it. */
  readonly usesOverview = $derived(this.far && !this.#affordsRoutes);
  /** Cards can be read. Otherwise rooms are named by plates. */
  readonly showsCards = $derived.by(() => this.workspace.camera.zoom >= SHOWN_FROM.cards);
  readonly lineScale = $derived.by(() => lineScaleAt(this.workspace.camera.zoom));

  /** Cytoscape is showing, between the paper and the overlay. Otherwise all is painted on the paper. */
  readonly usesCytoscape = $derived(!this.far && !this.moving);

  /** The view and some way around it. It changes only when the view is about to leave it. */
  readonly nearView: Box = $derived.by(() => {
    const { view, zoom } = this.workspace.camera;
    const suits = encloses(this.#held, view) && encloses(grown(view, (3 * SPARE) / zoom), this.#held);
    if (!suits) this.#held = grown(view, SPARE / zoom);
    return this.#held;
  });
  /** The part of the map that is held ready to draw. */
  readonly box: Box = $derived(this.#small || (this.far && this.#affordsRoutes) ? EVERYWHERE : this.nearView);

  readonly #shift = $derived(this.usesOverview ? undefined : this.preview?.shift);

  /** Where the rooms are shown, which for those being dragged is where they would land. The overview marks that itself. */
  readonly centres: Centres = $derived.by(() => {
    const { editor } = this.workspace;
    const by = this.#shift;
    if (!by) return editor.centres;
    const shifted = [...editor.centres];
    for (const id of editor.roomIds) {
      const index = editor.structure.indexById.get(id) ?? -1;
      const centre = shifted[index];
      if (centre) shifted[index] = { x: centre.x + by.x, y: centre.y + by.y };
    }
    return shifted;
  });

  /** Picks the long lines that are drawn in full even in a crowd: the selection's and the route's. */
  readonly #alwaysRouted = $derived.by(() => {
    const { selection, structure, roomIds } = this.workspace.editor;
    const room = roomIds.size === 1 ? findRoom(structure, selection.rooms?.[0]) : undefined;
    const { route } = this;
    const own = room && room.exits.length <= MOST_ALWAYS_ROUTED ? room.id : undefined;
    const leads = (from: RoomStructure, to: RoomStructure) =>
      exitsTo(from, to.id).some(({ id }) => from.id === own || id === selection.exit || route?.has(id));
    return (a: RoomStructure, b: RoomStructure) => leads(a, b) || leads(b, a);
  });

  /** Picks the `go` lines that are the first to be kept in a crowd: the selected rule's, and the selected room's. */
  readonly #keptFirst = $derived.by(() => {
    const { rule, structure, roomIds } = this.workspace.editor;
    const [from, to] = rule ? [roomOfRule(structure, rule), destinationOf(structure, rule)] : [];
    return (link: GoLink) => (link.from === from && link.to === to) || roomIds.has(link.from ?? link.to);
  });

  /** What is drawn. Edits to prose leave it alone, so its rooms are of a type that no edit takes. */
  readonly scene = $derived.by(() => this.#sceneOf(this.workspace.editor.structure));
  /** The same with nothing out of date, for whatever leads to an edit. */
  readonly liveScene = $derived.by(() => this.#sceneOf(this.workspace.editor.world));

  #sceneOf<R extends RoomStructure>(world: WorldStructure<R>): Scene<R> {
    return this.usesOverview
      ? NO_SCENE
      : sceneIn(world, this.centres, this.box, this.#alwaysRouted, this.#keptFirst);
  }

  /** The same list until it would look different, so that most edits leave the paper alone. */
  readonly longLines = $derived.by(() => {
    const [old, { longLines }] = [this.#longLines, this.scene];
    const isOld = (card: Card, other: Card | undefined) =>
      card.centre.x === other?.centre.x && card.centre.y === other.centre.y;
    const same =
      old.length === longLines.length &&
      longLines.every(([a, b], index) => isOld(a, old[index]?.[0]) && isOld(b, old[index]?.[1]));
    return same ? old : (this.#longLines = longLines);
  });

  /** Always the same list while there are none, which leaves the paper alone too. */
  readonly goRoutes = $derived((this.scene.goRoutes.length > 0 ? this.scene : NO_SCENE).goRoutes);

  readonly #concerns = $derived.by(() => concernsOf(this.workspace.editor));

  /** The keys of the selected exit. */
  readonly #keys = $derived.by(() => {
    const { items, structure, selection } = this.workspace.editor;
    const link = findLink(structure, selection.exit);
    return [link?.exit.lock, link?.back?.lock].flatMap((key) =>
      key === undefined ? [] : (items.get(keyOf(key)) ?? []),
    );
  });

  readonly highlightedRooms: ReadonlySet<RoomId> = $derived(
    new Set([...this.#concerns.rooms, ...this.#keys.flatMap(({ rooms }) => rooms)]),
  );

  readonly highlightedItems: ReadonlySet<string> = $derived(
    new Set([...this.#concerns.items, ...this.#keys.map(({ name }) => keyOf(name))]),
  );

  readonly highlightedRules = $derived(this.#concerns.rules);

  readonly tints: Screen['tints'] = $derived.by(() => {
    const hues = regionHues(this.workspace.editor.structure);
    return new Map([...hues].map(([region, hue]) => [region, tintOf(this.theme, hue)]));
  });

  readonly stages: Screen['stages'] = $derived.by(() => {
    const { chart, view } = this.workspace;
    const byRoom = view.stages ? chart.stages : undefined;
    return byRoom && { byRoom, count: new Set(byRoom.values()).size };
  });

  /** The stages' tints take the regions' place. */
  readonly showsRegions = $derived(this.tints.size > 0 && !this.stages?.count);
  readonly #areas = $derived.by(() =>
    this.showsRegions
      ? [...regionAreas(this.world, this.centres)].map(([region, outlines]) => ({
          outlines,
          tint: this.tints.get(region),
        }))
      : NO_AREAS,
  );
  /** Under Cytoscape they are all that an edit changes on the paper, which can wait for a frame. */
  readonly areas: readonly Area[] = $derived.by(() =>
    this.usesCytoscape ? this.#areasAfterPaint() : this.#areas,
  );

  /** The rooms where the game can be won. */
  readonly goals = $derived.by(() =>
    this.world.rooms
      .filter(({ id, goal }) => goal ?? extrasOf(this.world, id).win.length > 0)
      .map(({ id }) => id),
  );

  readonly world: WorldStructure = $derived.by(() => this.workspace.editor.structure);
  readonly extent = $derived.by(() => extentOf(this.workspace.editor));
  readonly items = $derived.by(() => this.workspace.editor.items);
  readonly selectedRooms = $derived.by(() => this.workspace.editor.roomIds);
  readonly selectedExit = $derived.by(() => this.workspace.editor.selection.exit);
  readonly selectedRule = $derived.by(() => this.workspace.editor.selection.rule);
  /** In the failing run that the console replays, or else in the author's own game. */
  readonly player = $derived.by(() => this.workspace.programCheck.player ?? this.workspace.playtest);
  readonly proof = $derived.by(() => this.workspace.proof);
  readonly route = $derived.by(() => (this.workspace.view.route ? this.proof.route : undefined));

  /** Notes that the map is moving, until `stopMoving` or for a moment. */
  startMoving(untilRest = false): void {
    clearTimeout(this.#stopTimer);
    this.moving = true;
    this.hover = undefined;
    if (!untilRest) this.#stopTimer = setTimeout(() => this.stopMoving(), STROKE_MS);
  }

  stopMoving(): void {
    this.moving = false;
  }

  /** Measures all text again, as is needed once a font has arrived. */
  remeasure(): void {
    this.#fontsLoaded++;
  }
}
