import type { View } from './view.svelte';

/**
 * Makes a function that gives a value, which keeps its last one while an edit on the map is still to be painted. What
 * shows it then costs that frame nothing. The wait ends before any further input, so nothing can act on the old value.
 * A `pane` does not wait for an edit that was made in it, since the next key is aimed at what it shows.
 */
export function afterMap<Value>(
  view: Pick<View, 'awaitsPaint'>,
  get: () => Value,
  pane?: 'outline',
): () => Value {
  let last: { value: Value } | undefined;
  const waits = () => view.awaitsPaint !== undefined && view.awaitsPaint !== pane;
  const current = $derived.by(() => (last = waits() && last ? last : { value: get() }).value);
  return () => current;
}
