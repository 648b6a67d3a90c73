<!-- A part of the window. If it fails it is taken down, since it would go on showing one thing and acting on another. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { name, children }: { name: string; children: Snippet } = $props();
</script>

<svelte:boundary onerror={(error) => console.error(error)}>
  {@render children()}
  {#snippet failed(error, reset)}
    <div role="alert">
      <p>The {name} stopped on a fault in Roomwright. You can still undo and save.</p>
      <p class="muted">{error instanceof Error ? error.message : String(error)}</p>
      <button class="button" onclick={reset}>Show It Again</button>
    </div>
  {/snippet}
</svelte:boundary>

<style>
  div {
    display: grid;
    gap: 8px;
    justify-items: start;
    padding: 14px 16px;
    overflow-wrap: anywhere;
  }
</style>
