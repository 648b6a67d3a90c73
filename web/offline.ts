// The service worker, which keeps the whole site so that it opens without a network.

/**
 * Has the site kept, where the browser allows it. `onUpdate` is called once a later version has been fetched. That
 * waits until every tab is closed, so that no page is reloaded, or loses the files that it has yet to load.
 */
export async function workOffline(onUpdate?: () => void): Promise<void> {
  try {
    const { Workbox } = await import('workbox-window');
    const worker = new Workbox('sw.js');
    if (onUpdate) worker.addEventListener('waiting', onUpdate);
    await worker.register();
  } catch {
    // There are no service workers without HTTPS, or where storage is forbidden. The site still works online.
  }
}
