// What a recipe's choices start as.
import { findRoom, isScenery, type RecipeChoice } from '../../engine/editor';
import type { Editor } from '../editor/editor.svelte';

/** The answers that the selection suggests: its room, and its exit or its item in the first choice that takes one. */
export function prefilled(
  { world, room, link, item, rule, selection }: Editor,
  choices: Readonly<Record<string, RecipeChoice>>,
): Record<string, string> {
  const home = selection.copyIn ?? item?.rooms[0] ?? item?.scenery[0] ?? rule?.room;
  const selected = room ?? link?.from ?? findRoom(world, home);
  const firstOf = (...asked: RecipeChoice['asks'][]) =>
    Object.entries(choices).find(([, { asks }]) => asked.includes(asks))?.[0];
  const answers = Object.fromEntries(Object.entries(choices).map(([key, { usual = '' }]) => [key, usual]));
  const suggest = (key: string | undefined, answer: string | undefined) => {
    if (key !== undefined && key in answers && answer !== undefined) answers[key] = answer;
  };
  suggest('room', (selected ?? world.rooms[0])?.name);
  suggest(firstOf('direction'), link?.exit.direction);
  suggest(firstOf('character'), selected?.characters[0]?.name);
  if (item) suggest(isScenery(world, item.name) ? firstOf('thing') : firstOf('item', 'items'), item.name);
  return answers;
}
