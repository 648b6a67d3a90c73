import {
  encloses,
  grown,
  meets,
  stepsDone,
  type Box,
  type ChartCard,
  type ChartDrawing,
} from '../../engine/editor';
import { runCommand } from '../editor/commands';
import { sameSelection } from '../editor/selection';
import { goTo, type Workspace } from '../editor/workspace';
import type { ChartScene } from './elements';
import { boxOf, shiftBetween, shiftOnto } from './framing';
import { selectionOf, standsFor, stepsOf } from './steps';

/** A chart that would open smaller than this opens at this zoom, at its first step. */
const READABLE = 0.7;
/** Below this zoom no word could be read, so the cards are blank. */
const FAR = 0.3;
/** Screen pixels of the chart that are held ready beyond each edge of the view. */
const SPARE = 150;
/** Screen pixels of paper around a chart that opens larger than the view. */
const BORDER = { x: 32, y: 56 };

const sameIds = (a: ReadonlySet<string>, b: ReadonlySet<string>) =>
  a.size === b.size && [...a].every((id) => b.has(id));

/** What the chart pane is showing: the drawing, the selection in it, and how far the play-test has come. */
export class ChartState implements ChartScene {
  readonly workspace: Workspace;
  #done: ReadonlySet<string> = new Set();
  #held: Box | undefined;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  readonly drawing = $derived.by(() => {
    const { drawing } = this.workspace.chart;
    return drawing && 'cards' in drawing ? drawing : undefined;
  });

  readonly steps = $derived(stepsOf(this.drawing));

  readonly far = $derived.by(() => this.workspace.chart.camera.zoom < FAR);

  /** The part of the chart that Cytoscape holds. It changes only when the view is about to leave it. */
  readonly nearView = $derived.by(() => {
    const { view, zoom } = this.workspace.chart.camera;
    const held = this.#held;
    const suits = held && encloses(held, view) && encloses(grown(view, (3 * SPARE) / zoom), held);
    return suits ? held : (this.#held = grown(view, SPARE / zoom));
  });

  /** The steps that stand for the editor's selection. */
  readonly selected = $derived.by(() =>
    this.steps.cards.filter(({ node }) => standsFor(node, this.workspace.editor.selection)),
  );

  /** The step that the keys go on from: the one chosen here, unless something else has been selected since. */
  readonly current = $derived.by(() => {
    const { chart, editor } = this.workspace;
    const chosen = this.steps.byId.get(chart.chosen ?? '');
    const holds = chosen?.node.subject ? this.selected.includes(chosen) : sameSelection(editor.selection, {});
    return (holds ? chosen : undefined) ?? this.selected[0];
  });

  /** The ids of what the play-test has done. The ticks stay as they are while the chart is behind the world. */
  readonly done = $derived.by(() => {
    const { chart, editor, playtest } = this.workspace;
    if (!this.drawing || chart.world !== editor.world) return this.#done;
    const done = stepsDone(this.drawing.chart, editor.world, playtest.turns);
    return sameIds(done, this.#done) ? this.#done : (this.#done = done);
  });

  /** Selects what a step stands for, or with no step, nothing. */
  choose(card: ChartCard | undefined): void {
    this.workspace.chart.chosen = card?.node.id;
    // The map is then at the same place when it comes back.
    goTo(this.workspace, selectionOf(card?.node.subject));
  }

  /** Brings a step into view, near enough to be read. */
  reveal(card: ChartCard): void {
    const { camera } = this.workspace.chart;
    if (this.far) camera.zoomTo(READABLE);
    camera.reveal(boxOf(card));
  }

  /** Gives the keys to the selection's form. */
  edit(): void {
    runCommand(this.workspace, this.workspace.editor.link?.exit.lock === undefined ? 'rename' : 'lock');
  }

  /** Sets the camera for a drawing. After the first, it only keeps what the author is looking at where it is. */
  frame(drawing: ChartDrawing): void {
    const { chart } = this.workspace;
    const { camera, framed } = chart;
    chart.framed = drawing;
    const watched = framed?.cards.find(({ node }) => node.id === chart.chosen);
    const id = watched && meets(camera.view, boxOf(watched)) ? watched.node.id : undefined;
    const shift = framed && shiftBetween(framed, drawing, camera.middle, id);
    if (shift) camera.panBy(-shift.x * camera.zoom, -shift.y * camera.zoom);
    else if (!framed || !drawing.cards.some((card) => meets(camera.view, boxOf(card)))) this.#openOn(drawing);
  }

  #openOn({ extent, cards: [first] }: ChartDrawing): void {
    const { camera } = this.workspace.chart;
    camera.fit(extent);
    if (camera.zoom >= READABLE || !first) return;
    camera.zoomTo(READABLE);
    camera.reveal(boxOf(this.current ?? first));
    const shift = shiftOnto(camera.view, grown(extent, BORDER.x / READABLE, BORDER.y / READABLE));
    camera.panBy(-shift.x * READABLE, -shift.y * READABLE);
  }
}
