// The map's mouse, touchpad, touch screen and Space key: from events to presses, gestures and the camera.
import { on } from 'svelte/events';
import { distance, type Point } from '../../engine/editor';
import { host } from '../editor/current-host';
import { isOnMap } from '../editor/focus';
import { holdsMod } from '../editor/keys';
import { isMenuClick } from '../host/key-presses';
import { FINGER_SLACK, isTouch, listenForFingers, preventFling } from '../ui/fingers';
import { wheelListener } from '../ui/wheel';
import { carrying } from './carrying';
import { offerAt, type Gesture, type Pointer } from './gestures';
import { hitAt } from './hit';
import type { MapState } from './map-state.svelte';
import type { Hit } from './pointer-state';
import { doubleClickOn, fingerOn, hintFor, pressOn, selectionOf, type Pan, type Press } from './presses';

/** A press becomes a drag after this many pixels. A finger that has opened the menu may roll as it lifts. */
const SLACK = { mouse: 4, finger: FINGER_SLACK, held: 24 };
/** A drag this near the map's edge pushes the view along, at this many pixels a frame. */
const EDGE = { width: 14, speed: 12 };

/** Gives the map its input, and gives the function that takes it away. */
export function listen(surface: HTMLElement, map: MapState): () => void {
  const { editor, camera, view } = map.workspace;
  let spaceHeld = false;
  /** What the last single press was on, unless it was a pan or added to the selection. */
  let pressed: Hit | undefined;
  /** The world that it was in. */
  let pressedIn = editor.world;
  /** Calls off the press in progress. */
  let cancel: (() => void) | undefined;

  map.origin = () => surface.getBoundingClientRect();
  const onSurface = ({ clientX, clientY }: MouseEvent): Point => {
    const { x, y } = map.origin();
    return { x: clientX - x, y: clientY - y };
  };
  const pointerOf = (event: MouseEvent, alt = event.altKey): Pointer => {
    const screen = onSurface(event);
    const inside = screen.x >= 0 && screen.y >= 0 && screen.x <= camera.width && screen.y <= camera.height;
    return { at: camera.toMap(screen), client: { x: event.clientX, y: event.clientY }, inside, alt };
  };

  function hover(event: PointerEvent): void {
    if (cancel || event.pointerType === 'touch') return;
    const hit = hitAt(map, (view.pointer = pointerOf(event).at));
    map.hover =
      hit.kind === 'paper'
        ? undefined
        : hit.kind === 'dot'
          ? { ...hit, offer: offerAt(map, hit.room, hit.point) }
          : hit;
    view.hint = hintFor(map, hit);
  }

  function leave(): void {
    // The context menu's commands act where it was opened.
    if (!view.menu) view.pointer = undefined;
    if (!cancel) map.hover = view.hint = undefined;
  }

  /** Follows a press until it is let go or cancelled. If it becomes a long press, `hold` gives what it is from then on. */
  function follow(down: MouseEvent, press: Press | Pan, pushesView = true, hold?: () => Press): void {
    cancel?.();
    const finger = isTouch(down) ? down.pointerId : undefined;
    const isOwn = (event: PointerEvent) => finger === (isTouch(event) ? event.pointerId : undefined);
    let slack = finger === undefined ? SLACK.mouse : SLACK.finger;
    let [last, alt, dragging, frame] = [down, down.altKey, false, 0];
    let gesture: Gesture | undefined;
    const show = () => {
      const outcome = gesture?.(pointerOf(last, alt));
      map.preview = outcome ?? {};
      view.hint = outcome?.hint;
      return outcome;
    };
    const push = () => {
      const { x, y } = onSurface(last);
      const way = (at: number, size: number) => Number(at < EDGE.width) - Number(at > size - EDGE.width);
      const [across, down] = [way(x, camera.width), way(y, camera.height)];
      if (across !== 0 || down !== 0) {
        camera.panBy(across * EDGE.speed, down * EDGE.speed);
        show();
      }
      frame = requestAnimationFrame(push);
    };
    const onKey = (event: KeyboardEvent) => {
      // No command may change the world under a gesture.
      event.preventDefault();
      event.stopPropagation();
      alt = event.altKey;
      if (event.key === 'Escape') cancel?.();
      else if (dragging) show();
    };
    const stops = [
      on(window, 'pointermove', (event) => {
        if (!isOwn(event) || (!dragging && distance(onSurface(event), onSurface(down)) < slack)) return;
        if (!dragging && 'drag' in press) {
          if (slack === SLACK.held) takeKeys();
          editor.commitPending();
          gesture = press.drag();
          if (pushesView) frame = requestAnimationFrame(push);
        }
        map.startMoving(true);
        if ('pan' in press)
          camera.panBy(
            Math.round(event.clientX) - Math.round(last.clientX),
            Math.round(event.clientY) - Math.round(last.clientY),
          );
        [last, alt, dragging] = [event, event.altKey, true];
        show();
      }),
      on(window, 'pointerup', (event) => {
        if (!isOwn(event)) return;
        [last, alt] = [event, event.altKey];
        const finish = dragging ? show()?.commit : press.click;
        cancel?.();
        finish?.();
      }),
      on(window, 'pointercancel', (event) => isOwn(event) && cancel?.()),
      on(window, 'pointerdown', (event) => !isOwn(event) && cancel?.(), { capture: true }),
      // For an item that is carried from another pane.
      on(window, 'touchmove', (event) => dragging && preventFling(event), { passive: false }),
      on(window, 'contextmenu', () => {
        if (finger !== undefined && !dragging) [press, slack] = [hold?.() ?? press, SLACK.held];
      }),
      on(window, 'keydown', onKey, { capture: true }),
      on(window, 'keyup', (event) => event.key === 'Alt' && onKey(event), { capture: true }),
      // A reload or a menu command leaves the gesture holding rooms that are out of date.
      editor.onChange(() => gesture && cancel?.()),
    ];
    cancel = () => {
      for (const stop of stops) stop();
      cancelAnimationFrame(frame);
      map.stopMoving();
      cancel = map.preview = map.hover = view.hint = undefined;
    };
  }

  /** A menu waits for a touch outside it to become a click, and holds on to the keys meanwhile. */
  function takeKeys(): void {
    view.menu = undefined;
    view.closePopup();
    view.focus('map');
  }

  function down(event: MouseEvent, again: boolean): void {
    // A click on a dot may dig a room and move the view, so a second would land on something else.
    if (again && pressed?.kind === 'dot') return;
    // Leaving a field applies it, and what is under the pointer must come from the world after that.
    if (isTouch(event)) takeKeys();
    else view.focus('map');
    editor.commitPending();
    const { at, client } = pointerOf(event);
    view.pointer = at;
    // Selecting may move names, and a double click is on what its first click was. Only a rule's mark steps on.
    const isSameAim = again && pressedIn === editor.world && pressed?.kind !== 'rule';
    const hit = (isSameAim ? pressed : undefined) ?? hitAt(map, at);
    const openMenu = () => {
      const onSelection =
        hit.kind === 'rule'
          ? hit.rules.some((id) => id === editor.selection.rule)
          : hit.kind === 'label'
            ? editor.labels.some(({ id }) => id === hit.label.id)
            : 'room' in hit && editor.roomIds.has(hit.room.id);
      if (!onSelection || ((hit.kind === 'item' || hit.kind === 'scenery') && editor.room))
        editor.select(selectionOf(map, hit));
      view.menu = client;
    };
    const adding = event.shiftKey || holdsMod(event);
    if (!again) [pressed, pressedIn] = [adding || spaceHeld ? undefined : hit, editor.world];
    const pushesView = hit.kind !== 'item' && hit.kind !== 'scenery';
    if (isMenuClick(event, host.isMac)) openMenu();
    else if (event.button !== 0 || spaceHeld)
      follow(event, { pan: true, ...(event.button === 2 && { click: openMenu }) });
    else if (!isTouch(event)) follow(event, pressOn(map, hit, at, adding), pushesView);
    else
      follow(event, fingerOn(map, hit, at, adding, again), pushesView, () => {
        openMenu();
        return { drag: () => pressOn(map, hit, at, adding).drag() };
      });
  }

  view.carry = (item, event) => {
    if (event.isPrimary) follow(event, { drag: () => carrying(map, item) }, false);
  };
  const stops = [
    // Only a mouse event counts clicks. Either way the press sets the focus, and the browser must not move it again.
    on(surface, 'mousedown', (event) => {
      event.preventDefault();
      // A second button, pressed during a drag, is no new press.
      if (!cancel) down(event, event.detail > 1 && event.button === 0);
    }),
    listenForFingers(surface, camera, onSurface, {
      down(event, again) {
        down(event, again);
        return true;
      },
      moving: (moving) => (moving ? map.startMoving(true) : map.stopMoving()),
    }),
    // A finger is nowhere between touches, so a mouse at rest or a closed menu must leave no trace.
    on(window, 'pointerdown', (event) => event.pointerType === 'touch' && leave(), { capture: true }),
    on(surface, 'pointermove', hover),
    on(surface, 'pointerleave', leave),
    on(surface, 'contextmenu', (event) => event.preventDefault()),
    on(surface, 'dblclick', () => pressed && doubleClickOn(map, pressed)),
    on(surface, 'wheel', wheelListener(camera, onSurface), { passive: false }),
    on(surface, 'wheel', () => map.startMoving()),
    on(window, 'keydown', ({ key }) => {
      spaceHeld ||= key === ' ' && isOnMap();
      // What the pointer was over may be about to change or move.
      if (!cancel) map.hover = view.hint = undefined;
    }),
    on(window, 'keyup', ({ key }) => (spaceHeld &&= key !== ' ')),
    on(window, 'blur', () => (spaceHeld = false)),
  ];
  return () => {
    cancel?.();
    for (const stop of stops) stop();
    view.carry = view.pointer = undefined;
  };
}
