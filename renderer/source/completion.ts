import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  type Completion,
  type CompletionSource,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { keymap, type Command } from '@codemirror/view';
import {
  KIND_NAMES,
  KINDS,
  ownerOf,
  parseEntry,
  roomNamed,
  shapeOf,
  USUAL_DIRECTIONS,
  type Role,
} from '../../engine/editor';
import type { Editor } from '../editor/editor.svelte';
import { characterChoices } from '../fields/choices';
import { spansOf } from './fields';

/** Matching more names than this loosely would slow the typing. */
const MOST_OFFERS = 200;

/** Offers the kinds at the start of a line, and the world's own names in the fields that refer to them. */
function completeNames(editor: Editor): CompletionSource {
  return ({ state, pos, explicit }) => {
    const line = state.doc.lineAt(pos);
    const { kind, spans } = spansOf(line.text);
    const index = spans.findIndex(({ to }) => pos - line.from <= to);
    const span = spans[index];
    // A room's own line gives a new name.
    if (!span || (kind === 'room' && index === 1) || (line.text === '' && !explicit)) return null;

    const typed = line.text.slice(span.from, span.to);
    const goesOn = index === spans.length - 1 && (index === 0 || (kind && index < KINDS[kind].fields.length));
    const offer = (label: string, detail?: string): Completion => ({
      label,
      apply: goesOn ? `${label};` : label,
      ...(detail && { detail }),
    });
    const [from, to] = [line.from + span.from, line.from + span.to];
    if (span.role === 'kind')
      return { from, to, options: KIND_NAMES.map((each) => offer(each, shapeOf(each).slice(each.length))) };

    const { world, items } = editor;
    const entry = parseEntry(line.text);
    const owner = kind === 'exit' ? undefined : roomNamed(world, (entry && ownerOf(entry)) ?? '');
    const names: Record<Role, (() => readonly string[]) | null> = {
      room: () => world.rooms.map(({ name }) => name),
      direction: () => owner?.exits.map(({ direction }) => direction) ?? USUAL_DIRECTIONS,
      word: () => (kind && KINDS[kind].words) ?? [],
      character: () => (kind === 'hint' ? characterChoices(editor).known() : []),
      // The half-typed name is an item already, and is no use as an offer.
      item: () =>
        [...items.values()].flatMap(({ name, rooms, locks, goals }) =>
          name === typed && rooms.length + locks.length + goals.length === 1 ? [] : name,
        ),
      ...{ command: null, number: null, name: null, prose: null },
    };
    const labels = span.role && names[span.role]?.();
    // With the last field complete, there is nothing left to offer.
    if (!labels || (!goesOn && labels.includes(typed))) return null;
    const wanted = typed.trim().toLowerCase();
    const few =
      labels.length <= MOST_OFFERS ? labels : labels.filter((label) => label.toLowerCase().includes(wanted));
    return { from, to, options: few.slice(0, MOST_OFFERS).map((label) => offer(label)) };
  };
}

const takeOffer: Command = (view) =>
  acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));

/** Offers names as they are typed. Tab takes the first, and Enter only one that the author has moved to. */
export function completion(editor: Editor): Extension {
  return [
    autocompletion({
      override: [completeNames(editor)],
      icons: false,
      selectOnOpen: false,
      interactionDelay: 0,
    }),
    keymap.of([{ key: 'Tab', run: takeOffer }]),
  ];
}
