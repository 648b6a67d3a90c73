<!-- The cards that change an item or a flag, and those that test it. -->
<script lang="ts">
  import type { LineId } from '../../../engine/editor';
  import Cards from './Cards.svelte';

  const { changes, tests }: { changes: readonly LineId[]; tests: readonly LineId[] } = $props();
</script>

{#each [['Changed by', changes] as const, ['Tested by', tests] as const] as [title, ids] (title)}
  {#if ids.length > 0}
    <div class="rows" role="group" aria-label={title}>
      <h2 class="heading">{title}</h2>
      <Cards {ids} />
    </div>
  {/if}
{/each}
