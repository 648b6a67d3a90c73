// The commands that open, save, export and share.
import type { ExportFormat } from '../../../engine/editor';
import { byExport } from '../../host/commands';
import { host } from '../current-host';
import { exportAs } from '../exporting';
import { askNew } from '../new-world.svelte';
import { hasAnyRoom, type Action, type Actions } from './action';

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
  share: { when: hasAnyRoom, run: ({ view }) => (view.dialog = 'share') },
  close: { run: () => host.close() },
} satisfies Actions;
