// The main process's side of the host. Every message has its sender and its arguments checked.
import { ipcMain, shell, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import * as v from 'valibot';
import { causeOf } from '../engine/disk/world-file';
import { writeWhole } from '../engine/disk/write';
import { EXPORT_FORMATS } from '../engine/formats/format';
import { CLIPBOARD_COMMANDS } from '../renderer/host/commands';
import type { HostRequests } from '../renderer/host/host';
import { CHANNELS } from './channels';
import { freshPath, readTranscripts, transcriptPath } from './disk/transcripts';
import { chooseExport, writeExport } from './exporting';
import { refreshMenu, refreshMenuSoon } from './menu';
import {
  chooseFile,
  discardUnsaved,
  library,
  openFile,
  openingFor,
  openNew,
  openRecent,
  openSample,
  restoreUnsaved,
  stayOpen,
} from './opening';
import { save, writeRecovery } from './saving';
import { isFromOurPage } from './security';
import { sessions, showTitle, type WindowSession } from './window';

type Handlers = {
  [Name in keyof HostRequests]: {
    takes: v.GenericSchema<unknown, Parameters<HostRequests[Name]>>;
    run: (
      session: WindowSession,
      ...values: Parameters<HostRequests[Name]>
    ) => ReturnType<HostRequests[Name]> | Awaited<ReturnType<HostRequests[Name]>>;
  };
};

const nothing = v.strictTuple([]);
const text = v.strictTuple([v.string()]);

/** Does something to a playthrough's file, and gives the cause if that failed. */
async function withTranscript(
  { file }: WindowSession,
  name: string,
  locate: typeof transcriptPath,
  act: (path: string) => Promise<void>,
): Promise<string | undefined> {
  try {
    const path = file && (await locate(file.path, name));
    if (path === undefined) return 'That playthrough is no longer there.';
    await act(path);
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}

const HANDLERS: Handlers = {
  opening: { takes: nothing, run: openingFor },
  library: { takes: nothing, run: library },
  openNew: { takes: nothing, run: openNew },
  openSample: { takes: text, run: (_session, id) => openSample(id) },
  openRecent: { takes: text, run: (_session, id) => openRecent(id) },
  chooseFile: {
    takes: v.strictTuple([v.picklist(['open', 'import'])]),
    run: (_session, purpose) => chooseFile(purpose),
  },
  finishImport: {
    takes: v.strictTuple([
      v.union([v.object({ text: v.string(), notes: v.array(v.string()) }), v.object({ fault: v.string() })]),
    ]),
    run: (session, result) => session.onImported?.(result),
  },
  restoreUnsaved: { takes: text, run: (_session, id) => restoreUnsaved(id) },
  discardUnsaved: { takes: text, run: (_session, id) => discardUnsaved(id) },
  save: {
    takes: v.strictTuple([v.string(), v.picklist(['save', 'save-as', 'overwrite'])]),
    async run(session, world, how) {
      const result = await save(session, world, how);
      if (result.outcome !== 'saved') stayOpen();
      refreshMenu();
      return result;
    },
  },
  chooseExport: { takes: v.strictTuple([v.picklist(EXPORT_FORMATS)]), run: chooseExport },
  writeExport: {
    takes: v.strictTuple([
      v.union([v.string(), v.instance(Uint8Array)]),
      // The page may not choose just any name for the second file.
      v.optional(v.object({ extension: v.literal('json'), text: v.string() })),
    ]),
    run: writeExport,
  },
  acknowledge: { takes: text, run: (session, seen) => session.file?.acknowledge(seen) },
  writeRecovery: {
    takes: v.strictTuple([v.nullable(v.string())]),
    // A window without a state is closing, and must not bring back the copy that it has just dropped.
    run: (session, world) => session.state && writeRecovery(session, world).then(() => undefined, causeOf),
  },
  transcripts: { takes: nothing, run: ({ file }) => (file ? readTranscripts(file.path) : []) },
  writeTranscript: {
    takes: v.strictTuple([v.string(), v.string(), v.picklist(['new', 'replace'])]),
    run: (session, name, transcript, how) =>
      withTranscript(session, name, how === 'new' ? freshPath : transcriptPath, (path) =>
        writeWhole(path, transcript),
      ),
  },
  trashTranscript: {
    takes: text,
    run: (session, name) => withTranscript(session, name, transcriptPath, (path) => shell.trashItem(path)),
  },
  reportState: {
    takes: v.strictTuple([
      v.object({
        edited: v.boolean(),
        untouched: v.boolean(),
        exporting: v.boolean(),
        undo: v.string(),
        redo: v.string(),
        disabled: v.array(v.string()),
      }),
    ]),
    run(session, state) {
      session.state = state;
      showTitle(session);
      refreshMenuSoon();
    },
  },
  clipboard: {
    takes: v.strictTuple([v.picklist(CLIPBOARD_COMMANDS)]),
    run: (session, action) => session.window.webContents[action](),
  },
  close: { takes: nothing, run: (session) => session.window.close() },
};

function senderOf(event: IpcMainEvent | IpcMainInvokeEvent): WindowSession | undefined {
  return isFromOurPage(event)
    ? sessions.find(({ window }) => window.webContents === event.sender)
    : undefined;
}

function answer<Name extends keyof HostRequests>(session: WindowSession, name: Name, values: unknown) {
  const { takes, run } = HANDLERS[name];
  return run(session, ...v.parse<Handlers[Name]['takes']>(takes, values));
}

/** Starts answering the pages. */
export function answerRequests(): void {
  const names = v.picklist(Object.keys(HANDLERS) as (keyof HostRequests)[]);
  ipcMain.handle(CHANNELS.request, (event, name: unknown, values: unknown) => {
    const session = senderOf(event);
    if (!session) throw new Error('Refused a message from an unknown sender.');
    return answer(session, v.parse(names, name), values);
  });
  ipcMain.on(CHANNELS.dropped, (event, path: unknown) => {
    if (senderOf(event) && typeof path === 'string') void openFile(path);
  });
}
