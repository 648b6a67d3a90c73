<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import ListTree from '@lucide/svelte/icons/list-tree';
  import PanelLeftClose from '@lucide/svelte/icons/panel-left-close';
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import type { Snippet } from 'svelte';
  import { afterMap } from '../editor/after-map.svelte';
  import { runCommand } from '../editor/commands';
  import { keysOf } from '../editor/keys';
  import { useWorkspace } from '../editor/workspace';
  import FoldHeading from '../ui/FoldHeading.svelte';
  import RoomList from './RoomList.svelte';
  import { groupsOf } from './rows';
  import Things from './Things.svelte';

  const { children }: { children: Snippet } = $props();
  const workspace = useWorkspace();
  const { editor } = workspace;
  const { folds } = workspace.view;

  const open = $derived(!folds.has('list rooms'));
  const rooms = $derived.by(afterMap(workspace.view, () => editor.structure.rooms, 'outline'));
  const groups = $derived(groupsOf(rooms));
  const grouped = $derived(!folds.has('grouping'));
</script>

<section aria-label="Outline" data-pane-stop>
  <div class="top">
    <button class="field find" onclick={() => runCommand(workspace, 'find')}>
      <Search size={14} /><span class="clipped">Find anything</span><kbd>{keysOf('find')}</kbd>
    </button>
    <button
      class="option world"
      title="Title, rules, aliases, messages and the course checklist ({keysOf('world')})"
      onclick={() => runCommand(workspace, 'world')}
    >
      <Globe size={14} />World
    </button>
    <button
      class="icon-button"
      aria-label="Fold the outline"
      title="Fold the outline ({keysOf('fold-outline')})"
      onclick={() => runCommand(workspace, 'fold-outline')}
    >
      <PanelLeftClose size={15} />
    </button>
  </div>

  <FoldHeading title="Rooms" count={rooms.length} {open} ontoggle={() => folds.toggle('list rooms')}>
    {#if open && groups.length > 0}
      <button
        class="icon-button"
        aria-label="Group by region"
        aria-pressed={grouped}
        title={grouped ? 'Grouped by region. Click for the order of the file.' : 'Group by region'}
        onclick={() => folds.toggle('grouping')}
      >
        <ListTree size={14} />
      </button>
    {/if}
    <button
      class="icon-button"
      aria-label="Add a room"
      title="New room ({keysOf('new-room')})"
      onclick={() => runCommand(workspace, 'new-room')}
    >
      <Plus size={14} />
    </button>
  </FoldHeading>
  {#if open}<RoomList {rooms} groups={grouped ? groups : []} />{/if}

  <Things />
  {@render children()}
</section>

<style>
  /* Every list grows until it is whole. When there is too little height for that, they share what the rooms leave. */
  section {
    display: grid;
    grid-auto-rows: minmax(auto, max-content);
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    height: 100%;
    padding: 8px 6px 6px 10px;
    overflow: hidden auto;
    container-type: size;
  }
  section :global(.heading) {
    height: 29px;
    margin-top: 3px;
    border-top: 1px solid var(--rule);
  }
  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 3px 0;
  }
  .find {
    display: flex;
    grid-column: span 2;
    gap: 6px;
    align-items: center;
    color: var(--muted);
  }
  .find span {
    flex: 1;
  }
  .world {
    gap: 6px;
    justify-content: start;
    min-height: 26px;
  }
  .world:hover {
    background: var(--hover);
  }
  .world:focus-visible {
    outline: 2px solid var(--accent);
  }
  [aria-pressed='true'] {
    color: var(--accent);
  }
</style>
