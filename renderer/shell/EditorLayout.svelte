<!-- The editor's panes around one world. -->
<script lang="ts">
  import { Pane, PaneGroup } from 'paneforge';
  import { onMount, untrack } from 'svelte';
  import { innerWidth } from 'svelte/reactivity/window';
  import ChartPane from '../chart/ChartPane.svelte';
  import { startSync } from '../editor/sync.svelte';
  import { openWorkspace, provideWorkspace } from '../editor/workspace';
  import type { Opening } from '../host/host';
  import Inspector from '../inspector/Inspector.svelte';
  import MapPane from '../map/MapPane.svelte';
  import Outline from '../outline/Outline.svelte';
  import Console from '../play/Console.svelte';
  import HeadStartDialog from '../play/HeadStartDialog.svelte';
  import KeepDialog from '../play/KeepDialog.svelte';
  import Playthroughs from '../play/Playthroughs.svelte';
  import Problems from '../problems/Problems.svelte';
  import SourcePane from '../source/SourcePane.svelte';
  import Divider from '../ui/Divider.svelte';
  import Guarded from '../ui/Guarded.svelte';
  import Banners from './Banners.svelte';
  import { listenToClipboard } from './clipboard';
  import ContextMenu from './ContextMenu.svelte';
  import Find from './Find.svelte';
  import GridDialog from './GridDialog.svelte';
  import Header from './Header.svelte';
  import { listenForKeys } from './input';
  import Messages from './Messages.svelte';
  import RecipeDialog from './RecipeDialog.svelte';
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
      }[view.dialog],
  );

  /** Pixels as the share of the window that the panes count in. */
  const share = (pixels: number) => Math.round((100 * pixels) / (innerWidth.current ?? 1440));
</script>

<div class="layout">
  <Header />
  <main>
    <Banners />
    <PaneGroup direction="horizontal" autoSaveId="columns">
      <Pane order={1} defaultSize={16} minSize={share(190)} maxSize={40}>
        <Guarded name="outline"><Outline><Problems /><Playthroughs /></Outline></Guarded>
      </Pane>
      <Divider label="Outline width" />
      <Pane order={2} defaultSize={58} minSize={share(300)}>
        <PaneGroup direction="vertical" autoSaveId="middle">
          {#if view.mode !== 'text'}<Pane order={1} minSize={20}>
              {#if view.showsMap}<Guarded name="map"><MapPane /></Guarded>
              {:else}<Guarded name="chart"><ChartPane /></Guarded>{/if}
            </Pane>{/if}
          {#if view.mode === 'split'}<Divider label="Text height" />{/if}
          {#if view.mode === 'split' || view.mode === 'text'}<Pane order={2} minSize={15}>
              <Guarded name="text view"><SourcePane /></Guarded>
            </Pane>{/if}
        </PaneGroup>
      </Pane>
      <Divider label="Inspector width" />
      <Pane order={3} defaultSize={26} minSize={share(320)} maxSize={55}>
        <PaneGroup direction="vertical" autoSaveId="side">
          <Pane order={1} defaultSize={52} minSize={20}><Inspector /></Pane>
          <Divider label="Console height" />
          <Pane order={2} defaultSize={48} minSize={32}><Guarded name="console"><Console /></Guarded></Pane>
        </PaneGroup>
      </Pane>
    </PaneGroup>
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
