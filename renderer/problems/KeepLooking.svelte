<!-- Offers a longer search for what is not proved, and shows how far that has come. -->
<script lang="ts">
  import { lookingFor, statesText, type Analysis } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';

  /** `onleave` is to take the keys when the button that has them goes. */
  const { analysis, onleave }: { analysis: Analysis; onleave: () => void } = $props();
  const { proof } = useWorkspace();

  const running = $derived(proof.longer?.running ?? false);
  const progress = $derived(proof.longer?.progress);
  const shown = $derived(running || (analysis.canLookFurther === true && !analysis.pending?.length));

  let button = $state<HTMLElement>();
  $effect.pre(() => {
    if (!shown && button === document.activeElement) onleave();
  });
</script>

{#if shown}
  <div class="foot">
    <div class="muted">
      {#if running}
        <p class="clipped">{progress ? lookingFor(progress.question) : 'Looking further'}…</p>
        <p class="bar">
          {#if progress}
            <progress aria-label="Longer search" value={progress.share}></progress>
            {statesText(progress.states)}
          {:else}<progress aria-label="Longer search"></progress>{/if}
        </p>
      {:else if proof.longer?.failed}The longer search failed.
      {:else}A longer search may settle what is not proved.{/if}
    </div>
    <button
      class="button"
      bind:this={button}
      onclick={() => (running ? proof.longer?.cancel() : proof.keepLooking())}
    >
      {running ? 'Cancel' : 'Keep looking'}
    </button>
  </div>
{/if}

<style>
  .foot {
    position: sticky;
    bottom: -10px;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 12px;
    align-items: center;
    min-height: 52px;
    margin: 4px -16px -10px;
    padding: 8px 16px;
    border-top: 1px solid var(--rule);
    background: var(--card);
  }
  .muted {
    font-size: 12px;
  }
  .bar {
    display: flex;
    gap: 8px;
    align-items: center;
    height: 17px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  progress {
    width: 120px;
    accent-color: var(--accent);
  }
</style>
