// Not closing a world, or its tab, while that would lose something.
import { ask } from './questions.svelte';
import { dropCopy } from './recovery';
import { showHere } from './showing';
import { inTurn, send, tab } from './tab.svelte';

/** Goes back to the welcome screen, after asking about unsaved work. */
export async function closeWorld(): Promise<void> {
  // The page hears how a save went a moment after the host does.
  await inTurn(() => new Promise((resolve) => setTimeout(resolve)));
  const { copyId } = tab;
  if (tab.state?.exporting)
    return void ask({ title: `"${tab.title}" is being exported.`, detail: 'Close it once that is done.' });
  if (tab.state?.edited) {
    const answer = await ask({
      title: `Save the changes to "${tab.title}"?`,
      detail: "If you don't save, they will be lost.",
      buttons: ["Don't Save", 'Save'],
    });
    if (answer === 'Save') send('save-and-close', null);
    if (answer !== "Don't Save") return;
  }
  await inTurn(async () => {
    if (copyId !== tab.copyId) return;
    // A page that never came up has not taken over its recovered work, so the copy must stay.
    const wasUp = tab.state !== undefined;
    tab.state = undefined;
    if (wasUp) await dropCopy(copyId).catch(() => undefined);
    await showHere(undefined);
  });
}

/** Has the last edits kept as the tab goes out of sight, and has the browser ask before it leaves work that is in no file. */
export function guardLeaving(): void {
  document.addEventListener('visibilitychange', () => document.hidden && send('write-recovery', null));
  addEventListener('beforeunload', (event) => {
    send('write-recovery', null);
    // A school's computer may wipe the browser's storage at sign-out, so a kept copy is no reason not to ask.
    if (tab.state?.edited || tab.state?.exporting) event.preventDefault();
  });
}
