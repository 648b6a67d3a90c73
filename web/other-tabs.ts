// What tabs know of each other. Locks only tell what is in use, and need HTTPS. Nothing relies on them to keep two
// tabs from overwriting each other.

const locks = 'locks' in navigator ? navigator.locks : undefined;
const releases = new Map<string, () => void>();

/** The old page of a tab that is being reloaded may hold its locks for this long. */
const RELOAD_MS = 1000;

/** Marks a world or a copy of unsaved work as this tab's, until the next of that kind is or the tab ends. */
export function claim(kind: 'world' | 'copy', id: string | undefined): Promise<void> {
  releases.get(kind)?.();
  if (id === undefined || !locks) return Promise.resolve();
  const held = new Promise<void>((release) => releases.set(kind, release));
  return new Promise((resolve) => {
    locks.request(id, { mode: 'shared' }, () => (resolve(), held)).catch(() => resolve());
  });
}

/** The ids of the worlds and copies that open tabs have, this one included. */
export async function claimed(): Promise<Set<string | undefined>> {
  const { held = [] } = (await locks?.query().catch(() => undefined)) ?? {};
  return new Set(held.map(({ name }) => name));
}

/** Waits a moment for a claim to end. False if it goes on, as it does when this tab is a duplicate of another. */
export async function isGivenUp(id: string): Promise<boolean> {
  try {
    await locks?.request(id, { signal: AbortSignal.timeout(RELOAD_MS) }, () => undefined);
    return true;
  } catch {
    return !(await claimed()).has(id);
  }
}

function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel('roomwright');
  } catch {
    // Firefox has none where storage is forbidden, and then there is nothing to tell.
    return undefined;
  }
}
const channel = openChannel();

/** Tells the other tabs that the lists of worlds have changed, and which copy of unsaved work went, if one did. */
export function announce(removedCopy?: string): void {
  channel?.postMessage(removedCopy);
}

/** Listens to the other tabs' announcements. */
export function onAnnouncement(listener: (removedCopy: unknown) => void): void {
  channel?.addEventListener('message', ({ data }) => listener(data));
}
