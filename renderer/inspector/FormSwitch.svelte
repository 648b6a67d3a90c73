<!--
  Builds its content afresh for each form. When an edit on the map brings another form, the map is painted first, and the
  old form stays for that frame as a mere picture.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import { useWorkspace } from '../editor/workspace';
  import Lingering from './Lingering.svelte';

  const NONE = Symbol('none');

  const { form, children }: { form: unknown; children: Snippet } = $props();
  const { view } = useWorkspace();

  let holder = $state<HTMLElement>();
  let built: unknown = NONE;
  const shown = $derived.by(() => {
    built = view.awaitsPaint && !view.adding && form !== built ? NONE : form;
    return built;
  });
</script>

<div bind:this={holder}></div>
{#key shown}
  {#if holder && shown !== NONE}<Lingering {holder}>{@render children()}</Lingering>{/if}
{/key}

<style>
  div {
    display: contents;
  }
</style>
