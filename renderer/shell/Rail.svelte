<!-- What is left of a folded column: a button for each of its panes. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import { runCommand } from '../editor/commands';
  import type { SidePane } from '../editor/folds.svelte';
  import { keysOf } from '../editor/keys';
  import { useWorkspace } from '../editor/workspace';

  const TITLES = { outline: 'Outline', inspector: 'Inspector', console: 'Play-test' };

  const { side, panes }: { side: 'left' | 'right'; panes: { pane: SidePane; Icon: LucideIcon }[] } = $props();
  const workspace = useWorkspace();
</script>

<div class={side}>
  {#each panes as { pane, Icon } (pane)}
    <button
      aria-expanded="false"
      title="Unfold the {pane} ({keysOf(`fold-${pane}`)})"
      onclick={() => runCommand(workspace, `fold-${pane}`)}
    >
      <Icon size={15} />{TITLES[pane]}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    gap: 4px;
    padding: 6px 2px;
    border: 0 solid var(--rule);
    writing-mode: vertical-lr;
  }
  .left {
    border-right-width: 1px;
  }
  .right {
    border-left-width: 1px;
  }
  button {
    display: flex;
    gap: 8px;
    align-items: center;
    width: 26px;
    padding: 8px 0;
    border-radius: 6px;
    color: var(--muted);
    font-size: 12px;
    writing-mode: inherit;
  }
  button:hover {
    background: var(--hover);
    color: var(--ink);
  }
</style>
