import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  type Completion,
  type CompletionResult,
  type CompletionSource,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { keymap, type Command } from '@codemirror/view';
import {
  COLOURS,
  isSpeech,
  KIND_NAMES,
  KINDS,
  ownerOf,
  parseEntry,
  readClauses,
  regionsOf,
  roomNamed,
  roomsIn,
  shapeOf,
  USUAL_DIRECTIONS,
  type Kind,
  type Mention,
  type Role,
} from '../../engine/editor';
import type { Editor } from '../editor/editor.svelte';
import { characterChoices } from '../fields/choices';
import { expectedAfter } from './clause-offers';
import { spansOf } from './fields';

/** Matching more names than this loosely would slow the typing. */
const MOST_OFFERS = 200;

/** The world's rooms, items or flags. A half-typed name is an item or a flag already, and is no use as an offer. */
function namesOf({ world, items, flags }: Editor, role: Mention['role'], typed: string): string[] {
  if (role === 'room') return world.rooms.map(({ name }) => name);
  const unlessOnlyHere = (name: string, uses: number) => (name === typed && uses === 1 ? [] : name);
  if (role === 'flag')
    return [...flags.values()].flatMap(({ name, tests, changes }) =>
      unlessOnlyHere(name, tests.length + changes.length),
    );
  return [...items.values()].flatMap(({ name, rooms, locks, goals, scenery, carried, tests, changes }) =>
    unlessOnlyHere(
      name,
      [rooms, locks, goals, scenery, tests, changes].reduce((sum, { length }) => sum + length, carried),
    ),
  );
}

/** The regions, for a kind of line that names one. A half-typed name is a region of one room already, and is left out. */
function regionOffers({ world }: Editor, kind: Kind | undefined, typed: string): string[] {
  if (kind !== 'region' && kind !== 'colour') return [];
  return regionsOf(world).filter(
    (name) => kind === 'colour' || name !== typed || roomsIn(world, name).length > 1,
  );
}

function fewOf(labels: readonly string[], typed: string): readonly string[] {
  const wanted = typed.trim().toLowerCase();
  if (labels.length <= MOST_OFFERS) return labels;
  return labels.filter((label) => label.toLowerCase().includes(wanted)).slice(0, MOST_OFFERS);
}

/** The offers at a place in a field of clauses that starts at `offset` in the text. */
function inClauses(
  editor: Editor,
  kind: Kind,
  clauses: string,
  at: number,
  offset: number,
): CompletionResult | null {
  const before = clauses.slice(0, at);
  const last = readClauses(before).written.at(-1);
  if (last?.clause && isSpeech(last.clause) && at > last.from + last.clause.do.length) return null;
  const start = before.lastIndexOf(';') + 1;
  const { from, keywords, names } = expectedAfter(kind, before.slice(start));
  const rest = (names === 'room' ? /^[^;]*/ : /^[^\s;]*/).exec(clauses.slice(at))?.[0] ?? '';
  const typed = before.slice(start + from) + rest;
  const labels = names ? namesOf(editor, names, typed) : [];
  // A clause that is complete needs no more offers.
  if (labels.includes(typed) || keywords.get(typed) === '') return null;
  const goesOn = /^\s/.test(clauses.slice(at + rest.length));
  const options = [
    ...Array.from(keywords, ([label, detail]) => ({
      label,
      detail,
      apply: detail === '' || goesOn ? label : `${label} `,
      type: 'keyword',
    })),
    ...fewOf(labels, typed).map((label) => ({ label })),
  ];
  return { from: offset + start + from, to: offset + at + rest.length, options };
}

/** Offers the kinds at the start of a line, and the world's own names in the fields and clauses that refer to them. */
function completeNames(editor: Editor): CompletionSource {
  return ({ state, pos, explicit }) => {
    const line = state.doc.lineAt(pos);
    const { kind, spans } = spansOf(line.text);
    const index = spans.findIndex(({ to }) => pos - line.from <= to);
    const span = spans[index];
    // A room's own line gives a new name.
    if (!span || (kind === 'room' && index === 1) || (line.text === '' && !explicit)) return null;

    const typed = line.text.slice(span.from, span.to);
    if (kind && span.role === 'clauses')
      return inClauses(editor, kind, typed, pos - line.from - span.from, line.from + span.from);
    const goesOn = index === spans.length - 1 && (index === 0 || (kind && index < KINDS[kind].fields.length));
    const offer = (label: string, detail?: string): Completion => ({
      label,
      apply: goesOn ? `${label};` : label,
      ...(detail && { detail }),
    });
    const [from, to] = [line.from + span.from, line.from + span.to];
    if (span.role === 'kind')
      return { from, to, options: KIND_NAMES.map((each) => offer(each, shapeOf(each).slice(each.length))) };

    const { world } = editor;
    const entry = parseEntry(line.text);
    const owner = kind === 'exit' ? undefined : roomNamed(world, (entry && ownerOf(entry)) ?? '');
    const names: Record<Role, (() => readonly string[]) | null> = {
      room: () => namesOf(editor, 'room', typed),
      direction: () => owner?.exits.map(({ direction }) => direction) ?? USUAL_DIRECTIONS,
      word: () => (kind === 'colour' ? Object.keys(COLOURS) : ((kind && KINDS[kind].words) ?? [])),
      character: () => (kind === 'hint' ? characterChoices(editor).known() : []),
      item: () => namesOf(editor, 'item', typed),
      name: () => regionOffers(editor, kind, typed),
      ...{ command: null, number: null, prose: null, clauses: null },
    };
    const labels = span.role && names[span.role]?.();
    // With the last field complete, there is nothing left to offer.
    if (!labels || (!goesOn && labels.includes(typed))) return null;
    return { from, to, options: fewOf(labels, typed).map((label) => offer(label)) };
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
      activateOnCompletion: ({ type }) => type === 'keyword',
    }),
    keymap.of([{ key: 'Tab', run: takeOffer }]),
  ];
}
