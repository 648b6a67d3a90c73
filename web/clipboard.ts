// Cut, Copy and Paste when they are chosen from a menu. Their keys are the browser's own.
/* eslint-disable @typescript-eslint/no-deprecated -- Nothing else fires a copy event, or types into a field's own undo. */
import type { CLIPBOARD_COMMANDS } from '../renderer/host/commands';
import { ask } from './questions.svelte';
import { send } from './tab.svelte';

async function paste(): Promise<boolean> {
  let text: string;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    // It needs HTTPS, and the author's permission.
    return false;
  }
  const isTyping = document.activeElement?.closest('input, textarea, [contenteditable="true"]');
  if (isTyping) return document.execCommand('insertText', false, text);
  send('paste', text);
  return true;
}

/** Carries out a clipboard command, or says which keys will. */
export async function clipboard(action: (typeof CLIPBOARD_COMMANDS)[number], isMac: boolean): Promise<void> {
  if (action === 'paste' ? await paste() : document.execCommand(action)) return;
  const keys = `${isMac ? 'Cmd' : 'Ctrl'}+${{ cut: 'X', copy: 'C', paste: 'V' }[action]}`;
  await ask({ title: `The browser did not let the page ${action}.`, detail: `Press ${keys} instead.` });
}
