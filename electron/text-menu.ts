// The context menu of a text field or of selected text. The map has its own, in the page.
import {
  Menu,
  type BrowserWindow,
  type ContextMenuParams,
  type MenuItemConstructorOptions as Item,
} from 'electron';

function spellingItems(
  { webContents }: BrowserWindow,
  { misspelledWord, dictionarySuggestions }: ContextMenuParams,
): Item[] {
  if (!misspelledWord) return [];
  const suggestions = dictionarySuggestions.map((word) => ({
    label: word.replaceAll('&', '&&'),
    click: () => webContents.replaceMisspelling(word),
  }));
  return [
    ...(suggestions.length > 0 ? suggestions : [{ label: 'No Suggestions', enabled: false }]),
    {
      label: 'Add to Dictionary',
      click: () => webContents.session.addWordToSpellCheckerDictionary(misspelledWord),
    },
    { type: 'separator' },
  ];
}

/** Shows the menu for the text that was right-clicked, if there is any. */
export function showTextMenu(window: BrowserWindow, clicked: ContextMenuParams): void {
  const { isEditable, selectionText, editFlags } = clicked;
  if (!isEditable && !selectionText) return;
  const copy: Item = { role: 'copy', enabled: editFlags.canCopy };
  const items: Item[] = isEditable
    ? [
        ...spellingItems(window, clicked),
        { role: 'cut', enabled: editFlags.canCut },
        copy,
        { role: 'paste' },
        { role: 'selectAll' },
      ]
    : [copy];
  Menu.buildFromTemplate(items).popup({ window });
}
