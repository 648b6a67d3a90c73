// What tabs know of each other. This only tells what is in use. Nothing relies on it to keep two tabs from overwriting
// each other.

/** There are none without HTTPS. Tabs are then asked what they have, and a busy or sleeping one is missed. */
const locks = 'locks' in navigator ? navigator.locks : undefined;
const ANSWER_MS = 200;
/** The old page of a tab that is being reloaded may hold its locks for this long. */
const RELOAD_MS = 1000;

type Message =
  { readonly asks: true } | { readonly has: readonly string[] } | { readonly removed: string | undefined };

function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel('roomwright');
  } catch {
    // Firefox has none where storage is forbidden, and then there is nothing to tell.
    return undefined;
  }
}
const channel = openChannel();
const tell = (message: Message) => channel?.postMessage(message);

function listen(listener: (message: Message) => unknown, signal?: AbortSignal): void {
  channel?.addEventListener('message', ({ data }) => listener(data as Message), { signal });
}

const claims = new Map<string, { readonly id: string; readonly release: () => void }>();
const ownIds = () => [...claims.values()].map(({ id }) => id);
listen((message) => 'asks' in message && tell({ has: ownIds() }));

/** Marks a world or a copy of unsaved work as this tab's, until the next of that kind is or the tab ends. */
export function claim(kind: 'world' | 'copy', id: string | undefined): Promise<void> {
  claims.get(kind)?.release();
  claims.delete(kind);
  if (id === undefined) return Promise.resolve();
  const held = new Promise<void>((release) => claims.set(kind, { id, release }));
  return new Promise((resolve) => {
    if (locks) locks.request(id, { mode: 'shared' }, () => (resolve(), held)).catch(() => resolve());
    else resolve();
  });
}

/** The ids of the worlds and copies that open tabs have, this one included. */
export async function claimed(): Promise<Set<string | undefined>> {
  if (locks) {
    const { held = [] } = await locks.query().catch(() => ({ held: [] }));
    return new Set(held.map(({ name }) => name));
  }
  const [ids, signal] = [ownIds(), AbortSignal.timeout(ANSWER_MS)];
  listen((message) => 'has' in message && ids.push(...message.has), signal);
  tell({ asks: true });
  await new Promise((resolve) => signal.addEventListener('abort', resolve));
  return new Set(ids);
}

/** Waits a moment for a claim to end. False if it goes on, as it does when this tab is a duplicate of another. */
export async function isGivenUp(id: string): Promise<boolean> {
  const ended = locks?.request(id, { signal: AbortSignal.timeout(RELOAD_MS) }, () => true);
  return (await ended?.catch(() => false)) || !(await claimed()).has(id);
}

/** Tells the other tabs that the lists of worlds have changed, and which world or copy of unsaved work went, if one did. */
export function announce(removed?: string): void {
  tell({ removed });
}

/** Listens to the other tabs' announcements. */
export function onAnnouncement(listener: (removed: string | undefined) => void): void {
  listen((message) => 'removed' in message && listener(message.removed));
}
