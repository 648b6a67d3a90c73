// The formats that a world travels in, and what a conversion gives.

interface FormatSpec {
  readonly label: string;
  readonly menuLabel: string;
  /** In small letters. The first is the usual one. */
  readonly extensions: readonly [string, ...string[]];
  /** Players run it, so a world with errors is not exported to it. */
  readonly playable?: true;
  /** It is a map, so it needs the place of every room. */
  readonly isMap?: true;
  /** It ends the name that is offered for the file, where another format has the same extension. */
  readonly suffix?: string;
  /** It is a picture of the map, of which there is a player's version. */
  readonly isPicture?: true;
}

const TABLE = {
  world: { label: 'World', menuLabel: 'World', extensions: ['txt'] },
  classic: {
    label: 'Classic world.txt',
    menuLabel: 'Classic world.txt',
    extensions: ['txt'],
    playable: true,
    suffix: '-classic',
  },
  json: { label: 'JSON', menuLabel: 'JSON', extensions: ['json'], playable: true },
  csv: { label: 'CSV', menuLabel: 'CSV', extensions: ['csv'] },
  html: { label: 'Web page', menuLabel: 'Web Page', extensions: ['html', 'htm'], playable: true },
  python: { label: 'Python', menuLabel: 'Python', extensions: ['py'], playable: true },
  starter: {
    label: 'Python starter',
    menuLabel: 'Python Starter',
    extensions: ['py'],
    playable: true,
    suffix: '-starter',
  },
  trizbort: { label: 'Trizbort', menuLabel: 'Trizbort Map', extensions: ['trizbort', 'xml'], isMap: true },
  'trizbort-io': { label: 'Trizbort.io', menuLabel: 'Trizbort.io Map', extensions: ['json'], isMap: true },
  pdf: { label: 'PDF', menuLabel: 'PDF for Printing', extensions: ['pdf'], isMap: true, isPicture: true },
  svg: { label: 'SVG picture', menuLabel: 'SVG Picture', extensions: ['svg'], isMap: true, isPicture: true },
} as const satisfies Record<string, FormatSpec>;

export type Format = keyof typeof TABLE;
export type TextFormat = Exclude<Format, 'pdf'>;
export const FORMATS: Readonly<Record<Format, FormatSpec>> = TABLE;
export const FORMAT_NAMES = Object.keys(TABLE) as readonly Format[];

/** With the PNG, which only the editor can paint. */
const WITH_PNG = {
  ...TABLE,
  png: { label: 'PNG picture', menuLabel: 'PNG Picture', extensions: ['png'], isMap: true, isPicture: true },
} as const satisfies Record<string, FormatSpec>;

const forPlayers = (format: 'pdf' | 'svg' | 'png'): FormatSpec => ({
  ...WITH_PNG[format],
  label: `${format.toUpperCase()} player's map`,
  menuLabel: `${format.toUpperCase()} Player's Map`,
  suffix: '-player',
});

/** What the editor exports: all but a world itself, and besides those the player's map and the puzzle chart. */
export type ExportFormat =
  Exclude<keyof typeof WITH_PNG, 'world'> | `player-${'pdf' | 'svg' | 'png'}` | `chart-${'svg' | 'png'}`;
export const EXPORTS: Readonly<Record<ExportFormat, FormatSpec>> = {
  ...WITH_PNG,
  'player-pdf': forPlayers('pdf'),
  'player-svg': forPlayers('svg'),
  'player-png': forPlayers('png'),
  'chart-svg': {
    label: 'SVG puzzle chart',
    menuLabel: 'SVG Puzzle Chart',
    extensions: ['svg'],
    suffix: '-chart',
  },
  'chart-png': {
    label: 'PNG puzzle chart',
    menuLabel: 'PNG Puzzle Chart',
    extensions: ['png'],
    suffix: '-chart',
  },
};
export const EXPORT_FORMATS = Object.keys(EXPORTS).filter(
  (name) => name !== 'world',
) as readonly ExportFormat[];

/** The formats that can be imported. Trizbort.io's maps are among the JSON. */
export type ImportFormat = Extract<Format, 'json' | 'csv' | 'trizbort' | 'python'> | 'yaml';

/** A file name's extension in small letters, without the dot. */
export function extensionOf(fileName: string): string {
  return /\.([^./\\]+)$/.exec(fileName)?.[1]?.toLowerCase() ?? '';
}

/** The format that a file name's extension stands for. */
export function formatOf(fileName: string): Format | undefined {
  return FORMAT_NAMES.find((format) => FORMATS[format].extensions.includes(extensionOf(fileName)));
}

export interface ImportOptions {
  /** A Trizbort map in which rooms share a name is read as if it asked for `option;friendly`. */
  readonly friendlyMazes?: boolean;
}

/** The papers that a PDF is made for, in points. */
export const PAPERS = {
  a4: { label: 'A4', width: 595.28, height: 841.89 },
  letter: { label: 'US Letter', width: 612, height: 792 },
} as const;
export type Paper = keyof typeof PAPERS;

export interface ExportOptions {
  /** A picture leaves out whatever would give the game away. */
  readonly player?: boolean | undefined;
  /** Of a PDF. Absent: A4. */
  readonly paper?: Paper | undefined;
}

interface Converted {
  readonly text: string;
  /** What was changed or left out, in sentences for the user. */
  readonly notes: readonly string[];
}

export interface Imported extends Converted {
  /** For each line of `text`, the line or row of the file that it came from, counted from 1. Absent: the same. */
  readonly origins?: readonly number[];
}

export interface Exported extends Converted {
  /** A second file, to be written under the same name with this extension. */
  readonly beside?: { readonly extension: string; readonly text: string };
}

/** An export that is no text. */
export interface ExportedBytes extends Pick<Converted, 'notes'> {
  readonly bytes: Uint8Array;
}
