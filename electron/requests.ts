// The main process's side of the host. Every message has its sender and its arguments checked.
import { ipcMain, shell, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import { basename } from 'node:path';
import * as v from 'valibot';
import { causeOf } from '../engine/disk/world-file';
import { EXPORT_FORMATS } from '../engine/formats/format';
import { CLIPBOARD_COMMANDS } from '../renderer/host/commands';
import { SAVE_KINDS, type HostRequests } from '../renderer/host/host';
import { CHANNELS } from './channels';
import { checkProgram, chooseProgram } from './checking';
import { addTranscript, readTranscripts, replaceTranscript, transcriptPath } from './disk/transcripts';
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

/** Does something to the playthroughs beside a window's file, and gives the cause if that failed. */
async function besideWorld(
  { file }: WindowSession,
  act: (world: string) => Promise<void>,
): Promise<string | undefined> {
  return file ? act(file.path).then(() => undefined, causeOf) : 'Save the world first.';
}

/** The system's own words for a failure name no file, and do not say that it is still there. */
function trash(path: string): Promise<void> {
  return shell.trashItem(path).catch((cause: unknown) => {
    throw new Error(
      `${basename(path)} could not be moved to the trash, and is still there. Some disks have no trash.`,
      { cause },
    );
  });
}

const HANDLERS: Handlers = {
  opening: { takes: nothing, run: openingFor },
  library: { takes: nothing, run: library },
  openNew: {
    takes: v.strictTuple([v.picklist(['classic', 'adventure'])]),
    run: (_session, kind) => openNew(kind),
  },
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
    takes: v.strictTuple([v.string(), v.picklist(SAVE_KINDS)]),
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
  chooseProgram: { takes: v.strictTuple([v.boolean()]), run: chooseProgram },
  checkProgram: { takes: text, run: checkProgram },
  stopChecking: { takes: nothing, run: (session) => session.checking?.abort() },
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
      besideWorld(session, (world) =>
        (how === 'new' ? addTranscript : replaceTranscript)(world, name, transcript),
      ),
  },
  trashTranscript: {
    takes: text,
    run: (session, name) => besideWorld(session, async (world) => trash(await transcriptPath(world, name))),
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
