// What the forms' name fields suggest.
import { regionsOf, USUAL_DIRECTIONS } from '../../engine/editor';
import type { Editor } from '../editor/editor.svelte';
import type { Choices } from './suggestions';

export const DIRECTIONS: Choices = { known: () => USUAL_DIRECTIONS, fresh: 'your own word' };

/** The world's rooms. */
export function roomChoices(editor: Editor, fresh?: string): Choices {
  return {
    known: () => editor.world.rooms.map(({ name }) => name),
    ...(fresh && { fresh }),
  };
}

/** The world's items, or a new one. */
export function itemChoices(editor: Editor, blank?: string): Choices {
  return {
    known: () => [...editor.items.values()].map(({ name }) => name),
    fresh: 'new item',
    ...(blank && { blank }),
  };
}

/** The world's flags, or a new one. */
export function flagChoices(editor: Editor): Choices {
  return { known: () => [...editor.flags.values()].map(({ name }) => name), fresh: 'new flag' };
}

/** The world's regions, or a new one. */
export function regionChoices(editor: Editor): Choices {
  return { known: () => regionsOf(editor.world), fresh: 'new region', blank: 'No region' };
}

/** The world's characters, or a new one. */
export function characterChoices(editor: Editor): Choices {
  const known = () => [
    ...new Set(editor.world.rooms.flatMap(({ characters }) => characters.map(({ name }) => name))),
  ];
  return { known, fresh: 'new character' };
}
