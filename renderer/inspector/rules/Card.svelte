<!-- A line with clauses as a sentence. A click opens it. -->
<script lang="ts">
  import type { ClauseLine } from '../../../engine/editor';
  import { openCard } from '../../editor/rules';
  import { useWorkspace } from '../../editor/workspace';
  import CardProblems from './CardProblems.svelte';
  import { sentenceOf } from './sentence';

  const { line, here }: { line: ClauseLine; here?: string | undefined } = $props();
  const workspace = useWorkspace();
  const { view } = workspace;
</script>

<button class="card" data-card={line.id} onclick={() => openCard(workspace, line.id)}>
  <span dir="auto">
    {#each sentenceOf(line, here) as piece, index (index)}
      {#if typeof piece === 'string'}{piece}{:else}<bdi class={piece.as}>{piece.words}</bdi>{/if}
    {/each}
  </span>
  {#if view.clauseDrafts.some((draft) => draft.line === line.id)}
    <span class="caution trouble">It has an unfinished part, which is not stored yet.</span>
  {/if}
  <CardProblems {line} />
</button>

<style>
  button {
    display: grid;
    gap: 4px;
    color: var(--muted);
  }
  button:hover {
    border-color: var(--card-edge);
    background: var(--hover);
  }
  bdi {
    color: var(--ink);
    font-weight: 500;
  }
  .said {
    font-weight: 400;
  }
  .win {
    color: var(--good);
  }
  .lose {
    color: var(--bad);
  }
</style>
