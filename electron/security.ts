import { app, protocol, session, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { contentPolicy } from './content-policy';

const SCHEME = 'roomwright';
const ORIGIN = `${SCHEME}://app`;
export const PAGE_URL = `${ORIGIN}/index.html`;

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.woff2', 'font/woff2'],
]);

async function serve({ url }: Request): Promise<Response> {
  const { host, pathname } = new URL(url);
  const type = TYPES.get(extname(pathname));
  const ours = host === 'app' && /^\/(assets\/)?\w[\w.-]*$/.test(pathname);
  const bytes =
    ours && (await readFile(join(import.meta.dirname, '../renderer', pathname)).catch(() => undefined));
  if (!type || !bytes) return new Response(null, { status: 404 });

  return new Response(bytes, {
    headers: {
      'content-type': type,
      'content-security-policy': contentPolicy({ 'frame-ancestors': "'none'" }),
      'x-content-type-options': 'nosniff',
    },
  });
}

/** Keeps every page on our own files: no navigation, new windows, permissions or network. Call before the app is ready. */
export function lockDown(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
  app.on('session-created', (created) => {
    // Chromium fetches a dictionary that it lacks, unseen by `webRequest`. This address leads to no network.
    created.setSpellCheckerDictionaryDownloadURL(`${ORIGIN}/`);
    // Until `startSpelling` has put ours in place.
    created.setSpellCheckerEnabled(false);
    created.setSpellCheckerLanguages([]);
  });
  app.once('ready', () => {
    const { defaultSession } = session;
    protocol.handle(SCHEME, serve);
    defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
    defaultSession.setPermissionCheckHandler(() => false);
    defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
      answer({ cancel: !url.startsWith(`${ORIGIN}/`) }),
    );
  });
}

/** Whether a message comes from the top frame of our own page. */
export function isFromOurPage({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
  return senderFrame?.url === PAGE_URL && senderFrame.parent === null;
}
