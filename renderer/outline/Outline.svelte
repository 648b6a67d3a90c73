<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import type { Snippet } from 'svelte';
  import { runCommand } from '../editor/commands';
  import { keysOf } from '../editor/keys';
  import { useWorkspace } from '../editor/workspace';
  import ItemChip from '../fields/ItemChip.svelte';
  import RoomList from './RoomList.svelte';
  import RuleLists from './RuleLists.svelte';

  /** Find reaches the rest. */
  const MOST_ITEMS = 150;

  const { children }: { children: Snippet } = $props();
  const workspace = useWorkspace();
  const { editor } = workspace;
  const names = $derived([...editor.items.values()].slice(0, MOST_ITEMS).map(({ name }) => name));
  const hasRules = $derived(
    editor.flags.size > 0 || editor.structure.settings.rules.some(({ room }) => room === undefined),
  );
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

  <div class={['things', { shared: hasRules }]}>
    {#if names.length > 0}
      <h2 class="heading">Items</h2>
      <ul class="wrapping items" aria-label="Items">
        {#each names as name (name)}<li><ItemChip {name} /></li>{/each}
        {#if editor.items.size > MOST_ITEMS}<li class="muted">
            and {editor.items.size - MOST_ITEMS} more
          </li>{/if}
      </ul>
    {/if}
    <RuleLists />
  </div>
  {@render children()}
</section>

<style>
  /* Every list grows until it is whole, and they share evenly when there is too little height for that. */
  section,
  .things.shared {
    display: grid;
    grid-auto-rows: minmax(auto, max-content);
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }
  section {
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
  .things {
    display: contents;
  }
  /* Items, flags and rules have one share between them, so that the rooms keep theirs. */
  .shared {
    overflow: hidden auto;
  }
  .shared .items {
    min-height: 24px;
  }
  .items {
    gap: 4px;
    overflow: hidden auto;
  }
  .items li {
    display: flex;
    max-width: 100%;
  }
</style>
