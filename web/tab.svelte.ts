// What the host knows about the world in this tab.
import type { GuardedFile } from '../renderer/host/guarded-file';
import type { HostEvents, Opening, PageState } from '../renderer/host/host';
import { serialQueue } from '../renderer/host/serial-queue';
import type { KeptWorld } from './database';

/** A file that a world was imported from, which is never written to. */
export interface Source {
  readonly handle: FileSystemFileHandle;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

class Tab {
  /** What the page was given to show. None: the welcome screen. */
  opening = $state.raw<Opening>();
  title = $state('');
  /** What the page last reported. None until it is up. */
  state = $state.raw<PageState>();
  /** The world as it was last opened or saved. None until it has been. */
  world = $state.raw<KeptWorld>();
  /** Why the browser does not have that, if it does not. */
  worldFault = $state<string>();
  /** The world's text as this tab last gave it to the browser. */
  keptText: string | undefined;
  /** What became of the last copy of unsaved work. */
  copy = $state<'kept' | 'failed'>();
  /** The page has shown its first screen, with any dialog of its own. */
  isUp = $state(false);
  hasUpdate = $state(false);
  /** The world's file, where the browser can write to one. */
  file: GuardedFile | undefined;
  source: Source | undefined;
  /** Names this tab's copy of unsaved work. No other tab ever writes under it. */
  copyId = '';
}

export const tab = new Tab();

/** Saves, and changes of the tab's world, take turns. A slow save would otherwise tie its file to the next world. */
export const inTurn = serialQueue();

const events = new EventTarget();

/** Tells the page something. */
export function send<Name extends keyof HostEvents>(name: Name, value: HostEvents[Name]): void {
  events.dispatchEvent(new CustomEvent(name, { detail: [value] }));
}

/** Listens to what the page is told, and gives the function that stops that. */
export function on<Name extends keyof HostEvents>(
  name: Name,
  listener: (value: HostEvents[Name]) => void,
): () => void {
  const relay = (event: Event) => listener(...(event as CustomEvent<[HostEvents[Name]]>).detail);
  events.addEventListener(name, relay);
  return () => events.removeEventListener(name, relay);
}
