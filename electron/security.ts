import { app, protocol, session, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import { createHash, randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

const SCHEME = 'roomwright';
const ORIGIN = `${SCHEME}://app`;
export const PAGE_URL = `${ORIGIN}/index.html`;

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.woff2', 'font/woff2'],
]);

/** The style elements that libraries add to the page: Cytoscape's, and PaneForge's cursors, which start empty. */
const LIBRARY_STYLES = [
  '.__________cytoscape_container { position: relative; }',
  '',
  ...['ew', 'w', 'e', 'ns', 'n', 's'].map((way) => `*{cursor: ${way}-resize!important;}`),
];

function policy(nonce: string): string {
  const hash = (style: string) => `'sha256-${createHash('sha256').update(style).digest('base64')}'`;
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}' ${LIBRARY_STYLES.map(hash).join(' ')}`,
    // The one style attribute in Bits UI's markup.
    `style-src-attr 'unsafe-hashes' ${hash('display: contents;')}`,
    "font-src 'self'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

async function serve({ url }: Request): Promise<Response> {
  const { host, pathname } = new URL(url);
  const type = TYPES.get(extname(pathname));
  const ours = host === 'app' && /^\/(assets\/)?\w[\w.-]*$/.test(pathname);
  const bytes =
    ours && (await readFile(join(import.meta.dirname, '../renderer', pathname)).catch(() => undefined));
  if (!type || !bytes) return new Response(null, { status: 404 });

  // CodeMirror writes its styles at run time, and reads the nonce for them from the page.
  const nonce = randomBytes(16).toString('base64');
  return new Response(url === PAGE_URL ? bytes.toString().replace('STYLE_NONCE', nonce) : bytes, {
    headers: {
      'content-type': type,
      'content-security-policy': policy(nonce),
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
