<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import type { Snippet } from 'svelte';
  import { runCommand } from '../editor/commands';
  import { keysOf } from '../editor/keys';
  import { useWorkspace } from '../editor/workspace';
  import RoomList from './RoomList.svelte';
  import Things from './Things.svelte';

  const { children }: { children: Snippet } = $props();
  const workspace = useWorkspace();
  const { editor } = workspace;
</script>

<section aria-label="Outline" data-pane-stop>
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
  <div class="heading">
    <h2>Rooms</h2>
    <span class="count">{editor.world.rooms.length.toLocaleString('en')}</span>
    <button
      class="icon-button"
      aria-label="Add a room"
      title="New room ({keysOf('new-room')})"
      onclick={() => runCommand(workspace, 'new-room')}
    >
      <Plus size={14} />
    </button>
  </div>
  <RoomList />

  <Things />
  {@render children()}
</section>

<style>
  /* Every list grows until it is whole, and they share evenly when there is too little height for that. */
  section {
    display: grid;
    grid-auto-rows: minmax(auto, max-content);
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    height: 100%;
    padding: 12px;
  }
  section :global(.heading) {
    margin: 9px 0 2px;
  }
  .find {
    display: flex;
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
    margin: 6px 0 -6px;
  }

  .world:hover {
    background: var(--hover);
  }

  .world:focus-visible {
    outline: 2px solid var(--accent);
  }

  .count {
    margin: 0 2px 0 auto;
  }
</style>
