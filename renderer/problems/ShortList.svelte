<!-- The first few of a list that may be long, and a button for more. -->
<script lang="ts" generics="Entry extends { readonly id: number }">
  import { flushSync, type Snippet } from 'svelte';

  const FIRST = 4;
  const PAGE = 50;

  const { label, entries, row }: { label: string; entries: readonly Entry[]; row: Snippet<[Entry]> } =
    $props();

  let list = $state<HTMLElement>();
  let limit = $state(FIRST);
  /** A button for one more would take as much room as the entry. */
  const count = $derived(entries.length > limit + 1 ? limit : entries.length);
  const rest = $derived(entries.length - count);

  function showMore(): void {
    const first = count;
    limit += PAGE;
    flushSync();
    list?.children[first]?.querySelector('button')?.focus();
  }
</script>

{#if entries.length > 0}
  <div>
    <ul aria-label={label} bind:this={list}>
      {#each entries.slice(0, count) as entry (entry.id)}<li>{@render row(entry)}</li>{/each}
    </ul>
    {#if rest > 0}
      <button class="link" onclick={showMore}>
        Show {rest > PAGE + 1 ? `${PAGE} of the other ${rest.toLocaleString('en')}` : `the other ${rest}`}
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    margin: -3px 0 6px;
  }
  button {
    min-height: 24px;
  }
</style>
