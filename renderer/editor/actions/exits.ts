// The commands that work on the selected exit.
import {
  redirect,
  reverse,
  toggleWayBack,
  turned,
  type Edit,
  type Link,
  type World,
} from '../../../engine/editor';
import { goTo } from '../workspace';
import type { Action, Actions } from './action';

const onExit = (edit: (world: World, link: Link) => Edit): Action => ({
  when: ({ editor }) => editor.link,
  run: ({ editor }) => editor.link && editor.apply(edit(editor.world, editor.link)),
});
const exitToward = (direction: string) => onExit((world, link) => redirect(world, link, direction, true));

export const EXITS = {
  'next-exit': {
    when: ({ editor }) => (editor.link?.from ?? editor.room)?.exits.length,
    run(workspace) {
      const { link, room } = workspace.editor;
      const { exits = [] } = link?.from ?? room ?? {};
      const next = exits[(exits.findIndex(({ id }) => id === link?.exit.id) + 1) % exits.length];
      if (next) goTo(workspace, { exit: next.id });
    },
  },
  'one-way': onExit(toggleWayBack),
  reverse: {
    when: ({ editor }) => editor.link,
    run({ editor }) {
      const { world, link } = editor;
      if (!link) return;
      // Of a two-way pair it is the selected exit that goes, so the selection passes to the other.
      const remaining = turned(link) ?? link;
      editor.apply(reverse(world, link), undefined, () => editor.select({ exit: remaining.exit.id }));
    },
  },
  lock: { when: ({ editor }) => editor.link, run: ({ view }) => view.focus('lock') },
  'exit-up': exitToward('up'),
  'exit-down': exitToward('down'),
  'exit-in': exitToward('in'),
  'exit-out': exitToward('out'),
} satisfies Actions;
