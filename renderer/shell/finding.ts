// What Find offers for a query.
import { roleOf, ROLES, roomOfLine } from '../../engine/editor';
import { canRun, runCommand } from '../editor/commands';
import { COMMAND_IDS, keysOf } from '../editor/keys';
import { folded } from '../editor/search';
import { goTo, type Workspace } from '../editor/workspace';
import { COMMANDS } from '../host/commands';

export interface Found {
  readonly text: string;
  readonly detail: string;
  readonly go: () => void;
}

const MOST = 8;

/** The best few of the things whose text has every word of the query: whole matches, then beginnings, then the rest. */
function best<Thing>(things: Iterable<Thing>, textOf: (thing: Thing) => string, query: string): Thing[] {
  const words = query.split(/\s+/);
  const ranks: Thing[][] = [[], [], []];
  for (const thing of things) {
    const text = folded(textOf(thing));
    if (words.every((word) => text.includes(word)))
      ranks[text === query ? 0 : text.startsWith(query) ? 1 : 2]?.push(thing);
  }
  return ranks.flatMap((rank) => rank.slice(0, MOST)).slice(0, MOST);
}

/** Rooms, items, text and commands that match, by group. Empty groups are left out. */
export function find(workspace: Workspace, typed: string): [heading: string, found: Found[]][] {
  const { editor, view } = workspace;
  const { world, items } = editor;
  const query = folded(typed.trim());
  const showing = (selection: Parameters<typeof goTo>[1]) => () => {
    goTo(workspace, selection);
    view.focusMiddle();
  };

  const rooms = best(world.rooms, ({ name }) => name, query).map(({ id, name, region }) => ({
    text: name,
    detail: region ?? '',
    go: showing({ rooms: [id] }),
  }));
  const things = best(items.values(), ({ name }) => name, query).map(({ name, locks }) => ({
    text: name,
    detail: locks.length > 0 ? 'key' : '',
    go: showing({ item: name }),
  }));
  const commands = best(
    COMMAND_IDS.filter((id) => id !== 'find' && canRun(workspace, id)),
    (id) => COMMANDS[id].label,
    query,
  ).map((id) => ({
    text: COMMANDS[id].label,
    detail: keysOf(id),
    go: () => runCommand(workspace, id),
  }));

  const { lines } = world.document;
  const proseAt = (index: number) => {
    const { entry, text = '' } = lines[index] ?? {};
    if (!entry) return text;
    return entry.fields.filter((_, at) => ROLES[roleOf(entry.kind, at) ?? 'word'].wording).join(' ');
  };
  const texts = best(query === '' ? [] : lines.keys(), proseAt, query).map((index) => {
    const room = roomOfLine(world, lines[index]);
    const prose = proseAt(index);
    const start = prose.lastIndexOf(' ', folded(prose).indexOf(query.split(/\s/)[0] ?? '') - 20) + 1;
    return {
      text: `${start > 0 ? '…' : ''}${prose.slice(start, start + 120)}`,
      detail: room?.name ?? `line ${index + 1}`,
      go: room ? showing({ rooms: [room.id] }) : () => view.sendToText({ line: index + 1 }),
    };
  });

  const groups: [string, Found[]][] = [
    ['Rooms', rooms],
    ['Items', things],
    ['Commands', commands],
    ['Text', texts],
  ];
  return groups.filter(([, found]) => found.length > 0);
}
