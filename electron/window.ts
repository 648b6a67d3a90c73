// A window, and what the main process knows about the world in it.
import { BrowserWindow, nativeTheme, screen } from 'electron';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { HostEvents, ImportResult, Opening, PageState } from '../renderer/host/host';
import { CHANNELS } from './channels';
import { watchFile, type WatchedFile } from './disk/watched-file';
import icon from './resources/icon.png?asset';
import { PAGE_URL } from './security';
import { settings } from './stores';
import { showTextMenu } from './text-menu';

export interface WindowSession {
  readonly window: BrowserWindow;
  /** What the page was given to show. None: the welcome screen. */
  opening: Opening | undefined;
  title: string;
  file: WatchedFile | undefined;
  /** The file that the world was imported from, which is never written to. */
  source: string | undefined;
  /** What the page last reported. None until it is up. */
  state: PageState | undefined;
  /** Names this window's recovery copy. */
  recoveryId: string;
  /** Resolves once the page is listening for events, or the window has closed. */
  readonly listening: PromiseWithResolvers<void>;
  /** Takes the page's answer to the import that it was handed. */
  onImported?: ((result: ImportResult | undefined) => void) | undefined;
  /** Where the author chose to put the export that the page is making. */
  exportPath?: string | undefined;
  /** The program that was last chosen to be checked, and whether the author has agreed to one more run of it. */
  program?: { readonly path: string; mayRun: boolean };
  /** Ends the check of that program. */
  checking?: AbortController;
}

const SMALLEST = { minWidth: 900, minHeight: 600 };

/** Every open window, the one last focused first. */
export const sessions: WindowSession[] = [];

/** Sends an event to a window's page. */
export function send<Name extends keyof HostEvents>(
  { window }: WindowSession,
  name: Name,
  value: HostEvents[Name],
): void {
  if (!window.isDestroyed()) window.webContents.send(`${CHANNELS.event}:${name}`, value);
}

/** Ties a window to a file whose known text has this digest, or to none. */
export function setFile(session: WindowSession, file: { path: string; base: string } | undefined): void {
  session.file?.close();
  session.file = file && watchFile(file.path, file.base, (now) => send(session, 'disk', now));
  session.window.setRepresentedFilename(file?.path ?? '');
}

/** Shows the world's name, and whether it is edited, in the window's frame. */
export function showTitle({ window, opening, title, state }: WindowSession): void {
  window.setTitle(opening ? `${title}${state?.edited ? ' (edited)' : ''} - Roomwright` : 'Roomwright');
  window.setDocumentEdited(state?.edited ?? false);
}

/** Opens a window at the remembered size, showing the welcome screen until it is given a world. */
export function createSession(): WindowSession {
  const { width, height, maximized } = settings.get().window;
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    width: Math.min(width, room.width),
    height: Math.min(height, room.height),
    ...SMALLEST,
    title: 'Roomwright',
    // The other systems take it from the installed app.
    ...(process.platform === 'linux' && { icon }),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#22211e' : '#fefdfa',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    },
  });
  if (maximized) window.maximize();
  const session: WindowSession = {
    window,
    opening: undefined,
    title: '',
    file: undefined,
    source: undefined,
    state: undefined,
    recoveryId: randomUUID(),
    listening: Promise.withResolvers(),
  };
  sessions.unshift(session);

  window.on('page-title-updated', (event) => event.preventDefault());
  window.on('focus', () => {
    sessions.sort((a, b) => Number(b === session) - Number(a === session));
    void session.file?.check();
  });
  window.on('resize', () => {
    const bounds = window.getNormalBounds();
    settings.set({ window: { width: bounds.width, height: bounds.height, maximized: window.isMaximized() } });
  });
  window.on('closed', () => {
    session.file?.close();
    sessions.splice(sessions.indexOf(session), 1);
    session.listening.resolve();
    session.onImported?.(undefined);
    session.checking?.abort();
  });
  window.webContents.on('context-menu', (_event, clicked) => showTextMenu(window, clicked));
  window.loadURL(PAGE_URL).catch(console.error);
  return session;
}
