<!-- A list of any length in a form. It shows its first entries, and its last, which is where a new one goes. -->
<script lang="ts" generics="Each">
  import type { Snippet } from 'svelte';

  const STEP = 40;

  interface Props {
    list: readonly Each[];
    key: (each: Each, index: number) => unknown;
    /** The index of an entry that must be shown. If it is far down, the list starts a little above it. */
    around?: number;
    children: Snippet<[each: Each, index: number]>;
  }
  const { list, key, around = 0, children }: Props = $props();

  let most = $state(STEP);
  let above = $state(3);
  const first = $derived(around < STEP ? 0 : Math.max(0, around - above));
  const end = $derived(around < STEP ? most : around + most);
  const hidden = $derived(Math.max(0, list.length - end - 1));
  const shown = $derived(
    [...list.slice(first, end), ...list.slice(end + hidden)].map((each, at) => ({
      each,
      index: first + at < end ? first + at : first + at + hidden,
    })),
  );
  const amount = (count: number) =>
    `${count > 5 * STEP ? `${5 * STEP} of ` : ''}${count.toLocaleString('en')}`;
</script>

{#if first > 0}
  <button class="link" data-repeats onclick={() => (above += 5 * STEP)}>Show {amount(first)} earlier</button>
{/if}
{#each shown as { each, index } (key(each, index))}
  {#if hidden > 0 && index === list.length - 1}
    <button class="link" data-repeats onclick={() => (most += 5 * STEP)}>
      Show {amount(hidden)} more
    </button>
  {/if}
  {@render children(each, index)}
{/each}
