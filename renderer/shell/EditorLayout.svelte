<!-- The editor's panes around one world. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { startSync } from '../editor/sync.svelte';
  import { openWorkspace, provideWorkspace } from '../editor/workspace';
  import type { Opening } from '../host/host';
  import HeadStartDialog from '../play/HeadStartDialog.svelte';
  import KeepDialog from '../play/KeepDialog.svelte';
  import Guarded from '../ui/Guarded.svelte';
  import Banners from './Banners.svelte';
  import { listenToClipboard } from './clipboard';
  import ContextMenu from './ContextMenu.svelte';
  import Find from './Find.svelte';
  import GridDialog from './GridDialog.svelte';
  import Header from './Header.svelte';
  import { listenForKeys } from './input';
  import Messages from './Messages.svelte';
  import Panes from './Panes.svelte';
  import RecipeDialog from './RecipeDialog.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import Shortcuts from './Shortcuts.svelte';
  import StatusBar from './StatusBar.svelte';

  const { opening }: { opening: Opening } = $props();
  const workspace = provideWorkspace(untrack(() => openWorkspace(opening)));
  const { view } = workspace;
  startSync(workspace);
  onMount(() => {
    document.querySelector<HTMLElement>('[data-focus="map"]')?.focus({ focusVisible: false });
    return listenForKeys(workspace);
  });
  onMount(() => listenToClipboard(workspace));

  const Dialog = $derived(
    view.dialog &&
      {
        find: Find,
        shortcuts: Shortcuts,
        'head-start': HeadStartDialog,
        keep: KeepDialog,
        grid: GridDialog,
        recipe: RecipeDialog,
        share: ShareDialog,
      }[view.dialog],
  );
</script>

<div class="layout">
  <Header />
  <main>
    <Banners />
    <Panes />
    {#if view.menu}{#key view.menu}<ContextMenu at={view.menu} />{/key}{/if}
    <Messages />
  </main>
  <StatusBar />
</div>
{#key Dialog}<Guarded name="dialog">
    {#if Dialog}<Dialog />{/if}
  </Guarded>{/key}

<style>
  .layout,
  main {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: 0;
  }
</style>
