// The commands that change what the window shows.
import { flushSync } from 'svelte';
import { centreOf, contains } from '../../../engine/editor';
import { focusNextPane, keysAreInView } from '../focus';
import type { SidePane } from '../folds.svelte';
import type { Mode, WorldPage } from '../view.svelte';
import { extentOf } from '../workspace';
import { hasAnyRoom, type Action, type Actions } from './action';

const ZOOM_STEP = 1.25;

const showing = (mode: Mode): Action => ({
  run({ view }) {
    view.mode = mode;
    if (mode === 'play') view.focus('command');
    else view.focusMiddle();
  },
});

/** Folds or unfolds a side pane, or all of them. Keys that were in a pane that goes are given to the middle. */
const folding = (pane?: SidePane): Action => ({
  run({ view }) {
    flushSync(() => (pane ? view.folds.toggle(pane) : view.folds.toggleSidePanes()));
    if (pane === 'console' && !view.folds.has(pane)) view.focus('command');
    else if (!keysAreInView()) view.focusMiddle();
  },
});

const openingWorld = (page?: WorldPage): Action => ({
  run({ editor, view }) {
    editor.select({});
    view.page = page ?? view.page;
    view.focus('world');
  },
});

/** Changes the zoom of the chart if that is shown, and otherwise of the map, where a selected room that is in view stays put. */
const zooming = (next: (zoom: number) => number): Action => ({
  when: ({ view }) => view.mode !== 'text',
  run({ view, chart, camera, editor }) {
    if (view.mode === 'chart') return chart.camera.zoomTo(next(chart.camera.zoom));
    const centre = editor.room && centreOf(editor.cellOf(editor.room.id));
    camera.zoomTo(
      next(camera.zoom),
      centre && contains(camera.view, centre) ? camera.toScreen(centre) : undefined,
    );
  },
});

export const VIEW = {
  world: openingWorld(),
  course: openingWorld('Course'),
  'view-map': showing('map'),
  'view-split': showing('split'),
  'view-text': showing('text'),
  'view-chart': showing('chart'),
  'view-play': showing('play'),
  'fold-outline': folding('outline'),
  'fold-inspector': folding('inspector'),
  'fold-console': folding('console'),
  'fold-sides': folding(),
  stages: {
    when: hasAnyRoom,
    run(workspace) {
      const { view } = workspace;
      view.stages = !(view.stages && view.showsMap);
      if (!view.showsMap) showing('map').run(workspace);
    },
  },
  'zoom-in': zooming((zoom) => zoom * ZOOM_STEP),
  'zoom-out': zooming((zoom) => zoom / ZOOM_STEP),
  'zoom-reset': zooming(() => 1),
  fit: {
    when: ({ view }) => view.mode !== 'text',
    run({ view, camera, chart, editor }) {
      if (view.showsMap) camera.fit(extentOf(editor));
      else if (chart.framed) chart.camera.fit(chart.framed.extent);
    },
  },
  'next-pane': { run: () => focusNextPane(1) },
  'previous-pane': { run: () => focusNextPane(-1) },
  shortcuts: { run: ({ view }) => (view.dialog = 'shortcuts') },
} satisfies Actions;
