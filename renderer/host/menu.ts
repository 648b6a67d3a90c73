// The menu bar as data, for a host to show in its own way.
import { EXPORT_FORMATS, EXPORTS, type ExportFormat } from '../../engine/formats/format';
import type { CommandId } from './commands';
import type { PageState } from './host';
import { SAMPLES } from './samples';

export type MenuEntry =
  | CommandId
  | '-'
  | { readonly command: CommandId; readonly label: string }
  | { readonly sample: string; readonly label: string }
  /** Something of the host's own. It keeps the settings: the recent files, spell checking and the theme. */
  | { readonly host: 'recent' | 'spelling' | 'theme' | 'full-screen' | 'welcome' | 'quit' }
  | Menu;

export interface Menu {
  readonly label: string;
  readonly entries: readonly MenuEntry[];
}

export const THEMES = { system: 'Follow the System', light: 'Light', dark: 'Dark' } as const;
export type Theme = keyof typeof THEMES;

const OPEN_SAMPLE: Menu = {
  label: 'Open Sample',
  entries: SAMPLES.map(({ id, title }) => ({ sample: id, label: title })),
};

interface ExportGroup {
  readonly label: string;
  readonly formats: readonly ExportFormat[];
  /** The menu bar has it as a submenu. */
  readonly isNested?: true;
}

const isChart = (format: ExportFormat) => format.startsWith('chart-');
const isForPlayers = (format: ExportFormat) => format.startsWith('player-');

/** Every export, in the groups that the menu bar and the header both show. */
export const EXPORT_GROUPS: readonly ExportGroup[] = [
  { label: 'World', formats: EXPORT_FORMATS.filter((each) => !EXPORTS[each].isPicture && !isChart(each)) },
  { label: 'Map', formats: EXPORT_FORMATS.filter((each) => EXPORTS[each].isPicture && !isForPlayers(each)) },
  { label: "Player's Map", formats: EXPORT_FORMATS.filter(isForPlayers), isNested: true },
  { label: 'Puzzle Chart', formats: EXPORT_FORMATS.filter(isChart), isNested: true },
];

const EXPORT_AS: Menu = {
  label: 'Export As',
  entries: EXPORT_GROUPS.flatMap(({ label, formats, isNested }): MenuEntry[] => {
    const entries = formats.map((format): MenuEntry => ({
      command: `export-${format}`,
      label: `${EXPORTS[format].menuLabel}…`,
    }));
    return isNested ? [{ label, entries }] : [...entries, '-'];
  }),
};

// prettier-ignore
const ALIGN: Menu = { label: 'Align and Space', entries: [
  'align-row', 'align-top', 'align-bottom', '-',
  'align-column', 'align-left', 'align-right', '-',
  'space-across', 'space-down',
] };

/** The menus of a page whose next steps to undo and redo have these names. */
// prettier-ignore
export function menuBar({ undo, redo }: Pick<PageState, 'undo' | 'redo'>): Menu[] {
  return [
    { label: 'File', entries: [
      'new', 'open', { host: 'recent' }, OPEN_SAMPLE, '-',
      'save', 'save-as', '-',
      'import', EXPORT_AS, 'share', '-',
      'close', { host: 'quit' },
    ] },
    { label: 'Edit', entries: [
      { command: 'undo', label: `Undo ${undo}`.trim() }, { command: 'redo', label: `Redo ${redo}`.trim() }, '-',
      'cut', 'copy', 'paste', 'duplicate', 'delete', 'select-all', '-',
      'find', 'replace', '-',
      { host: 'spelling' },
    ] },
    { label: 'Map', entries: [
      'new-room', 'new-label', 'insert-grid', '-',
      'rename', 'describe', 'set-start', 'add-exit', 'add-item', 'add-character', 'add-command', '-',
      'add-rule', 'add-puzzle', '-',
      'one-way', 'reverse', 'lock', 'insert-room', '-',
      'select-region', 'next-label', ALIGN, 'tidy', '-',
      'world', 'course',
    ] },
    { label: 'View', entries: [
      'view-map', 'view-split', 'view-text', 'view-chart', 'view-play', '-',
      'fold-outline', 'fold-inspector', 'fold-console', 'fold-sides', '-',
      'stages', '-',
      'zoom-in', 'zoom-out', 'zoom-reset', 'fit', '-',
      { host: 'theme' }, { host: 'full-screen' },
    ] },
    { label: 'Play', entries: [
      'play', 'play-from', 'play-back', 'play-restart', 'play-hint', 'play-keep', '-',
      'route', 'play-route', 'play-perfect', 'play-trap', 'select-unreachable', '-',
      'check-program', 'check-again',
    ] },
    { label: 'Help', entries: ['shortcuts', { host: 'welcome' }] },
  ];
}
