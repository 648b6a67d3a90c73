// Giving worlds their tabs: one tab a world.
import * as v from 'valibot';
import type { Opening } from '../renderer/host/host';
import { newId, type KeptWorld } from './database';
import { claim } from './other-tabs';
import { ask } from './questions.svelte';
import { announceLibrary, keepWorld } from './recent';
import { takeOver } from './recovery';
import { inTurn, send, tab, type Source } from './tab.svelte';
import { watchFile } from './watched-file';

/** A world with all that a tab needs to show it. */
export interface Showing {
  readonly opening: Opening;
  readonly world?: KeptWorld | undefined;
  /** The text that a save may replace, if that is not the one that is shown. */
  readonly base?: string | undefined;
  readonly source?: Source | undefined;
  /** The id of the unsaved work that is laid over it. */
  readonly restores?: string | undefined;
  /** Files that were chosen with it, to become its playthroughs. */
  readonly playthroughs?: readonly File[];
}

/** What a tab needs to find its world again after a reload. One that is kept nowhere else is here whole, if it fits. */
const Place = v.object({
  copy: v.string(),
  world: v.optional(v.string()),
  untitled: v.optional(v.object({ title: v.string(), text: v.string() })),
});
const PLACE = 'roomwright-tab';
const LONGEST_UNTITLED = 2_000_000;

/** The address of a tab that is to ask its opener what to show. */
const HANDOVER = '#new-tab';
const handovers = new WeakMap<Window, Showing>();
type Opener = Window & { handOver?: (to: Window) => Showing | undefined };
(window as Opener).handOver = (to) => handovers.get(to);

/** Notes which world the tab has, for after a reload. */
export function rememberPlace(): void {
  const { opening, world, worldFault, title, copyId: copy } = tab;
  // What the browser has of a world that it failed to keep is out of date.
  const found = world?.handle || worldFault === undefined ? world : undefined;
  const text = found ? undefined : (world ?? opening)?.text;
  const untitled = text !== undefined && text.length <= LONGEST_UNTITLED ? { title, text } : undefined;
  sessionStorage.setItem(PLACE, JSON.stringify({ copy, world: found?.id, untitled }));
}

/** Which world the tab had before it was reloaded. */
export function placeBefore(): v.InferOutput<typeof Place> | undefined {
  try {
    return v.parse(Place, JSON.parse(sessionStorage.getItem(PLACE) ?? ''));
  } catch {
    return undefined;
  }
}

/** Ties the tab to a real file that is known to hold this text, or to none. */
export function setFile(handle: FileSystemFileHandle | undefined, base: string): void {
  tab.file?.close();
  tab.file = handle && watchFile(handle, base, (now) => send('disk', now));
}

/** Shows a world in this tab, or with none the welcome screen. */
export async function showHere(showing: Showing | undefined): Promise<void> {
  const { opening, world, base = opening?.text ?? '', source, restores } = showing ?? {};
  const cleared = { state: undefined, world: undefined, worldFault: undefined, copy: undefined };
  Object.assign(tab, { ...cleared, opening, source, title: opening?.title ?? '', copyId: newId() });
  setFile(undefined, '');
  const claiming = Promise.all([claim('copy', tab.copyId), claim('world', undefined)]);
  if (restores !== undefined) await claiming.then(() => takeOver(restores));
  const keeping = world && keepWorld(world);
  setFile(world?.handle, base);
  rememberPlace();
  send('load', opening);
  await keeping;
  rememberPlace();
  if (!world || restores !== undefined) announceLibrary(restores);
}

const openTab = () => open(location.pathname + HANDOVER);

/** Opens a tab with the welcome screen. */
export function openWelcome(): void {
  openTab();
}

async function showInNewTab(showing: Showing): Promise<void> {
  const title = `Open "${showing.opening.title}" in a new tab?`;
  let other = navigator.userActivation.isActive ? openTab() : null;
  if (!other) {
    const detail = 'This tab keeps the world that it has.';
    if (!(await ask({ title, detail, buttons: ['Open'] }))) return;
    other = openTab();
  }
  if (other) handovers.set(other, showing);
  else
    await ask({
      title: 'The browser did not open a new tab.',
      detail: 'Allow this site pop-ups, or choose File > Close World and then open it here.',
    });
}

/** Shows a world here if the tab has nothing to lose, and else in a new one. Only what was here when the author asked may go. */
export async function show(showing: Showing, whenAsked: Opening | undefined): Promise<boolean> {
  const isVacant = await inTurn(async () => {
    const { opening, world, state } = tab;
    // A page that has yet to report has had no input, so all that it could lose is restored work.
    const untouched = state ? state.untouched && !state.exporting : opening?.recovered === undefined;
    const isOwn = world ? world.id === showing.world?.id : opening === whenAsked;
    if (opening && !(untouched && isOwn)) return false;
    await showHere(showing);
    return true;
  });
  if (!isVacant) await showInNewTab(showing);
  return isVacant;
}

/** Whether this tab was opened to be handed a world, and that world unless its opener has gone. */
export function handedOver(): { showing: Showing | undefined } | undefined {
  if (location.hash !== HANDOVER) return undefined;
  try {
    return { showing: structuredClone((opener as Opener | null)?.handOver?.(window)) };
  } catch {
    // Another site's page opened it.
    return { showing: undefined };
  } finally {
    window.opener = null;
  }
}
