<!-- The rules that one turn tried, and what came of each. None of this is part of the transcript. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { counted, reasonsFor, type PlayedTurn } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import WriteRule from './WriteRule.svelte';

  const PAGE = 30;

  const { turn, index }: { turn: PlayedTurn; index: number } = $props();
  const { editor, playtest, view } = useWorkspace();

  /** How often the author has asked for more. */
  let pages = $state(0);
  const reasons = $derived(reasonsFor(editor.world, turn));
  const shown = $derived.by(() => {
    const major = reasons.filter(({ minor }) => !minor);
    const count = Math.min(major.length, PAGE) + pages * PAGE;
    const chosen = new Set([...major, ...reasons.filter(({ minor }) => minor)].slice(0, count));
    return reasons.filter((reason) => chosen.has(reason));
  });

  function showCard(rule: number): void {
    editor.select({ rule });
    view.showForm();
  }
</script>

<aside aria-label="Rules of this turn" {@attach (element) => element.scrollIntoView({ block: 'nearest' })}>
  {#each shown as { line, label, outcome, held }, at (at)}
    <p class={{ held }}>
      {#if held}<Check size={12} />{:else}<X size={12} />{/if}
      <span>
        <button class="link" title="Show its card" onclick={() => showCard(line)}>
          <bdi>{label}</bdi>
        </button>
        {outcome}
      </span>
    </p>
  {:else}
    <p>No rule ran.</p>
  {/each}
  {#if shown.length < reasons.length}
    <button class="link" onclick={() => pages++}>
      {counted(reasons.length - shown.length, 'more rule')} tried
    </button>
  {/if}
  <!-- The last turn has this under the transcript. -->
  {#if index < playtest.turns.length - 1}<WriteRule {index} />{/if}
</aside>

<style>
  aside {
    display: grid;
    gap: 2px;
    justify-items: start;
    margin: 2px 0 4px;
    padding: 4px 8px;
    border-radius: 6px;
    background: var(--chip);
    color: var(--muted);
    font: 12px/1.4 var(--sans);
    user-select: none;
  }
  p {
    display: flex;
    gap: 5px;
  }
  p :global(svg) {
    flex: none;
    margin-top: 3px;
  }
  .held {
    color: var(--ink);
  }
  .held :global(svg) {
    color: var(--good);
  }
</style>
