// Not closing a window while that would lose something.
import { dialog } from 'electron';
import { writeRecovery } from './saving';
import { send, type WindowSession } from './window';

/** Asks about an unfinished export, then about unsaved work. */
async function askBeforeClosing(session: WindowSession): Promise<'save' | 'close' | 'stay'> {
  if (session.state?.exporting) {
    const { response } = await dialog.showMessageBox(session.window, {
      type: 'warning',
      message: `"${session.title}" is being exported.`,
      detail: 'If you close it before that is done, the export will be lost.',
      buttons: ['Close Anyway', 'Cancel'],
      defaultId: 1,
      cancelId: 1,
    });
    if (response !== 0) return 'stay';
  }
  if (!session.state?.edited) return 'close';
  const { response } = await dialog.showMessageBox(session.window, {
    type: 'warning',
    message: `Save the changes to "${session.title}"?`,
    detail: "If you don't save, they will be lost.",
    buttons: ['Save', "Don't Save", 'Cancel'],
    defaultId: 0,
    cancelId: 2,
  });
  return (['save', 'close'] as const)[response] ?? 'stay';
}

/** Makes a window ask before it closes with work in hand. `onStay` is called when the author keeps it open. */
export function guardClosing(session: WindowSession, onStay: () => void): void {
  let asking = false;
  let abandoned = false;
  session.window.on('close', (event) => {
    if (abandoned || !(session.state?.edited || session.state?.exporting)) {
      // A page that never came up has not taken over its recovered work, so the copy must stay.
      if (session.state) writeRecovery(session, null).catch(console.error);
      session.state = undefined;
      return;
    }
    event.preventDefault();
    if (asking) return;
    asking = true;
    void askBeforeClosing(session).then((answer) => {
      asking = false;
      abandoned = answer === 'close';
      if (answer === 'save') send(session, 'save-and-close', null);
      else if (abandoned) session.window.close();
      else onStay();
    });
  });
}
