<!-- A list of any length in a form. It shows its first entries, and its last, which is where a new one goes. -->
<script lang="ts" generics="Each">
  import type { Snippet } from 'svelte';

  const STEP = 40;

  interface Props {
    list: readonly Each[];
    key: (each: Each, index: number) => unknown;
    children: Snippet<[each: Each, index: number]>;
  }
  const { list, key, children }: Props = $props();

  let most = $state(STEP);
  const hidden = $derived(Math.max(0, list.length - most - 1));
  const shown = $derived(
    [...list.slice(0, most), ...list.slice(most + hidden)].map((each, at) => ({
      each,
      index: at < most ? at : at + hidden,
    })),
  );
</script>

{#each shown as { each, index } (key(each, index))}
  {#if hidden > 0 && index === list.length - 1}
    <button class="link" data-repeats onclick={() => (most += 5 * STEP)}>
      Show {hidden > 5 * STEP ? `${5 * STEP} of ` : ''}{hidden.toLocaleString('en')} more
    </button>
  {/if}
  {@render children(each, index)}
{/each}
