// The commands that open, save and export.
import type { ExportFormat } from '../../../engine/editor';
import { byExport } from '../../host/commands';
import { host } from '../current-host';
import { exportAs } from '../exporting';
import { askNew } from '../new-world.svelte';
import type { Action, Actions } from './action';

const exporting = (format: ExportFormat): Action => ({
  when: ({ editor, messages }) => editor.world.rooms.length > 0 && !messages.exporting,
  run: (workspace) => exportAs(workspace, format),
});

export const FILE = {
  new: { run: askNew },
  open: { run: () => host.chooseFile('open') },
  save: { run: ({ file }) => file.save() },
  'save-as': { run: ({ file }) => file.save('save-as') },
  import: { run: () => host.chooseFile('import') },
  ...byExport(exporting),
  close: { run: () => host.close() },
} satisfies Actions;
