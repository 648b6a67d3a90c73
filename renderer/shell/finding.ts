// What Find offers for a query.
import {
  clauseRecordsById,
  findRoom,
  isScenery,
  keyOf,
  labelOf,
  regionsOf,
  roleOf,
  ROLES,
  roomOfLine,
  type Line,
} from '../../engine/editor';
import { canRun, runCommand } from '../editor/commands';
import { COMMAND_IDS, commandLabel, keysOf } from '../editor/keys';
import { folded, searchIn } from '../editor/search';
import { regionSelection, type Selection } from '../editor/selection';
import type { Part } from '../editor/view.svelte';
import { goTo, type Workspace } from '../editor/workspace';

export interface Found {
  readonly text: string;
  readonly detail: string;
  readonly go: () => void;
}

/** The matches of one sort that are shown, and how many others there are. */
interface Group {
  readonly heading: string;
  readonly found: readonly Found[];
  readonly more: number;
}

type Finder<Result> = (query: string, mostIn: (heading: string) => number) => Result;

function group<Thing>(
  heading: string,
  things: readonly Thing[],
  textOf: (thing: Thing) => string,
  show: (thing: Thing, query: string) => Found,
): Finder<Group> {
  const search = searchIn(things, textOf);
  return (query, mostIn) => {
    const { best, more } = search(query, mostIn(heading));
    return { heading, found: best.map((thing) => show(thing, query)), more };
  };
}

/** The section of a room's form that has the words of each kind of line. */
const SECTIONS: Partial<Record<NonNullable<Line['entry']>['kind'], Part>> = {
  goal: 'goal',
  npc: 'character',
  hint: 'character',
  action: 'command',
  riddle: 'riddle',
  challenge: 'challenge',
  locktext: 'lock text',
  shown: 'shown name',
  region: 'region',
  note: 'note',
};

function proseOf({ entry, text }: Line): string {
  if (!entry) return text;
  return entry.fields.filter((_, at) => ROLES[roleOf(entry.kind, at) ?? 'word'].wording).join(' ');
}

/** The part of a long text in which a query's first word is. */
function excerpt(prose: string, query: string): string {
  const [word = ''] = folded(query.trim()).split(/[\s']/);
  const start = prose.lastIndexOf(' ', folded(prose).indexOf(word) - 20) + 1;
  return `${start > 0 ? '…' : ''}${prose.slice(start, start + 120)}`;
}

/** Makes the search for rooms, items, flags, labels, regions, rules, commands and text in the world as it is now. Empty groups are left out. */
export function finderFor(workspace: Workspace): Finder<Group[]> {
  const { editor, view } = workspace;
  const { world, items, flags } = editor;
  const { lines } = world.document;
  const showing = (selection: Selection) => () => {
    goTo(workspace, selection);
    view.focusMiddle();
  };
  /** For what can be read only in the inspector. */
  const showingForm = (selection: Selection, part?: Part) => () => {
    view.showForm(part);
    showing(selection)();
  };
  const nameOf = ({ name }: { name: string }) => name;
  const withNicknames = ({ name }: { name: string }) =>
    [name, ...(world.settings.called.get(keyOf(name)) ?? [])].join(' ');
  const records = clauseRecordsById(world);
  const labelled = new Set(editor.allLabels.map(({ id }) => id));

  const names = [
    group('Rooms', world.rooms, nameOf, ({ id, name, region }) => ({
      text: name,
      detail: region ?? '',
      go: showing({ rooms: [id] }),
    })),
    group('Items', [...items.values()], withNicknames, ({ name, locks, rooms }) => ({
      text: name,
      detail: locks.length > 0 ? 'key' : isScenery(world, name) ? 'scenery' : '',
      go: (rooms.length > 0 ? showing : showingForm)({ item: name }),
    })),
    group('Flags', [...flags.values()], nameOf, ({ name }) => ({
      text: name,
      detail: '',
      go: showingForm({ flag: name }),
    })),
    group(
      'Labels',
      editor.allLabels,
      ({ text }) => text,
      ({ id, text }, query) => ({
        text: excerpt(text, query),
        detail: '',
        go: showing({ labels: [id] }),
      }),
    ),
    group(
      'Regions',
      regionsOf(world),
      (name) => name,
      (name) => ({
        text: name,
        detail: '',
        go: () => showing(regionSelection(world, editor.cells, name))(),
      }),
    ),
    group(
      'Commands',
      COMMAND_IDS.filter((id) => id !== 'find' && canRun(workspace, id)),
      commandLabel,
      (id) => ({ text: commandLabel(id), detail: keysOf(id), go: () => runCommand(workspace, id) }),
    ),
  ];
  const rules = group(
    'Rules',
    lines.flatMap((line) => {
      const record = records.get(line.id);
      return record ? { record, label: labelOf(record), clauses: line.entry?.fields.at(-1) ?? '' } : [];
    }),
    ({ record, label, clauses }) => `${record.kind === 'on' ? record.subject : label} ${clauses}`,
    ({ record: { id, room }, label, clauses }, query) => ({
      text: clauses === '' ? label : `${label}: ${excerpt(clauses.replace(/;(?=\S)/g, '; '), query)}`,
      detail: findRoom(world, room)?.name ?? 'anywhere',
      go: showingForm({ rule: id }),
    }),
  );
  const texts = group(
    'Text',
    records.size + labelled.size > 0
      ? lines.filter(({ id }) => !records.has(id) && !labelled.has(id))
      : lines,
    proseOf,
    (line, query) => {
      const room = roomOfLine(world, line);
      const number = room ? 0 : lines.indexOf(line) + 1;
      return {
        text: excerpt(proseOf(line), query),
        detail: room?.name ?? `line ${number}`,
        go: room
          ? showingForm({ rooms: [room.id] }, line.entry && SECTIONS[line.entry.kind])
          : () => view.sendToText({ line: number }),
      };
    },
  );

  return (query, mostIn) =>
    (query.trim() === '' ? names : [...names, rules, texts])
      .map((each) => each(query, mostIn))
      .filter(({ found }) => found.length > 0);
}
