import type { View } from './view.svelte';

/**
 * Makes a function that gives a value, which keeps its last one while an edit on the map is still to be painted. What
 * shows it then costs that frame nothing. The wait ends before any further input, so nothing can act on the old value.
 */
export function afterMap<Value>(view: Pick<View, 'awaitsPaint'>, get: () => Value): () => Value {
  let last: { value: Value } | undefined;
  const current = $derived.by(() => (last = view.awaitsPaint && last ? last : { value: get() }).value);
  return () => current;
}
